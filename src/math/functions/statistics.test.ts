import fc from "fast-check";
import { expect, test } from "vitest";
import { refusal, shown } from "../../../test/support/shown.ts";
import { calculate } from "../calculate.ts";

// The expected values are from Python's statistics module on fractions.
test.each([
  ["variance([1e30 + 1, 1e30 + 2, 1e30 + 6])", "7"],
  ["stdev(2.5, 3.25, 5.5, 11.25, 11.75)", "4.38961843444279"],
  ["pstdev([7, 7, 7])", "0"],
  ["median(5, 1, 3)", "3"],
  ["percentile([15, 20, 35, 40, 50], 40)", "29"],
  ["percentile([1, 2, 3], [0, 50, 100])", "[1, 2, 3]"],
  ["correlation([1, 2, 3, 4], [8, 6, 4, 2])", "-1"],
  ["correlation([1, 2, 3, 4, 5], [2, 4, 5, 4, 5])", "0.774596669241483"],
  ["geomean(54, 24, 36)", "36"],
  ["mean(20 degC, 86 degF)", "25 °C"],
  ["variance(1 m, 300 cm)", "2 m^2"],
  ["sum(1 km, 500 m)", "1.5 km"],
  ["sum([3, 5, 8] > 4)", "2"],
  ["range([3, 9, 4])", "6"],
  ['mode("a", "b", "b")', "b"],
])("%s is %s", (source, result) => expect(shown(source)).toBe(result));

test("selection finds what sorting does", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 1, maxLength: 40 }), (values) => {
      const rising = values.toSorted((a, b) => a - b);
      const middle = (rising.length - 1) / 2;
      const median = ((rising[Math.floor(middle)] ?? 0) + (rising[Math.ceil(middle)] ?? 0)) / 2;
      expect(shown(`median([${values.join(", ")}])`)).toBe(String(median));
    }),
    { seed: 3, numRuns: 200 },
  );
});

test("long lists need no deep stack", () => {
  expect(shown("xs = 1..150000; [sum(xs), max(xs), median(xs)]", { timeLimitMs: 50_000 })).toBe(
    "[11250075000, 150000, 75000.5]",
  );
});

test("a tie for the mode is mentioned", () => {
  expect(calculate("mode(4, 1, 1, 4)").answer).toMatchObject({
    result: 4,
    warning: expect.stringMatching(/multimode/),
  });
});

test.each([
  ["mean([])", /at least one value/],
  ["stdev(5)", /two values/],
  ["correlation([1, 1], [2, 3])", /are the same/],
  ["correlation([1, 2], [1, 2, 3])", /have 2 and 3 items/],
  ["percentile([1, 2], 101)", /from 0 to 100/],
  ["mean(1 m, 1 s)", /Cannot compare/],
  ["sum(20 degC, 5 degC)", /temperature/],
  ['sum(1, "two")', /the text "two"/],
])("%s is refused", (source, message) => expect(refusal(source).message).toMatch(message));
