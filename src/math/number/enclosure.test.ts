// Each function's ball must hold MPFR's value at the ends and the middle of the ball it was given.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  apply,
  compareNumbers,
  type Dyadic,
  fromDyadic,
  isFiniteNumber,
  ROUNDING,
  withMpfr,
} from "../../../test/support/mpfr.ts";
import { MathError } from "../errors.ts";
import { type Ball, makeBall } from "./ball.ts";
import * as core from "./index.ts";
import { lowerEnd, midpoint, upperEnd } from "./interval.ts";

const RUNS = Number(process.env.SANGI_TEST_RUNS ?? 120);
const exactly = (mid: bigint, exp: number, rad = 0) => core.withPrecision(5000, () => makeBall(mid, rad, exp));

/** Points from 2^least to 2^most in size, with long and short mantissas. */
function sized(least: number, most: number) {
  const mantissa = fc.oneof(fc.bigInt(-(2n ** 90n), 2n ** 90n), fc.bigInt(-99n, 99n));
  return fc.tuple(mantissa, fc.integer({ min: least, max: most })).map(([m, e]) => exactly(m, e - core.bitLength(m)));
}

/** Points just beside the whole numbers and multiples of π/2, where the zeros, poles and domain edges are. */
const delicate = fc
  .tuple(fc.integer({ min: -6, max: 6 }), fc.boolean(), sized(-150, -3))
  .map(([k, byPi, offset]) =>
    core.withPrecision(300, () =>
      midpoint(
        core.toBall(core.add(core.multiply(core.integer(k), byPi ? core.divide(core.PI, core.TWO) : core.ONE), offset)),
      ),
    ),
  );

function balls(most: number) {
  const point = fc.oneof(sized(-4, 4), sized(-400, most), sized(0, most), delicate);
  const blurred = fc
    .tuple(point, fc.integer({ min: -1, max: 80 }))
    .map(([x, sharpness]) =>
      exactly(
        x.mid << BigInt(Math.max(0, sharpness + 30 - x.bits)),
        x.exp - Math.max(0, sharpness + 30 - x.bits),
        2 ** 30 - 1,
      ),
    );
  const span = fc.tuple(point, point).map(([a, b]) => core.hull(a, b));
  return fc.oneof(point, blurred, span);
}

const samples = (x: Ball): Dyadic[] => (x.rad === 0 ? [x] : [lowerEnd(x), midpoint(x), upperEnd(x)]);

/** Returns whether the engine gave a value. */
function check(name: string, f: (...args: core.Real[]) => core.Real, args: Ball[], bits: number): boolean {
  let result: Ball | MathError;
  try {
    result = core.withPrecision(bits, () => core.toBall(f(...args)));
  } catch (error) {
    if (!(error instanceof MathError)) throw error;
    if (error.code === "undecided" || error.code === "too_large") return false;
    result = error;
  }
  const [first, second] = args.map(samples);
  const points = first.flatMap((a) => (second ? second.map((b) => [a, b]) : [[a]]));
  for (const point of points) {
    withMpfr(() => {
      const [down, up] = [ROUNDING.down, ROUNDING.up].map((way) =>
        apply(name, point.map(fromDyadic), bits + 1000, way),
      );
      if (result instanceof MathError) return expect(isFiniteNumber(down) && isFiniteNumber(up)).toBe(false);
      expect(isFiniteNumber(down)).toBe(true);
      expect(compareNumbers(fromDyadic(lowerEnd(result)), down)).toBeLessThanOrEqual(0);
      expect(compareNumbers(fromDyadic(upperEnd(result)), up)).toBeGreaterThanOrEqual(0);
    });
  }
  return !(result instanceof MathError);
}

// MPFR's name, the function, and the greatest binary exponent of each argument that keeps within MPFR's range.
const FUNCTIONS: [string, (...args: core.Real[]) => core.Real, ...number[]][] = [
  ["add", core.add, 300, 300],
  ["sub", core.subtract, 300, 300],
  ["mul", core.multiply, 300, 300],
  ["div", core.divide, 300, 300],
  ["max", core.max, 300, 300],
  ["pow", core.power, 100, 16],
  ["atan2", core.atan2, 3000, 3000],
  ["abs", core.abs, 300],
  ["sqr", core.square, 3000],
  ["sqrt", core.sqrt, 3000],
  ["cbrt", core.cbrt, 3000],
  ["exp", core.exp, 26],
  ["log", core.ln, 100_000],
  ["sin", core.sin, 2000],
  ["cos", core.cos, 2000],
  ["tan", core.tan, 2000],
  ["asin", core.asin, 1],
  ["acos", core.acos, 1],
  ["atan", core.atan, 3000],
  ["sinh", core.sinh, 26],
  ["cosh", core.cosh, 26],
  ["tanh", core.tanh, 26],
  ["asinh", core.asinh, 3000],
  ["acosh", core.acosh, 3000],
  ["atanh", core.atanh, 1],
  ["gamma", core.gamma, 20],
  ["lgamma", core.lnGamma, 100],
  ["erf", core.erf, 12],
  ["erfc", core.erfc, 12],
  ["rint_floor", core.floor, 100],
];

describe.each(FUNCTIONS)("%s", (name, f, ...reach) => {
  test("holds the true value", () => {
    let answered = 0;
    const property = fc.property(fc.tuple(...reach.map(balls)), fc.constantFrom(53, 84, 84, 200, 700), (args, bits) => {
      if (check(name, f, args, bits)) answered++;
    });
    fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true });
    expect(answered).toBeGreaterThan(RUNS / 10);
  });

  test.each([
    { bits: 84, known: 84 },
    { bits: 3400, known: 3400 },
    { bits: 3400, known: 200 },
  ])("keeps nearly all of $known known bits at precision $bits", ({ bits, known }) => {
    const args = reach.map((_, k) => exactly(BigInt((name === "acosh" ? 77 : 43) + k) << BigInt(known), -6 - known, 1));
    expect(check(name, f, args, bits)).toBe(true);
    const { mid, rad } = core.withPrecision(bits, () => core.toBall(f(...args)));
    expect(rad === 0 || core.bitLength(mid) - Math.log2(rad) > known - 16).toBe(true);
  });
});
