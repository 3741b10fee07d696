// Expected values are closed forms, or come from mpmath.
import { describe, expect, test } from "vitest";
import { calculate } from "../calculate.ts";

const answer = (expression: string, digits = 15) => calculate(expression, { digits, timeLimitMs: 60_000 }).answer;

function refusals(rows: [expression: string, cause: RegExp][]) {
  test.each(rows)("%s is refused", (expression, cause) => expect(() => answer(expression)).toThrow(cause));
}

describe("integrate", () => {
  test.each([
    ["integrate(3x^2 - 1, x, -1, 1/2)", "-3/8"],
    ["integrate(integrate(x*y, y, 0, x), x, 0, 1)", "1/8"],
    ["integrate(1/x, x, 7, 2)", "ln(2/7)"],
    ["integrate(x*sin(x), x, 0, pi)", "pi"],
    ["integrate(1 + exp(-1e18*(x - 6.283)^2), x, 0, 10)", "10 + sqrt(pi)/1e9"],
    ["integrate(1/(1e-12 + (x - 0.3)^2), x, 0, 1)", "1e6*(atan(7e5) + atan(3e5))"],
    ["integrate(cos(60x)^2, x, 0, 5)", "2.5 + sin(600)/240"],
    ["integrate(abs(sin(x)), x, 0, 10)", "7 + cos(10)"],
    ["integrate(sqrt(x), x, 0, 2)", "4*sqrt(2)/3"],
    ["integrate(tpdf(x, 1), x, 0, 3)", "atan(3)/pi"],
  ])("%s is proved to be %s", (integral, closedForm) => {
    expect(answer(integral).result).toBe(answer(closedForm).result);
    expect(answer(integral).warning).toBeUndefined();
  });

  test.each([
    ["integrate(exp(-(x - 5000)^2), x, -inf, inf)", "sqrt(pi)"],
    ["integrate(1/(1 + x^2), x, 0, inf)", "pi/2"],
    ["integrate(x/(exp(x) - 1), x, 0, inf)", "pi^2/6"],
    ["integrate(sin(x)/x, x, 0, inf)", "pi/2"],
    ["integrate(1/sqrt(1 - x^2), x, -1, 1)", "pi"],
    ["integrate(ln(abs(x - 1)), x, 0, 3)", "2*ln(2) - 3"],
    ["integrate(x^-0.95, x, 0, 1)", "20"],
    ["integrate(floor(x^2), x, 0, 2)", "5 - sqrt(2) - sqrt(3)"],
    ["integrate(integrate(exp(x + y), y, 0, 1), x, 0, 1)", "(e - 1)^2"],
    ["integrate((1 - cos(x))/x^2, x, 0, inf)", "pi/2"],
    ["integrate(1/(x*ln(x)^2), x, 2, inf)", "1/ln(2)"],
    ["integrate(cos(x^3), x, 0, inf)", "gamma(4/3)*cos(pi/6)"],
    ["integrate(floor(x)*exp(-x), x, 0, inf)", "1/(e - 1)"],
    ["integrate(exp(x)*normpdf(x), x, -inf, inf)", "sqrt(e)"],
    // Peaks where samples would not fall.
    ["integrate(1/(1 + x^2) + exp(-(x - 1e15)^2), x, 0, inf)", "pi/2 + sqrt(pi)"],
    ["integrate(exp(-(x - 1e15)^2), x, 0, inf)", "sqrt(pi)"],
    ["integrate(1/(1 + x^2) + 1e-6*exp(-(x - 5000)^2/100), x, 0, inf)", "pi/2 + 1e-5*sqrt(pi)"],
    ["integrate(ln(x) + 1e6*exp(-1e16*(x - 0.00031)^2), x, 0, 1)", "sqrt(pi)/100 - 1"],
    ["integrate(if(x > 1 and x < 1.00001, 1, 0), x, 0, 2)", "1e-5"],
    ["integrate(integrate(exp(y)*(1 + exp(-1e8*(x - 0.31)^2)), y, 0, 1), x, 0, 1)", "(e - 1)*(1 + sqrt(pi)/1e4)"],
  ])("%s is estimated as %s", (integral, closedForm) => {
    expect(answer(integral)).toMatchObject({
      result: answer(closedForm).result,
      warning: expect.stringMatching(/estimated/),
    });
  });

  test("gives many digits", () => {
    expect(answer("integrate(4/(1 + x^2), x, 0, 1)", 80).result).toBe(answer("pi", 80).result);
  });

  refusals([
    ["integrate(1/x, x, -1, 2)", /diverges near 0/],
    ["integrate(tan(x), x, 0, 2)", /diverges near 1.5708/],
    ["integrate(1/(cos(x) - x), x, 0, 2)", /diverges near 0.739085/],
    ["integrate(1 + 1e-60/x^2, x, 0, 1)", /diverges near 0/],
    ["integrate(1/sqrt(x), x, 1, inf)", /diverges towards infinity/],
    ["integrate(cos(x), x, 0, inf)", /diverge/],
    ["integrate(x*sin(x^2), x, 0, inf)", /diverges/],
    ["integrate((1e-9 + 1/x)*sin(x), x, 1, inf)", /diverges/],
    ["integrate(exp(-x) + 1e-200/(1 + x), x, 0, inf)", /diverges/],
    ["integrate(sin(ln(x))/x, x, 1, inf)", /diverge/],
    ["integrate(1/(x*ln(x)), x, 2, inf)", /may diverge/],
    ["integrate(1/(sqrt(x)*(x - 0.0005)), x, 0, 1)", /diverges near 0.0005/],
    ["integrate(sqrt(x), x, -1, 1)", /negative/],
  ]);
});

describe("solve", () => {
  test.each([
    ["solve(3x + 1 = 2, x)", 0.333333333333333],
    ["solve(x^2 = 2, x, 0, 5)", 1.4142135623731],
    ["solve((x - 1)^2*(x + 0.25)^3*x, x)", [-0.25, 0, 1]],
    ["solve((x - 1)*(x - 1 - 1e-12)*(x^2 + 1), x)", [1, 1.000000000001]],
    ["solve(1/(x - 1) = 1e12, x)", 1.000000000001],
    ["solve((x^2 - 1)/(x - 1) = 0, x)", -1],
    ["solve(x^-12*1e-130 = x^-6*1e-70, x)", [-1e-10, 1e-10]],
    ["solve(x^3 = pi, x)", 1.46459188756152],
    ["solve(tan(x) = x, x, 1, 5)", 4.49340945790906],
    ["solve(sin(x) = 1, x, 0, 10)", [1.5707963267949, 7.85398163397448]],
    ["solve(sin(x), x, 0, pi)", [0, 3.14159265358979]],
    ["solve(sin(x) = x, x)", 0],
    ["solve(exp(x) = e*x, x)", 1],
    ["solve(2^x = x^2, x)", [-0.766664695962123, 2, 4]],
    ["solve(ln(x) = -100, x)", 3.72007597602084e-44],
    ["solve(abs(x - 3) = 0, x)", 3],
    ["solve(exp(-1e12*(x - 2)^2) = exp(-1), x, 0, 5)", [1.999999, 2.000001]],
    ["solve(comb(x, 2) = 28, x, 0, 9)", 8],
    ["solve(derivative(t*exp(-t), t, x), x, 0, 9)", 1],
    ["solve(integrate(1/t, t, 1, x) = 1, x, 1, 5)", 2.71828182845905],
  ])("%s", (equation, roots) => expect(answer(equation).result).toEqual(roots));

  test("says how far it searched unless it found every root", () => {
    expect(answer("solve(sin(x) = 0.5, x)").warning).toMatch(/from -10 to 10; there may be other roots/);
    expect(answer("solve(x^5 - x = 1, x)").warning).toBeUndefined();
    expect(answer("solve(1/x + 1/(x + 1) = 1, x)").warning).toBeUndefined();
  });

  test("says where a touching root is not proved", () => {
    expect(answer("solve(cos(x - 0.3) = 1, x, 1, 9)")).toMatchObject({
      result: 6.58318530717959,
      warning: expect.stringMatching(/not proved/),
    });
  });

  refusals([
    ["solve(1/sin(x) = 0, x, 1, 4)", /No root was found for x from 1 to 4.*pole/],
    ["solve(1/(x - 2) = 0, x, 0, 3)", /no real root/],
    ["solve(x/(x - 2) = 2/(x - 2), x)", /no real root/],
    ["solve(tanh(x) = 1, x)", /No root was found/],
    ["solve(tanh(x) = 1, x, 0, 1e6)", /cannot be told apart/],
    ["solve(floor(x) = 0.5, x, 0, 2)", /No root was found/],
    ["solve(x^4 + 1e-30 = 0, x)", /no real root/],
    ["solve((x + 1)^2 = x^2 + 2x + 1, x)", /whole stretch/],
    ["solve(abs(x) = x, x)", /whole stretch/],
    ["solve(ln(-1 - x^2), x)", /logarithm/],
  ]);
});

describe("derivative", () => {
  test.each([
    ["derivative(x^x, x, 2)", "4 + 4*ln(2)"],
    ["derivative(atan(x), x, 1, 3)", "1/2"],
    ["derivative(tanh(x), x, 0, 5)", "16"],
    ["derivative(acos(x), x, 0.6)", "-1.25"],
    ["derivative(x*abs(x), x, 0)", "0"],
    ["derivative(gamma(x), x, 1)", "-0.577215664901533"],
    ["derivative(erfc(x), x, 1, 2)", "4/(e*sqrt(pi))"],
    ["derivative(norminv(x), x, 0.9)", "1/normpdf(norminv(0.9))"],
    ["derivative(norminv(x), x, 0.5)", "sqrt(2pi)"],
    ["derivative(integrate(exp(a*x), x, 0, a), a, 1)", "e + 1"],
    ["derivative(integrate(exp(-a*x), x, 0, inf), a, 2)", "-1/4"],
    ["derivative(derivative(sin(x*y), y, 2), x, 1)", "cos(2) - 2*sin(2)"],
  ])("%s is %s", (expression, closedForm) => expect(answer(expression).result).toBe(answer(closedForm).result));

  refusals([
    ["derivative(abs(x - 2), x, 2)", /kink/],
    ["derivative(max(x, 2 - x), x, 1)", /kink/],
    ["derivative(x*abs(x), x, 0, 2)", /kink/],
    ["derivative(floor(x), x, 3)", /jumps/],
    ["derivative(cbrt(x), x, 0)", /not smooth/],
    ["derivative(integrate(if(x < a, 1, 0), x, 0, 2), a, 1)", /cannot be taken through/],
    ["derivative(solve(y^3 + y = x, y), x, 2)", /cannot be taken through/],
  ]);
});

describe("sum and product", () => {
  test.each([
    ["sum(1/(k*(k + 1)), k, 1, 99)", "0.99"],
    ["sum(k, k, 5, 4)", "0"],
    ["sum(k^3, k, 1, 1e12)", "(1e12*(1e12 + 1)/2)^2"],
    ["product(1 + 1/k, k, 1, 20000)", "20001"],
    ["sum(1/k^2, k, 1, inf)", "pi^2/6"],
    ["sum((-1)^k/(2k + 1), k, 0, inf)", "pi/4"],
    ["sum(60^k/k!, k, 0, inf)", "exp(60)"],
    ["sum((-30)^k/k!, k, 0, inf)", "exp(-30)"],
    ["sum(ln(k)/k^2, k, 1, inf)", "0.937548254315844"],
    ["sum(0.5^k, k, 1e9, inf)", "2*0.5^1e9"],
    ["sum(0.9999999^k, k, 0, inf)", "1e7"],
    ["sum(sin(k)/k, k, 1, inf)", "(pi - 1)/2"],
    ["sum((k mod 2)/k^2, k, 1, inf)", "pi^2/8"],
    ["sum(0.5^k + exp(-(k - 1000)^2/100), k, 0, inf)", "2 + 10*sqrt(pi)"],
    ["sum((-1)^k/k + 1e-6*exp(-(k - 5000)^2/100), k, 1, inf)", "1e-5*sqrt(pi) - ln(2)"],
    ["sum(poissonpdf(k, 3) + poissonpdf(k, 2000), k, 0, inf)", "2"],
    ["sum(sum(1/j, j, 1, k)/2^k, k, 1, inf)", "ln(4)"],
    ["product(4k^2/(4k^2 - 1), k, 1, inf)", "pi/2"],
  ])("%s is %s", (expression, closedForm) => expect(answer(expression).result).toBe(answer(closedForm).result));

  refusals([
    ["sum(1/k, k, 1, inf)", /diverges/],
    ["sum((-1)^k, k, 0, inf)", /diverges/],
    ["sum((-1)^k*(1e-6 + 1/k), k, 1, inf)", /diverges/],
    ["sum(1/2^k + 1e-40, k, 1, inf)", /diverges/],
    ["sum(1/k^2 + 1e-12/k, k, 1, inf)", /diverges/],
    ["sum(1/k, k, 1, 1e15)", /too long/],
  ]);
});
