import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { calculate } from "../calculate.ts";
import * as core from "./index.ts";
import { decodeReal, encodeReal, gcd, integerRoot, print, refine } from "./index.ts";
import { bitLength, nearSquareRoot } from "./integers.ts";

describe("exact forms", () => {
  test.each([
    ["sin(7*pi)", 0],
    ["cos(2*pi/3)", -0.5],
    ["tan(3*pi/4)", -1],
    ["tan(pi/12) + sqrt(3)", 2],
    ["4*sin(pi/10) - sqrt(5)", -1],
    ["asin(sqrt(3)/2)/pi*180", 60],
    ["acos(-0.5)/pi*3", 2],
    ["atan(1/sqrt(3))*6/pi", 1],
    ["acosh(1^98.2832)", 0],
    ["atan2(-2, -2)/pi", -0.75],
    ["sqrt(18) - 3*sqrt(2)", 0],
    ["sqrt(6)*sqrt(10)*sqrt(15)", 30],
    ["1/(sqrt(5) - 2) - sqrt(5)", 2],
    ["(((1 + sqrt(5))/2)^40 - ((1 - sqrt(5))/2)^40)/sqrt(5)", 102_334_155],
    ["cbrt(5)^3", 5],
    ["0.000729^(1/6)", 0.3],
    ["(-32)^(3/5)", -8],
    ["log(1/32, 4)", -2.5],
    ["ln(2) + ln(3) - ln(6)", 0],
    ["ln(sqrt(e))", 0.5],
    ["exp(2*ln(7))", 49],
    ["gamma(2.5)/sqrt(pi)", 0.75],
    ["floor(3 - exp(-1e9))", 2],
    ["8000!/7998!", 63_992_000],
    ["1.07^900 - 1.07^900", 0],
  ])("%s is exactly %d", (expression, result) => {
    expect(calculate(expression).answer).toMatchObject({ result, exact: true });
  });
});

describe("extremes", () => {
  // From mpmath.
  test.each([
    ["9^9^9", "4.28124773175747e369693099"],
    ["(10^8)!", "1.61720379492146e756570556"],
    ["comb(10^6, 500000)", "7.89957877227697e301026"],
    ["sin(10^10000)", -0.520793745615755],
    ["exp(1e-3000) - 1", "1e-3000"],
    ["(1 + 1e-30)^1e30", 2.71828182845905],
    ["tanh(1e40)", 1],
    ["tanh(-1e900)", -1],
    ["atan(-1e700)", -1.5707963267949],
    ["exp(-1e40)", "0 ± 1e-1000"],
    ["sin(2)^2 + cos(2)^2 - 1", "0 ± 1e-1000"],
  ])("%s is %s", (expression, result) => {
    expect(calculate(expression, { timeLimitMs: 60_000 }).answer).toMatchObject({ result, exact: false });
  });

  test.each([
    ["9^9^9^9", "too_large"],
    ["(10^20)!", "too_large"],
    ["sin(10^10^7)", "undecided"],
    ["floor(sin(2)^2 + cos(2)^2)", "undecided"],
    ["1/(sin(2)^2 + cos(2)^2 - 1)", "undecided"],
    ["tan(5*pi/2)", "domain_error"],
    ["(-8)^0.5", "domain_error"],
    ["0^-2", "division_by_zero"],
  ])("%s is refused as %s", (expression, code) => {
    expect(() => calculate(expression, { timeLimitMs: 60_000 })).toThrow(expect.objectContaining({ code }));
  });

  test("an operation that cannot fit in the time left is refused before it starts", () => {
    expect(() => calculate("3^600000", { timeLimitMs: 1 })).toThrow(expect.objectContaining({ code: "time_limit" }));
  });

  test("a time limit in the middle of a constant leaves no bad cache behind", () => {
    expect(() => calculate("pi", { digits: 10_000, timeLimitMs: 0 })).toThrow(/too long/);
    expect(calculate("pi", { digits: 10_000, timeLimitMs: 60_000 }).answer.result).toMatch(/^3\.14159.*525637568$/);
  });
});

describe("integers", () => {
  const long = fc.tuple(fc.bigInt(1n, 2n ** 3000n), fc.nat(2990)).map(([n, dropped]) => (n >> BigInt(dropped)) + 1n);
  const nearPower = fc.tuple(fc.nat(3000), fc.bigInt(-1n, 1n)).map(([k, step]) => (2n << BigInt(k)) + step);
  const positive = fc.oneof(long, nearPower);

  test("bitLength, gcd and the roots agree with their definitions", () => {
    const euclid = (a: bigint, b: bigint): bigint => (b === 0n ? a : euclid(b, a % b));
    const property = fc.property(positive, positive, positive, fc.integer({ min: 2, max: 40 }), (a, b, c, degree) => {
      expect(bitLength(-a)).toBe(a.toString(2).length);
      expect(gcd(a * c, -b * c)).toBe(euclid(a, b) * c);
      const root = integerRoot(a, degree);
      expect(root ** BigInt(degree) <= a && a < (root + 1n) ** BigInt(degree)).toBe(true);
      const near = nearSquareRoot(a, bitLength(a));
      expect((near - 1n) ** 2n < a && a < (near + 1n) ** 2n).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});

test("a stored value reads back as it was", () => {
  const { add, decimal, exp, ln, PI, sin, sqrt } = core;
  const values = [
    decimal("-1.25"),
    decimal("-7e300"),
    PI,
    add(sqrt(decimal("0.3")), decimal(2)),
    ln(decimal("0.7")),
    exp(decimal(-3)),
  ];
  for (const x of [...values, refine(() => sin(decimal(1)), 500)]) {
    const back = decodeReal(JSON.parse(JSON.stringify(encodeReal(x))));
    expect(refine(() => print(back, 400), 400)).toEqual(refine(() => print(x, 400), 400));
  }
});
