// A ball seen as an interval: its ends, its width, and functions taken across it.
import { MathError } from "../errors.ts";
import {
  addBalls,
  type Ball,
  divideBalls,
  holdsZero,
  MAX_EXPONENT,
  magnitude,
  makeBall,
  midpointAt,
  multiplyBalls,
  negateBall,
  RADIUS_BITS,
  radiusAt,
  subtractBalls,
  tooWide,
  ZERO_BALL,
} from "./ball.ts";
import { exponentOf, scaleUp, UP } from "./doubles.ts";
import { precision, withPrecision } from "./precision.ts";

/** The exact point (mid + units) · 2^exp, however long its midpoint is. */
function pointOf(x: Ball, units: number): Ball {
  return withPrecision(x.bits + RADIUS_BITS, () => makeBall(x.mid + BigInt(units), 0, x.exp));
}

export function midpoint(x: Ball): Ball {
  return x.rad === 0 ? x : pointOf(x, 0);
}

export function lowerEnd(x: Ball): Ball {
  return x.inner && x.mid > 0n ? x.inner : pointOf(x, -Math.ceil(x.rad));
}

export function upperEnd(x: Ball): Ball {
  return x.inner && x.mid < 0n ? x.inner : pointOf(x, Math.ceil(x.rad));
}

/** An e such that the radius is below 2^e. */
export function radiusMagnitude(x: Ball): number {
  return x.rad === 0 ? -MAX_EXPONENT : x.exp + exponentOf(x.rad);
}

/** Whether the radius is over about a thousandth of the midpoint. */
export function isWide(x: Ball): boolean {
  return scaleUp(x.rad, 10 - x.bits) > x.lead;
}

/** The ball 0 ± max |x|. */
export function plusOrMinus(x: Ball): Ball {
  return makeBall(0n, (x.lead + scaleUp(x.rad, -x.bits)) * 2 ** 30 * UP, x.exp + x.bits - 30);
}

/** x ± max |error|. */
export function widen(x: Ball, error: Ball): Ball {
  return addBalls(x, plusOrMinus(error));
}

/** A ball that holds both. An end at exactly zero stays there, so that sqrt(x²) is defined across zero. */
export function hull(a: Ball, b: Ball): Ball {
  const top = Math.max(magnitude(a), magnitude(b));
  const width = Math.max(magnitude(subtractBalls(a, b)), radiusMagnitude(a), radiusMagnitude(b));
  const exp = Math.max(width - RADIUS_BITS + 4, top - precision());
  let [low, high] = endsAt(a, exp);
  const [lowB, highB] = endsAt(b, exp);
  if (lowB < low) low = lowB;
  if (highB > high) high = highB;
  const joined = makeBall(low + high, Number(high - low), exp - 1);
  const keepsSign = !holdsZero(a) && !holdsZero(b) && a.mid < 0n === b.mid < 0n;
  if (!keepsSign || Math.abs(magnitude(a) - magnitude(b)) < 12) return joined;
  const [innerA, innerB] = [innerEnd(a), innerEnd(b)];
  const gap = innerA.exp + innerA.bits - innerB.exp - innerB.bits;
  return Math.abs(gap) < 2 ? joined : { ...joined, inner: gap < 0 ? innerA : innerB };
}

function innerEnd(x: Ball): Ball {
  return x.mid < 0n ? upperEnd(x) : lowerEnd(x);
}

function outerEnd(x: Ball): Ball {
  return x.mid < 0n ? lowerEnd(x) : upperEnd(x);
}

/** Integers between which x / 2^exp lies. They keep the sign of a ball that has one. */
function endsAt(x: Ball, exp: number): [bigint, bigint] {
  if (x.rad > 0 && x.exp >= exp) {
    const [mid, rad] = [midpointAt(x, exp), BigInt(Math.ceil(radiusAt(x, exp)))];
    return [mid - rad, mid + rad];
  }
  return [midpointAt(lowerEnd(x), exp), -midpointAt(negateBall(upperEnd(x)), exp)];
}

export function absBall(x: Ball): Ball {
  const mirrored = x.mid < 0n ? negateBall(x) : x;
  return holdsZero(x) ? hull(ZERO_BALL, upperEnd(mirrored)) : mirrored;
}

/** The range of a monotone function over a wide ball, from its values at the ends. */
export function acrossEnds(x: Ball, monotone: (end: Ball) => Ball): Ball {
  return fromEnds(x.bits, () => hull(monotone(lowerEnd(x)), monotone(upperEnd(x))));
}

/** Ends need little more precision than the ball that they came from. */
function fromEnds(bits: number, compute: () => Ball): Ball {
  try {
    return withPrecision(Math.min(precision(), bits + 24), compute);
  } catch (error) {
    // An end that overflows says nothing of the true value.
    throw error instanceof MathError && error.code === "too_large" ? tooWide() : error;
  }
}

/** Whether the ball keeps to one side of zero, but is so wide that midpoint arithmetic would soon lose that. */
function isLopsided(x: Ball): boolean {
  return x.bits <= RADIUS_BITS + 3 && scaleUp(x.rad, 3 - x.bits) > x.lead && !holdsZero(x);
}

// These three give what the plain operations give, except that on lopsided balls they work on the ends.

export function addIntervals(a: Ball, b: Ball): Ball {
  if (a.inner === undefined && b.inner === undefined) return addBalls(a, b);
  return hull(addBalls(lowerEnd(a), lowerEnd(b)), addBalls(upperEnd(a), upperEnd(b)));
}

export function multiplyIntervals(a: Ball, b: Ball): Ball {
  const isLoose = a.inner !== undefined || b.inner !== undefined || (isLopsided(a) && isLopsided(b));
  if (!isLoose || holdsZero(a) || holdsZero(b)) return multiplyBalls(a, b);
  return fromEnds(RADIUS_BITS, () =>
    hull(multiplyBalls(innerEnd(a), innerEnd(b)), multiplyBalls(outerEnd(a), outerEnd(b))),
  );
}

export function divideIntervals(a: Ball, b: Ball): Ball {
  if ((a.inner === undefined && !isLopsided(b)) || holdsZero(b)) return divideBalls(a, b);
  if (holdsZero(a)) return divideBalls(a, innerEnd(b));
  return fromEnds(RADIUS_BITS, () =>
    hull(divideBalls(innerEnd(a), outerEnd(b)), divideBalls(outerEnd(a), innerEnd(b))),
  );
}
