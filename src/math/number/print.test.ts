import fc from "fast-check";
import { expect, test } from "vitest";
import { calculate } from "../calculate.ts";
import { bounds, decimal, inexact, print, rational, refine, toNumber } from "./index.ts";

test.each([
  ["1/8", 2, { result: 0.125, exact: true }],
  ["2/3", 15, { result: 0.666666666666667, exact: false, fraction: "2/3" }],
  ["-200/7", 3, { result: -28.6, exact: false, fraction: "-200/7" }],
  ["1 - 1/3e9", 5, { result: 1, exact: false }],
  ["2^64", 5, { result: "18446744073709551616", exact: true }],
  ["2^53 - 1", 15, { result: 9_007_199_254_740_991, exact: true }],
  ["7^1000", 15, { result: "1.25325663996572e845", exact: false }],
  ["10^900", 15, { result: "1e900", exact: true }],
  ["1e-400", 15, { result: "1e-400", exact: true }],
  ["0.1234567890123456789", 15, { result: "0.1234567890123456789", exact: true }],
  ["pi*1e15", 30, { result: "3.14159265358979323846264338328e15", exact: false }],
  ["pi*1e8", 3, { result: "3.14e8", exact: false }],
  ["pi*1e-9", 3, { result: 3.14e-9, exact: false }],
  // On a tie that no precision can settle, one more digit is still right.
  ["0.125*(sin(1)^2 + cos(1)^2)", 2, { result: 0.125, exact: false }],
])("%s to %i digits", (expression, digits, answer) => {
  expect(calculate(expression, { digits, timeLimitMs: 60_000 }).answer).toMatchObject(answer);
});

test("a long integer is whole where its digits were asked for", () => {
  expect(calculate("7^1000", { digits: 900 }).answer).toEqual({ result: String(7n ** 1000n), exact: true });
});

const double = fc.double({ noNaN: true, min: -1e290, max: 1e290 }).filter((x) => Math.abs(x) > 1e-290);

/** toPrecision(100) writes out a double far enough that rounding it again to under 20 digits changes nothing. */
test("balls round as JavaScript rounds the same number", () => {
  const property = fc.property(double, fc.integer({ min: 1, max: 15 }), (x, digits) => {
    const { text } = refine(() => print(inexact(decimal(x.toPrecision(100))), digits), digits);
    expect([x.toPrecision(digits), x.toPrecision(digits + 1)].map(Number)).toContain(Number(text));
    if (!/5(e.*)?$/.test(text)) expect(Number(text)).toBe(Number(x.toPrecision(digits)));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("toNumber gives the nearest double, and bounds enclose it", () => {
  const property = fc.property(fc.bigInt(1n, 10n ** 40n), fc.nat(200), (digits, places) => {
    const x = rational(-digits, 10n ** BigInt(places));
    const nearest = Number(`-${digits}e-${places}`);
    expect(toNumber(x)).toBe(nearest);
    const [low, high] = bounds(x);
    expect(low < nearest && nearest < high).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
