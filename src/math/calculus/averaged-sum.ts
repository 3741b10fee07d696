// The limit of a series whose terms may swing. Averaging the partial sums under a bell curve removes the swings, and
// what is left nears the limit smoothly enough to extrapolate. The bell is widened until two results agree.
import { type Ball, magnitude, makeBall } from "../number/ball.ts";
import {
  abs,
  add,
  divide,
  estimate,
  exp,
  inexact,
  integer,
  isZero,
  max,
  multiply,
  ONE,
  type Real,
  rational,
  subtract,
  sum,
  toBall,
  withExtraBits,
  ZERO,
} from "../number/index.ts";
import { widen } from "../number/interval.ts";
import { convolve } from "../number/jet.ts";
import { wantedBits } from "../number/precision.ts";
import { sizeInBits } from "../number/real.ts";
import { type Formula, valueAt } from "./pieces.ts";

/** The averages around the term `place`. */
interface Average {
  readonly place: number;
  readonly sum: Real;
  /** The term times its place, to which the rest of the series is nearly proportional. */
  readonly rest: Real;
}

const FIRST_HALF_WIDTH = 64;
/** Far enough out to show how the terms behave in the end. */
const FAR = 2 ** 40;

/** The greatest |f| at `count` whole numbers, each `stride` after the last. */
export function highestOf(f: Formula, from: bigint, count: number, stride = 1n): Real {
  const sizes = Array.from({ length: count }, (_, j) => abs(inexact(valueAt(f, integer(from + BigInt(j) * stride)))));
  return sizes.reduce(max);
}

/** A prime, so that samples meet every phase of both short cycles and slow swings. */
const STRIDE = 1_000_003n;

/** Whether the terms still fall between two places far out. Averaging would give a value even to swings that do not. */
export function isFalling(f: Formula, far: bigint, further: bigint): boolean {
  const last = highestOf(f, further, 16, STRIDE);
  return isZero(last) || estimate(divide(last, highestOf(f, far, 16, STRIDE))) < 0.75;
}

/** f(start) + f(start + 1) + …, to within about 2^tolerance. It ends only by success or by `checkWork`. */
export function averagedSum(f: Formula, start: number, tolerance: number, checkWork: () => void): Ball {
  const count = Math.ceil(wantedBits() / 7) + 2;
  // Extrapolation magnifies errors by about two bits for each average.
  const bits = wantedBits() + 2 * count + 8;
  const terms: Real[] = [];
  const sums: Real[] = [];

  function limitWith(bell: readonly Real[]): Real | undefined {
    const half = bell.length >> 1;
    const around = (values: readonly Real[], index: number): Real => convolve(bell, values, index + half);
    const averages: Average[] = [];
    for (let index = half; averages.length < count; index += Math.max(2 * half, start)) {
      while (terms.length <= index + half) {
        checkWork();
        terms.push(inexact(valueAt(f, integer(start + terms.length))));
        sums.push(add(sums.at(-1) ?? ZERO, terms.at(-1) as Real));
      }
      const place = start + index;
      const average = { place, sum: around(sums, index), rest: multiply(around(terms, index), integer(place)) };
      if (sizeInBits(average.rest) < tolerance) return average.sum;
      averages.push(average);
    }
    // Extrapolation would give a value to a divergent series too, so the rest must be seen to shrink.
    const farTerms = bell.map((_, j) => inexact(valueAt(f, integer(FAR + j))));
    const farRest = multiply(around(farTerms, half), integer(FAR));
    const isShrinking = sizeInBits(farRest) < sizeInBits((averages.at(-1) as Average).rest) - 1;
    return isShrinking ? extrapolated(averages) : undefined;
  }

  return withExtraBits(2 * count + 16, () => {
    let previous: Real | undefined;
    for (let half = FIRST_HALF_WIDTH; ; half *= 2) {
      const limit = limitWith(bellCurve(half, bits));
      if (limit && previous && magnitude(toBall(subtract(limit, previous))) < tolerance) {
        return widen(toBall(limit), makeBall(1n, 0, tolerance));
      }
      previous = limit;
    }
  });
}

/** 2·half + 1 weights that sum to 1, and fall to 2^-bits at both ends. */
function bellCurve(half: number, bits: number): Real[] {
  const depth = BigInt(Math.ceil(bits * Math.LN2));
  const side = Array.from({ length: half }, (_, j) =>
    exp(inexact(rational(-depth * BigInt((j + 1) ** 2), BigInt(half ** 2)))),
  );
  const bell = [...side.toReversed(), ONE, ...side];
  const total = sum(bell);
  return bell.map((weight) => divide(weight, total));
}

/** The limit if sum = limit + rest · (a polynomial in 1/place): divided differences remove the polynomial (Sidi). */
function extrapolated(averages: readonly Average[]): Real {
  const weights = averages.map(({ place, rest }) => {
    const gaps = averages.filter((other) => other.place !== place);
    return gaps.reduce<Real>(
      (weight, other) => multiply(weight, rational(BigInt(place), BigInt(other.place - place))),
      divide(ONE, multiply(rest, integer(place))),
    );
  });
  return divide(sum(averages.map((average, i) => multiply(weights[i] as Real, average.sum))), sum(weights));
}
