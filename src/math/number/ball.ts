// Midpoint-radius arithmetic. Each function returns a ball that holds the result for every point of its arguments.
import { charge, productCost } from "../budget.ts";
import { MathError } from "../errors.ts";
import { DOWN, exponentOf, scaleDouble, scaleUp, UP } from "./doubles.ts";
import { big, bitLength, shift } from "./integers.ts";
import { precision, Undecided } from "./precision.ts";
import { divisionByZero, type Rational } from "./rational.ts";

/** The interval (mid ± rad) · 2^exp. */
export interface Ball {
  readonly kind: "ball";
  readonly mid: bigint;
  /** Zero, or from 1 up to 2^RADIUS_BITS. */
  readonly rad: number;
  readonly exp: number;
  /** |mid| is lead · 2^bits to the precision of a double, with lead in [1/2, 1]. Both are 0 where mid is. */
  readonly lead: number;
  readonly bits: number;
  /** The exact end nearer zero of an interval like [1, 10^100], which the radius alone would lose. Safe to ignore. */
  readonly inner: Ball | undefined;
}

export const RADIUS_BITS = 40;
/** Binary exponents stay far enough below 2^53 that sums of them are exact. */
export const MAX_EXPONENT = 2 ** 48;
/** A midpoint may run this far over the precision, which spares most results a second rounding. */
const SLACK_BITS = 8;

export const ZERO_BALL: Ball = { kind: "ball", mid: 0n, rad: 0, exp: 0, lead: 0, bits: 0, inner: undefined };
export const ONE_BALL: Ball = { kind: "ball", mid: 1n, rad: 0, exp: 0, lead: 0.5, bits: 1, inner: undefined };
/** Holds every number too small for an exponent. */
export const UNDERFLOW: Ball = {
  kind: "ball",
  mid: 0n,
  rad: 1,
  exp: -MAX_EXPONENT / 2,
  lead: 0,
  bits: 0,
  inner: undefined,
};

export function tooLarge(): MathError {
  return new MathError(
    "too_large",
    "The number is too large: its exponent has over 13 digits. Work with its logarithm.",
  );
}

export function tooWide(): Undecided {
  return new Undecided("The digits cannot be proved: the calculation loses more precision than the limit allows.");
}

/** The ball (mid ± rad) · 2^exp, rounded to the working precision. */
export function makeBall(mid: bigint, rad: number, exp: number): Ball {
  let lead = Math.abs(Number(mid));
  let bits = 0;
  if (lead >= 2 ** 900) {
    bits = bitLength(mid);
    lead = Math.abs(Number(mid >> big(bits - 64))) * 2 ** -64;
  } else if (lead > 0) {
    bits = exponentOf(lead);
    lead = scaleUp(lead, -bits);
  } else if (rad === 0) return ZERO_BALL;

  if (bits > precision() + SLACK_BITS || !(rad < 2 ** RADIUS_BITS)) {
    if (!Number.isFinite(rad)) throw tooWide();
    const dropped = Math.max(bits - precision(), exponentOf(rad) - RADIUS_BITS + 1);
    // The shift moves the midpoint by less than one new unit.
    return makeBall(mid >> big(dropped), (scaleUp(rad, -dropped) + 1) * UP, exp + dropped);
  }
  const ball: Ball = { kind: "ball", mid, rad: rad > 0 && rad < 1 ? 1 : rad, exp, lead, bits, inner: undefined };
  if (exp > MAX_EXPONENT) throw holdsZero(ball) ? tooWide() : tooLarge();
  return exp < -MAX_EXPONENT ? UNDERFLOW : ball;
}

export function integerBall(n: bigint): Ball {
  return makeBall(n, 0, 0);
}

export function rationalBall(x: Rational): Ball {
  if (x.den === 1n) return integerBall(x.num);
  return x.num === 0n ? ZERO_BALL : divideBalls(integerBall(x.num), integerBall(x.den));
}

/** The exact value of a finite double. */
export function doubleBall(value: number): Ball {
  const exp = exponentOf(value) - 53;
  return makeBall(BigInt(scaleDouble(value, -exp)), 0, exp);
}

/** Cuts a ball that was made at a higher precision down to the working one. */
export function roundBall(x: Ball): Ball {
  const dropped = x.bits - precision();
  if (dropped <= SLACK_BITS) return x;
  return makeBall(x.mid >> big(dropped), (scaleUp(x.rad, -dropped) + 1) * UP, x.exp + dropped);
}

export function holdsZero(x: Ball): boolean {
  // Below 2^53 the double is the midpoint exactly. The radius is rounded up, as it is for the ends.
  return x.bits <= RADIUS_BITS + 1 && scaleUp(x.lead, x.bits) <= Math.ceil(x.rad) && x.inner === undefined;
}

/** An e such that |x| < 2^e throughout the ball. */
export function magnitude(x: Ball): number {
  if (x.bits === 0 && x.rad === 0) return -MAX_EXPONENT;
  return x.exp + x.bits + exponentOf((x.lead + scaleUp(x.rad, -x.bits)) * UP);
}

/** The midpoint as a double, for first guesses and for choosing a method. */
export function ballEstimate(x: Ball): number {
  return scaleDouble(x.mid < 0n ? -x.lead : x.lead, x.exp + x.bits);
}

export function negateBall(x: Ball): Ball {
  return {
    kind: "ball",
    mid: -x.mid,
    rad: x.rad,
    exp: x.exp,
    lead: x.lead,
    bits: x.bits,
    inner: x.inner && negateBall(x.inner),
  };
}

/** x · 2^k. */
export function scaleBall(x: Ball, k: number): Ball {
  if (Math.abs(x.exp + k) > MAX_EXPONENT) return makeBall(x.mid, x.rad, x.exp + k);
  return { kind: "ball", mid: x.mid, rad: x.rad, exp: x.exp + k, lead: x.lead, bits: x.bits, inner: undefined };
}

/** The radius of x in units of 2^exp, with the unit that its midpoint loses if it is shifted right to get there. */
export function radiusAt(x: Ball, exp: number): number {
  return scaleUp(x.rad, x.exp - exp) + (x.exp < exp ? 1 : 0);
}

export function midpointAt(x: Ball, exp: number): bigint {
  return shift(x.mid, x.bits === 0 ? 0 : Math.max(x.exp - exp, -x.bits - 1));
}

export function addBalls(a: Ball, b: Ball): Ball {
  if (a.bits === 0 && a.rad === 0) return b;
  if (b.bits === 0 && b.rad === 0) return a;
  charge(150 + precision() / 16);
  // The finer of the two units, but none finer than the precision or either radius makes worth keeping.
  let exp = Math.max(Math.min(a.exp, b.exp), Math.max(a.exp + a.bits, b.exp + b.bits) - precision() - 2);
  if (a.rad > 0) exp = Math.max(exp, a.exp - RADIUS_BITS);
  if (b.rad > 0) exp = Math.max(exp, b.exp - RADIUS_BITS);
  return makeBall(midpointAt(a, exp) + midpointAt(b, exp), (radiusAt(a, exp) + radiusAt(b, exp)) * UP, exp);
}

export function subtractBalls(a: Ball, b: Ball): Ball {
  return addBalls(a, negateBall(b));
}

export function multiplyBalls(a: Ball, b: Ball): Ball {
  charge(productCost(a.bits, b.bits));
  // Bits far below the other factor's radius are noise, and dropping them keeps the radius within a double.
  const noise = Math.max(b.rad > 0 ? a.bits : 0, a.rad > 0 ? b.bits : 0) - RADIUS_BITS;
  const dropped = Math.max(0, a.bits + b.bits - precision(), noise);
  // |ab - AB| ≤ |A|·rb + |B|·ra + ra·rb for midpoints A and B; the shift costs one unit more.
  const rad =
    scaleUp(a.lead * b.rad, a.bits - dropped) +
    scaleUp(b.lead * a.rad, b.bits - dropped) +
    scaleUp(a.rad * b.rad, -dropped) +
    (dropped > 0 ? 1 : 0);
  return makeBall(shift(a.mid * b.mid, -dropped), rad * UP, a.exp + b.exp + dropped);
}

export function divideBalls(a: Ball, b: Ball): Ball {
  // A lower bound of |b| in units of 2^(b.exp + b.bits).
  const least = b.lead * DOWN - scaleUp(b.rad, -b.bits);
  if (!(least > 0)) {
    throw b.rad === 0
      ? divisionByZero()
      : new Undecided("The divisor cannot be told from zero, so this may be a pole.");
  }
  if (a.bits === 0 && a.rad === 0) return a;
  let kept = precision();
  if (a.rad > 0) kept = Math.min(kept, a.bits + RADIUS_BITS);
  if (b.rad > 0) kept = Math.min(kept, b.bits + RADIUS_BITS);
  const raised = kept + b.bits - a.bits;
  charge(2 * productCost(kept, b.bits));
  // |a/b - A/B| ≤ (ra + |A/B|·rb) / (|B| - rb) for midpoints A and B; the shift and the division cost a unit each.
  const spread = scaleUp(a.rad, raised - b.bits) + scaleUp((a.lead / b.lead) * b.rad, a.bits + raised - 2 * b.bits);
  return makeBall(shift(a.mid, raised) / b.mid, (spread / least + 2) * UP, a.exp - b.exp - raised);
}
