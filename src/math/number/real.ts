import { type Ball, ballEstimate, magnitude, rationalBall } from "./ball.ts";
import { type Exact, formBall } from "./form.ts";
import type { Rational } from "./rational.ts";

/** A number that does not vary. */
export type Scalar = Exact | Ball;

/** What every function of the core takes and returns. */
export type Real = Scalar | Jet;

/** The variable t of a Taylor expansion. */
export interface Variable {
  /** The highest power of t that is kept. */
  readonly order: number;
  /** How many expansions enclose this one. The terms of a jet may be jets in shallower variables. */
  readonly depth: number;
  /** Whether the terms must be the whole function: nothing may be cut off, and no branch may depend on t. */
  readonly mustBePolynomial: boolean;
  /** Whether such a polynomial may still be divided by another. */
  readonly mayDivide: boolean;
  /** Set where a branch changed exactly at t = 0, so that the terms hold only for t > 0. */
  isOneSided: boolean;
}

/** terms[0] + terms[1]·t + …, where the terms that are missing up to the variable's order are zero. */
export interface Jet {
  readonly kind: "jet";
  readonly variable: Variable;
  readonly terms: readonly [Real, ...Real[]];
  /** The polynomial by which all of that is divided, where the variable allows one. */
  readonly divisor: Real | undefined;
}

export function isRational(x: Real): x is Rational {
  return x.kind === "rational";
}

/** Whether `x` is the same at every precision, and so may be cached. */
export function isExact(x: Real): x is Exact {
  return x.kind === "rational" || x.kind === "form";
}

/** Whether `x` is known to be exactly zero. Never undecided. */
export function isZero(x: Real): boolean {
  return x.kind === "rational" ? x.num === 0n : x.kind === "ball" && x.bits === 0 && x.rad === 0;
}

/** The value of a jet at t = 0. */
export function scalarOf(x: Real): Scalar {
  return x.kind === "jet" ? scalarOf(x.terms[0]) : x;
}

export function toBall(x: Real): Ball {
  switch (x.kind) {
    case "ball":
      return x;
    case "rational":
      return rationalBall(x);
    case "form":
      return formBall(x);
    case "jet":
      return toBall(x.terms[0]);
  }
}

/** Gives up on exactness, where the rules for forms would only cost time. */
export function inexact(x: Real): Real {
  return x.kind === "jet" || isZero(x) ? x : toBall(x);
}

/** A double near `x`, with no guarantee: for first guesses and for choosing a method. */
export function estimate(x: Real): number {
  const quick = x.kind === "rational" && !x.large ? Number(x.num) / Number(x.den) : 0;
  return quick !== 0 && Number.isFinite(quick) ? quick : ballEstimate(toBall(x));
}

/** An e such that |x| < 2^e. */
export function sizeInBits(x: Real): number {
  return magnitude(toBall(x));
}
