// The four operations on every kind of Real: exact while that stays affordable, and on balls from there.

import { negateBall, rationalBall } from "./ball.ts";
import { ballToThe } from "./ball-powers.ts";
import { addExact, divideExact, multiplyExact, negateForm } from "./form.ts";
import { bitLength } from "./integers.ts";
import { addIntervals, divideIntervals, multiplyIntervals } from "./interval.ts";
import { addJets, divideJets, mapTerms, multiplyJets, squareJet } from "./jet.ts";
import { precision } from "./precision.ts";
import {
  addRationals,
  divideRationals,
  divisionByZero,
  multiplyRationals,
  negateRational,
  type Rational,
  shortTerms,
  ZERO,
} from "./rational.ts";
import { isZero, type Real, type Scalar, toBall } from "./real.ts";

// Both caps rise with the precision, so a question that only exact arithmetic can decide gets it on a later attempt.
export function maxNumeratorBits(): number {
  return Math.max(2 ** 20, 64 * precision());
}

export function maxDenominatorBits(): number {
  return Math.max(2 ** 14, 16 * precision());
}

/** A fraction that has outgrown the caps becomes a ball, unless most of it cancels. */
function capped(x: Rational): Scalar {
  if (!x.large) return x;
  if (bitLength(x.num) > maxNumeratorBits()) return rationalBall(x);
  if (bitLength(x.den) <= maxDenominatorBits()) return x;
  return shortTerms(x, 1024) ?? rationalBall(x);
}

export function add(a: Real, b: Real): Real {
  if (a.kind === "rational" && b.kind === "rational") return capped(addRationals(a, b));
  if (a.kind === "jet" || b.kind === "jet") return addJets(a, b);
  if (a.kind === "ball" || b.kind === "ball") return addIntervals(toBall(a), toBall(b));
  const exact = a.kind === "form" ? addExact(a, b) : b.kind === "form" ? addExact(b, a) : undefined;
  return exact ?? addIntervals(toBall(a), toBall(b));
}

export function negate(x: Real): Real {
  switch (x.kind) {
    case "rational":
      return negateRational(x);
    case "form":
      return negateForm(x);
    case "ball":
      return negateBall(x);
    case "jet":
      return mapTerms(x, negate);
  }
}

export function subtract(a: Real, b: Real): Real {
  return add(a, negate(b));
}

export function multiply(a: Real, b: Real): Real {
  if (a.kind === "rational" && b.kind === "rational") return capped(multiplyRationals(a, b));
  if (isZero(a) || isZero(b)) return ZERO;
  if (a.kind === "jet" || b.kind === "jet") return multiplyJets(a, b);
  if (a.kind === "ball" || b.kind === "ball") return multiplyIntervals(toBall(a), toBall(b));
  const exact = a.kind === "form" ? multiplyExact(a, b) : b.kind === "form" ? multiplyExact(b, a) : undefined;
  return exact ?? multiplyIntervals(toBall(a), toBall(b));
}

export function divide(a: Real, b: Real): Real {
  if (a.kind === "rational" && b.kind === "rational") return capped(divideRationals(a, b));
  if (isZero(b)) throw divisionByZero();
  if (a.kind === "jet" || b.kind === "jet") return divideJets(a, b);
  const exact = a.kind === "ball" || b.kind === "ball" ? undefined : divideExact(a, b);
  const quotient = exact ?? divideIntervals(toBall(a), toBall(b));
  return isZero(quotient) ? ZERO : quotient;
}

/** Tighter than x · x on a wide ball, which it never takes below zero. */
export function square(x: Real): Real {
  if (x.kind === "jet") return squareJet(x);
  return x.kind === "ball" ? ballToThe(x, 2n) : multiply(x, x);
}

export function sum(terms: readonly Real[]): Real {
  let total: Real = ZERO;
  for (const term of terms) total = add(total, term);
  return total;
}
