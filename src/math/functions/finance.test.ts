import { expect, test } from "vitest";
import { calculate } from "../calculate.ts";

const answer = (expression: string) => calculate(expression, { timeLimitMs: 60_000 }).answer;

// Small enough to work out on paper.
test.each([
  ["pmt(0.1, 2, 210)", -121],
  ["pmt(0.1, 2, 210, 0, 1)", -110],
  ["pmt(0, 12, 1200)", -100],
  ["pv(0.1, 2, -121)", 210],
  ["pv(0.1, 2, 0, 121)", -100],
  ["fv(0.1, 2, -100, 0, 1)", 231],
  ["nper(0.1, -121, 210)", 2],
  ["nper(0, -100, 1200)", 12],
  ["rate(2, -121, 210)", 0.1],
  ["rate(2, -110, 210, 0, 1)", 0.1],
  ["rate(12, -100, 1200)", 0],
  ["rate(2.5, 0, -1, 1.21^2.5)", 0.21],
  ["rate(9000, pmt(0.0002, 9000, 1000), 1000)", 0.0002],
  ["ipmt(0.1, 2, 2, 210)", -11],
  ["ppmt(0.1, 2, 2, 210)", -110],
  ["ipmt(0.1, 1, 2, 210, 0, 1)", 0],
  ["ipmt(0.1, 2, 2, 210, 0, 1)", -10],
  ["cumipmt(0.1, 2, 210, 1, 2)", -32],
  ["npv(0.1, 110, 121)", 200],
  ["irr([0, -100, 0, 0, 133.1, 0])", 0.1],
  ["irr([-100, 20, 20, 20, 20, 20])", 0],
  ["irr([-100, 5])", -0.95],
  ["xirr([-100, 121], [2029-01-01, 2031-01-01])", 0.1],
  ["xirr([-100, 110], [2027-01-01, 2027-01-06])", 1050.15319950005],
  ["xirr([60, -100, 61], [2031-01-01, 2029-01-01, 2031-01-01])", 0.1],
  ["xirr([-100, 25], [2029-01-01, 2031-01-01])", -0.5],
  ["rate(10.5, -100, 1050)", 0],
  ["rate(0.025, 0, -1, 2)", 1099511627775],
])("%s is %d", (expression, result) => {
  expect(answer(expression).result).toBe(result);
  expect(answer(expression).warning).toBeUndefined();
});

test("irr lists every rate where there are several, and follows the guess", () => {
  const flows = "[-1000, 3600, -4310, 1716]";
  expect(answer(`irr(${flows})`)).toMatchObject({ result: 0.1, warning: expect.stringContaining("0.1, 0.2, 0.3") });
  expect(answer(`irr(${flows}, 0.28)`).result).toBe(0.3);
});

test.each([
  ["irr([100, 200])", /both ways/],
  ["irr([-100, 100, -100])", /No rate/],
  ["nper(0.01, -5, 1000)", /does not cover the interest/],
  ["pmt(-1, 12, 100)", /above -100%/],
  ["pmt(0.1, 0, 100)", /nper/],
  ["ipmt(0.1, 13, 12, 100)", /from 1 up to nper/],
  ["xnpv(0.1, [1, 2], [2027-01-01])", /one date for each/],
])("%s is refused", (expression, cause) => expect(() => answer(expression)).toThrow(cause));
