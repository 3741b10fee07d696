import {
  add,
  divide,
  estimate,
  integer,
  isExact,
  isZero,
  multiply,
  negate,
  type Real,
  square,
  subtract,
  toBall,
} from "../number/index.ts";
import { radiusMagnitude } from "../number/interval.ts";
import { sizeInBits } from "../number/real.ts";
import type { Formula, Range } from "./pieces.ts";

/** The way to infinity, or to a point where a function has a pole, a jump, a kink or the edge of its domain. */
export interface Approach {
  /** The place x(s), which starts out at s = 1 and arrives as s grows without end. */
  at(s: Real): Real;
  /** |dx/ds| */
  speed(s: Real): Real;
  readonly isRising: boolean;
  /** The extra precision that it takes to tell x from the end, this many octaves along. */
  extraBits(octave: number): number;
  /** How many octaves, or doublings of s, are looked at. */
  readonly octaves: number;
  /** For a message: "near 0". */
  readonly place: string;
}

/** A factor of 10^100. */
const OCTAVES = 336;

export function towardsInfinity(start: Real): Approach {
  return {
    at: (s) => multiply(start, s),
    speed: () => start,
    isRising: true,
    extraBits: () => 0,
    octaves: OCTAVES,
    place: "towards infinity",
  };
}

/** Across `range` to `point`, which is one of its ends. */
export function towardsPoint(point: Real, range: Range): Approach {
  const length = subtract(range[1], range[0]);
  const isRising = point === range[1];
  // A point that is known only as a ball can be approached only as closely as its radius allows.
  const room = isExact(point) ? OCTAVES : sizeInBits(length) - radiusMagnitude(toBall(point)) - 8;
  return {
    at: (s) => add(point, divide(isRising ? negate(length) : length, s)),
    speed: (s) => divide(length, square(s)),
    isRising,
    extraBits: (octave) => (isZero(point) ? 0 : octave),
    octaves: Math.min(OCTAVES, room),
    place: `near ${Number(estimate(point).toPrecision(6))}`,
  };
}

/** The s at which an octave starts. */
export function octaveStart(octave: number): Real {
  return integer(1n << BigInt(octave));
}

export function rangeOf({ at, isRising }: Approach, from: number, to: number): Range {
  const [first, last] = [at(octaveStart(from)), at(octaveStart(to))];
  return isRising ? [first, last] : [last, first];
}

/** The integrand as a function of s. */
export function along(f: Formula, { at, speed }: Approach): Formula {
  return (s) => multiply(f(at(s)), speed(s));
}
