import { expect, test } from "vitest";
import { decimal, toNumber } from "../../../math/number/index.ts";
import { mantissas, neighbours, SERIES_NAMES } from "./e-series.ts";

test.each(SERIES_NAMES)("%s has its full length, and each value is near its geometric step", (series) => {
  const values = mantissas(series);
  const count = Number(series.slice(1));
  expect(new Set(values).size).toBe(count);
  for (const [index, value] of values.entries()) {
    expect(Math.abs(value / (100 * 10 ** (index / count)) - 1)).toBeLessThan(count > 24 ? 0.005 : 0.05);
  }
});

test("the series hold the standard's values where those leave the formula", () => {
  expect(mantissas("E12")).toEqual([100, 120, 150, 180, 220, 270, 330, 390, 470, 560, 680, 820]);
  expect(mantissas("E3")).toEqual([100, 220, 470]);
  expect(mantissas("E192").slice(184, 187)).toEqual([909, 920, 931]);
  expect(mantissas("E96").filter((value) => mantissas("E24").includes(value))).toEqual([100, 110, 130, 150, 200, 750]);
});

test.each([
  ["E12", "9500", 8200, 10_000],
  ["E12", "8200000", 8.2e6, 8.2e6],
  ["E24", "1000", 1000, 1000],
  ["E24", "180.00000000000000000001", 180, 200],
  ["E24", "179.99999999999999999999", 160, 180],
  ["E96", "4700", 4640, 4750],
  ["E3", "4.8e-9", 4.7e-9, 1e-8],
] as const)("in %s, %s lies between %d and %d", (series, value, below, above) => {
  const found = neighbours(series, decimal(value));
  expect([toNumber(found.below), toNumber(found.above)]).toEqual([below, above]);
});
