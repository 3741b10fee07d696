// What the searches share: cutting a range into pieces, and bounding a function on one.
import { charge, workDone } from "../budget.ts";
import { MathError } from "../errors.ts";
import { type Ball, holdsZero, magnitude, makeBall, scaleBall, ZERO_BALL } from "../number/ball.ts";
import { add, expand, hull, multiply, type Real, subtract, toBall } from "../number/index.ts";
import { midpoint } from "../number/interval.ts";
import type { Scalar } from "../number/real.ts";

export type Formula = (x: Real) => Real;

/** A range from its lower end to its upper. */
export type Range = readonly [low: Real, high: Real];

/** A ball that holds the whole range. */
export function span([low, high]: Range): Ball {
  return hull(toBall(low), toBall(high));
}

/** Whether the range is narrower than about 2^-bits of its distance from zero. */
export function isNarrow(range: Range, bits: number): boolean {
  return magnitude(toBall(subtract(range[1], range[0]))) < magnitude(span(range)) - bits;
}

/** A shade under a half, so that cuts miss the round numbers where roots and poles tend to be. */
const NEAR_HALF = makeBall(0x7fd3n, 0, -16);

/** An exact point inside the range. Across many powers of two it halves the exponent, and not the width. */
export function splitPoint([lowEnd, highEnd]: Range): Ball {
  const [low, high] = [toBall(lowEnd), toBall(highEnd)];
  if (low.mid < 0n && high.mid > 0n && !holdsZero(low) && !holdsZero(high)) return ZERO_BALL;
  const [inner, outer] = high.mid > 0n && !holdsZero(high) ? [low, high] : [high, low];
  const top = magnitude(outer);
  // Towards zero there is no lowest exponent to halve the distance to, so the steps double instead.
  const bottom = inner.bits === 0 && inner.rad === 0 ? (top > 3 ? -top : top < -8 ? 3 * top : top) : magnitude(inner);
  if (top - bottom < 4) return midpoint(toBall(add(low, multiply(subtract(high, low), NEAR_HALF))));
  return scaleBall(
    makeBall(outer.mid < 0n ? -NEAR_HALF.mid : NEAR_HALF.mid, 0, NEAR_HALF.exp),
    Math.floor((top + bottom) / 2),
  );
}

export function nestedSearch(): MathError {
  return new MathError(
    "nested_search",
    "This derivative cannot be taken through the root, infinite sum or integral inside it. Differentiate inside, or write that part in closed form.",
  );
}

/** A method cannot carry a derivative through its own search, so it refuses a value that varies with an outer variable. */
export function asScalar(x: Real): Scalar {
  if (x.kind === "jet") throw nestedSearch();
  return x;
}

export function valueAt(f: Formula, x: Real): Scalar {
  charge(500);
  return asScalar(f(x));
}

/** The Taylor coefficients at a point, or bounds on them across a ball. Those missing at the end are zero. */
export function termsAt(f: Formula, x: Real, order: number): Scalar[] {
  charge(2000);
  return expand(f, x, order).terms.map(asScalar);
}

/** The result of `run`, or the refusal that it met. Limits of time and work still end the call. */
export function outcome<T>(run: () => T): T | MathError {
  try {
    return run();
  } catch (error) {
    if (error instanceof MathError && error.code !== "time_limit") return error;
    throw error;
  }
}

/** A check that throws `search_limit` once about this many milliseconds of work have gone by. */
export function allowance(milliseconds: number, message: string): () => void {
  const limit = workDone() + milliseconds;
  return () => {
    if (workDone() > limit) throw new MathError("search_limit", message);
  };
}
