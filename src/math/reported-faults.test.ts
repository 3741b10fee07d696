// Each input is of a kind that users have seen another calculator get wrong.
import { expect, test } from "vitest";
import { refusal, shown } from "../../test/support/shown.ts";
import { calculate } from "./calculate.ts";

test.each([
  ["a tie in money", "round(4.35 * 0.5, 2)", "2.18"],
  ["a multiple of pi", "sin(3*pi)", "0"],
  ["two percentages", "15% + 5%", "0.2"],
  ["a percentage as divisor", "30 / 25%", "120"],
  ["a sign after %", "8% + 1", "1.08"],
  ["a quotient of long powers", "3^53 / 3^51", "9"],
  ["the last digit", "atanh(0.4) to 20 digits", "0.42364893019360180686"],
  ["a superscript in a unit", "30 m/s / 6 m/s²", "5 s"],
  ["a prefix in a quotient", "9 m / 4 g", "2.25 m/g"],
  ["cancellation", "(10^25 + 3) - 0.01*10^27", "3"],
  ["nearly a whole number", "480000.251 - 120000.253", "359999.998"],
  ["% between brackets", "(100+7)%(2*5)", "7"],
  ["a guessed name", "LCM(12, 18)", "36"],
  ["a number above 2^53", "9007199254740993 + 2", "9007199254740995"],
  ["an offset unit", "273.15 K to degC", "0 °C"],
])("%s: %s is %s", (_, source, result) => expect(shown(source)).toBe(result));

test("a singular matrix has no inverse", () => {
  expect(refusal("inv([[0.1,0.2,0.3],[0.4,0.5,0.6],[0.7,0.8,0.9]])").message).toContain("singular (det = 0");
});

test("no stored constant caps a logarithm's digits", () => {
  expect(shown("ln(3.5) to 1100 digits")).toMatch(/^1\.25276296849536799568\d{1069}8409166438$/);
});

test("a fraction of a unit, and a markup, show how they were read", () => {
  expect(calculate("3/4 m^2").text).toBe("3/4 m^2 = 0.75 m^2\nRead as: (3 / 4) m^2");
  expect(calculate("250 + 8%").answer).toEqual({ result: 270, exact: true, read_as: "250 * (1 + 8%)" });
});

test("an integer that a double cannot hold comes back as a string", () => {
  expect(calculate("2^63 - 1").answer.result).toBe("9223372036854775807");
});
