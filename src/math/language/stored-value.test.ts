import { expect, test } from "vitest";
import { refusal, shown } from "../../../test/support/shown.ts";
import { type CalculateOptions, calculate, type StoredValue } from "../calculate.ts";

/** Through JSON, as on the way to a worker or a store. */
function stored(source: string, options?: CalculateOptions): StoredValue {
  return JSON.parse(JSON.stringify(calculate(source, options).value));
}

function after(first: string, ...steps: string[]) {
  const ans = steps.reduce((previous, step) => stored(step, { variables: { ans: previous } }), stored(first));
  return { variables: { ans } };
}

test.each([
  ["sqrt(2)", "ans^2", "= 2"],
  ["1/3", "ans * 3", "= 1"],
  ["pi/6", "sin(ans)", "= 0.5"],
  ["255 to hex", "ans + 1", "= 256"],
  ["5 km/h", "ans * 2 h", "= 10 km"],
  ["1 month + 3 days", "2027-01-31 + ans", "= 2027-03-03"],
  ["[[1, 2], [3, 4]]", "det(ans)", "= -2"],
  ["1..100000", "sum(ans)", "= 5000050000"],
  ["3 > 2", "not ans", "= false"],
  ["hex(255)", "ans", "= 0xff"],
  ["x = 7; f(n) = x n; f(sin(1))", "ans / sin(1)", "≈ 7"],
])("after %s, %s %s", (first, next, result) => expect(calculate(next, after(first)).shown).toBe(result));

test("an inexact value gives as many digits as are asked for later", () => {
  const options = { ...after("sin(1)", "ans + ln(3)", "ans^2"), digits: 2000 };
  expect(shown("ans", options)).toBe(shown("(sin(1) + ln(3))^2", { digits: 2000 }));
});

test("a stored value keeps what it read, and when", () => {
  const y = stored("sin(x)", { variables: { x: stored("1") } });
  expect(shown("y", { variables: { y, x: stored("2") }, digits: 25 })).toBe("0.8414709848078965066525023");
  const then = stored("sin(year(today))", { now: Date.UTC(2001, 5) });
  expect(shown("then", { variables: { then }, digits: 40 })).toBe(shown("sin(2001)", { digits: 40 }));
});

test("a long chain stays small, and stays right to 1,000 digits", () => {
  let ans = stored("sin(1)");
  let largest = 0;
  for (let step = 0; step < 400; step++) {
    ans = stored("ans + cos(1)", { variables: { ans } });
    largest = Math.max(largest, JSON.stringify(ans).length);
  }
  expect(largest).toBeLessThan(8000);
  expect(shown("ans", { variables: { ans }, digits: 1000 })).toBe(shown("sin(1) + 400 cos(1)", { digits: 1000 }));
});

test("a value that was too large to keep is refused, and never replaced by another", () => {
  const heavy = `1..20000 # ${"long comment ".repeat(300)}`;
  expect(refusal("sum(ans)", after(heavy, "ans + 1")).message).toContain("too large to keep");
});

test("version 1 of the format opens", () => {
  const variables: Record<string, StoredValue> = {
    a: { version: 1, data: { list: [{ number: "7/2", unit: [["km", 1]] }, true, { text: "x" }] } },
    b: { version: 1, definition: { source: "sin(1)", variables: {}, now: 0, bits: 84, weight: 206 } },
  };
  expect(shown("[a, b]", { variables })).toBe("[[3.5 km, true, x], 0.841470984807897]");
});
