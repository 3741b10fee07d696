import { describe, expect, test } from "vitest";
import { refusal, shown } from "../../test/support/shown.ts";
import { calculate, checkVariableName, scan } from "./calculate.ts";
import { MAX_DEPTH } from "./language/parse/parser.ts";

describe("the answer", () => {
  test.each([
    ["0.1 + 0.2", { result: 0.3, exact: true }, "0.1 + 0.2 = 0.3"],
    ["sqrt(3)", { result: 1.73205080756888, exact: false }, "sqrt(3) ≈ 1.73205080756888"],
    ["2/6", { result: 0.333333333333333, exact: false, fraction: "1/3" }, "2/6 ≈ 0.333333333333333 (exactly 1/3)"],
    ["6 × 7 =", { result: 42, exact: true }, "6 × 7 = 42"],
    ["15 m/s to km/h", { result: 54, exact: true, unit: "km/h" }, "15 m/s to km/h = 54 km/h"],
    ["[1, 2] km to m", { result: [1000, 2000], exact: true, unit: "m" }, "[1, 2] km to m = [1000 m, 2000 m]"],
    ["[1 m, 2]", { result: ["1 m", 2], exact: true }, "[1 m, 2] = [1 m, 2]"],
    ["2 > 3", { result: false, exact: true }, "2 > 3 is false"],
    ["x = 3", { result: 3, exact: true }, "x = 3"],
    ["a = 2 # apples\n3 * a", { result: 6, exact: true }, "a = 2; 3 * a = 6"],
    ["2027-01-02 + 1 day", { result: "2027-01-03", exact: true }, "2027-01-02 + 1 day = 2027-01-03"],
    ["0.125 to %", { result: 12.5, exact: true, unit: "%" }, "0.125 to % = 12.5%"],
  ])("to %s", (source, answer, text) => {
    const calculation = calculate(source);
    expect(calculation.answer).toEqual(answer);
    expect(calculation.text).toBe(text);
  });

  test.each([
    ["a long list", "1..100000", 15],
    ["long items", "[1/3, 1/7, 1/11]", 10_000],
    ["a wide matrix", "identity(200) / 3", 15],
    ["a list of quantities", "(1..9000) km/h", 15],
  ])("to %s is shortened, and says so", (_, source, digits) => {
    const { answer, text } = calculate(source, { digits });
    expect(answer).toMatchObject({ exact: false, warning: expect.stringMatching(/shortened/) });
    expect(Math.max(text.length, JSON.stringify(answer).length)).toBeLessThan(12_000);
  });

  test("abridges a long expression between numbers", () => {
    const { text } = calculate(Array(500).fill("123456").join("+"));
    expect(text).toMatch(/^(123456\+)+…(\+123456)+ = 61728000$/);
  });

  test("reads the clock that it is given", () => {
    expect(shown('now to "UTC"', { now: Date.UTC(2030, 4, 6, 7, 8) })).toMatch(/^2030-05-06T07:08/);
  });
});

describe("an error", () => {
  test.each([
    ["1 + 2/0", "At character 5:\n  1 + 2/0\n      ^^^"],
    ["3万 + sqrt(-1)", "At character 6:\n  3万 + sqrt(-1)\n        ^^^^^^^^"],
    ["a = 1\nb = a +* 2", "At line 2, character 8:\n  b = a +* 2\n         ^"],
    ["$5 + ¥100", "At character 6:\n  $5 + ¥100\n       ^^^^"],
  ])("in %j shows its place", (source, place) => {
    expect(refusal(source).message.split("\n").slice(1).join("\n")).toBe(place);
  });

  test.each([
    ["sqr(4)", "Did you mean sqrt?"],
    ["fcatorial(4)", "Did you mean factorial?"],
    ["price = 5; prcie * 2", "Did you mean price?"],
    ["5 km to metrse", "Did you mean metre?"],
    ["a = 2; b = 3; ab", "Write a*b."],
    ["sin30", "Write sin(30)."],
    ["2x + 3 = 7", "solve(equation, x)"],
    ["m * g * h", "m has no value"],
    ["ans + 1", "no earlier result"],
    ["100 USD to JPY", "convert_currency"],
    ["round(1, 2, 3)", "Write round(x[, places])"],
    ["f(x) = x^2", 'add "; f(1)"'],
    ["(1 + 2", "never closed"],
    ["", "empty"],
    ["constructor", "has no value"],
    ["__proto__(1)", "not a known function"],
  ])("in %j says what to write", (source, advice) => expect(refusal(source).message).toContain(advice));
});

describe("limits", () => {
  const slow = { timeLimitMs: 50_000 };

  test.each([
    ["1+", "20001"],
    ["1*", "1"],
    ["9%", "0"],
    ["1<", "false"],
    ["1;", "1"],
  ])("a flat chain of 20,000 times %s needs no stack", (link, result) => {
    expect(shown(`${link.repeat(20_000)}1`, slow)).toBe(result);
  });

  test.each(["(", "[", "-", "2^", "√", "abs(", "|", "not ", "\\frac{", "1% of ", "sin ", "log_ ", "1 choose ("])(
    "%s nested without end is refused",
    (opener) => expect(refusal(`${opener.repeat(9000)}1`, slow).code).toBe("too_deep"),
  );

  test.each(["!", "%", " to rad", "^2 mod 3"])("%s repeated without end is refused", (suffix) => {
    expect(refusal(`1${suffix.repeat(9000)}`, slow).code).toBe("too_deep");
  });

  test("nesting up to the stated depth works", () => {
    const depth = MAX_DEPTH - 1;
    expect(shown(`${"abs(1+".repeat(depth)}1${")".repeat(depth)}`)).toBe(String(MAX_DEPTH));
  });

  test.each([
    ["(".repeat(40_000), "too_deep"],
    ["1".repeat(100_001), "too_long"],
    ["9^9^9^9", "too_large"],
    ["1..10^9", "too_large"],
    [`a = 1..1000; ${"a = [a, a, a, a, a, a];".repeat(7)} 1`, "too_large"],
    ["[2^200000 for k in 1..10^5]", "too_large"],
    ["「".repeat(100_000), "syntax_error"],
    ["f(n) = f(n + 1); f(1)", "too_deep"],
    [`f(n) = ${"abs(".repeat(250)}f(n)${")".repeat(250)}; f(1)`, "too_deep"],
  ])("input %# past a limit gets a short refusal", (source, code) => {
    const error = refusal(source, slow);
    expect(error.code).toBe(code);
    expect(error.message.length).toBeLessThan(500);
  });

  test("work without end stops at the time limit", () => {
    expect(refusal("f(n) = if(n < 2, 1, f(n - 1) + f(n - 2)); f(99)", { timeLimitMs: 20 }).code).toBe("time_limit");
  });

  test.each([0, 1.5, 10_001])("%s digits are refused", (digits) => {
    expect(refusal("1", { digits }).code).toBe("invalid_digits");
  });
});

test("scan finds the names that may be read, and whether the clock is", () => {
  expect(scan("ａｎｓ * 税率 + `my rate`")).toEqual({ names: new Set(["ans", "税率", "my rate"]), readsClock: false });
  expect(["today", "NOW()", "age(1990-01-02)", "明日"].map((source) => scan(source).readsClock)).not.toContain(false);
  expect(scan('"never closed').names.size).toBe(0);
});

test("a stored name must be one that expressions can use", () => {
  expect([" rate ", "ｘ１", "税率"].map(checkVariableName)).toEqual(["rate", "x1", "税率"]);
  for (const name of ["", "2x", "my rate", "a-b", "a.b", "pi", "ans", "to", "三万", "x".repeat(65)]) {
    expect(() => checkVariableName(name), name).toThrow(/name/);
  }
});
