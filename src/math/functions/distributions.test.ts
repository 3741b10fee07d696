import { expect, test } from "vitest";
import { calculate } from "../calculate.ts";

const result = (expression: string) => calculate(expression, { timeLimitMs: 60_000 }).answer.result;

// Each against a closed form, or another route through the engine that shares no series with it.
test.each([
  ["normcdf(0)", "0.5"],
  ["normsf(130, 100, 15)", "1/2 - integrate(exp(-x^2/2), x, 0, 2)/sqrt(2pi)"],
  ["norminv(normcdf(-300))", "-300"],
  ["norminv(0.5 + 1e-40)", "1e-40*sqrt(2pi)"],
  ["tcdf(-1e50, 1)", "atan(1e-50)/pi"],
  ["tinv(1e-300, 1)", "-1/tan(1e-300*pi)"],
  ["tcdf(3, 2)", "1/2 + 3/(2*sqrt(11))"],
  ["tcdf(-30, 1e40)", "normcdf(-30)"],
  ["chi2sf(5000, 4)", "2501*exp(-2500)"],
  ["chi2inv(1e-80, 2)", "-2*ln(1 - 1e-80)"],
  ["chi2cdf(-1, 3)", "0"],
  ["chi2pdf(0, 2)", "0.5"],
  ["fsf(1e9, 2, 6)", "(1 + 1e9/3)^-3"],
  ["binomcdf(50000, 100001, 0.5)", "0.5"],
  ["binomcdf(1, 1e12, 1e-12)", "(1 - 1e-12)^(1e12 - 1)*(2 - 1e-12)"],
  ["binomcdf(2.5, 4, 0.5)", "11/16"],
  ["binomcdf(3, 5, 1)", "0"],
  ["binompdf(900, 3000, 0.3)", "comb(3000, 900)*0.3^900*0.7^2100"],
  ["binominv(0.5, 5, 0.5)", "2"],
  ["binominv(0.5, 100001, 0.5)", "50000"],
  ["poissoncdf(1, 1e5)", "100001*exp(-1e5)"],
  ["poissonsf(200, 1)", "sum(1/k!, k, 201, 240)/e"],
  ["poissonpdf(0, 0)", "1"],
])("%s is %s", (expression, other) => expect(result(expression)).toBe(result(other)));

test.each([
  ["norminv(1)", /above 0 and below 1/],
  ["normcdf(1, 0, -2)", /sigma.*above 0/],
  ["binomcdf(3, 10, 50)", /from 0 to 1/],
  ["binomcdf(3, 10.5, 0.5)", /whole number/],
  ["chi2pdf(0, 1)", /infinite/],
])("%s is refused", (expression, cause) => expect(() => result(expression)).toThrow(cause));
