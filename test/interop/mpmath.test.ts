// Functions, distributions, finance and calculus on seeded random arguments, to 30 digits against mpmath.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { seededRandom } from "../../bench/support/measure.ts";
import { calculate } from "../../src/math/calculate.ts";

const RUNS = Number(process.env.SANGI_TEST_RUNS ?? 8);
const random = seededRandom(20_270);

const between = (low: number, high: number) => Number((low + (high - low) * random()).toPrecision(4));
const whole = (low: number, high: number) => Math.round(between(low, high));
/** Evenly spread over the orders of magnitude. */
const scaled = (low: number, high: number) => Number((low * (high / low) ** random()).toPrecision(4));
const pick = <T>(...items: T[]) => items[Math.floor(random() * items.length)];
const signed = (x: number) => pick(x, -x);
const share = () => pick(`${between(0.01, 0.99)}`, `${scaled(1e-30, 0.01)}`, `1 - ${scaled(1e-12, 0.01)}`);
const kind = () => pick("pdf", "cdf", "sf");
const loan = () => `${scaled(1e-4, 0.2)}, ${whole(2, 400)}, ${whole(1000, 9000)}, ${whole(-500, 0)}, ${pick(0, 1)}`;
const smooth = () =>
  pick(
    `exp(-${between(0.1, 3)}*x^2)*cos(${between(1, 9)}*x)`,
    `ln(${between(1, 5)} + x^2)/(2 + sin(x))`,
    `sqrt(${between(1, 5)} + x^3)*atan(x)`,
    `x^x*erf(x/${between(1, 5)})`,
    `gamma(x + ${between(0.5, 2)})`,
  );

const flows = () => [whole(-3000, -500), ...Array.from({ length: whole(3, 20) }, () => whole(100, 900))].join(", ");

const FAMILIES: Record<string, () => string> = {
  elementary: () =>
    `${pick("sin", "cos", "tan", "atan", "exp", "sinh", "tanh", "asinh")}(${signed(scaled(1e-20, 1e9))})`,
  "logarithms and powers": () => `ln(${scaled(1e-50, 1e50)}) + ${scaled(0.01, 100)}^${between(-9, 9)}`,
  special: () => `${pick("gamma", "erf", "erfc")}(${signed(scaled(1e-9, 300))} + 1e-7)`,
  "far tails": () =>
    pick(
      `normsf(${scaled(40, 1e5)})`,
      `tcdf(${-scaled(1e3, 1e40)}, ${scaled(1, 100)})`,
      `chi2sf(${scaled(1e3, 1e7)}, ${scaled(1, 100)})`,
      `fsf(${scaled(1e3, 1e30)}, ${scaled(1, 50)}, ${scaled(1, 50)})`,
      `poissoncdf(${whole(0, 50)}, ${scaled(1e3, 1e7)})`,
      `binomcdf(${whole(0, 50)}, ${whole(1e4, 1e7)}, ${between(0.1, 0.9)})`,
    ),
  "discrete quantile": () =>
    pick(
      `binominv(${between(0.01, 0.99)}, ${whole(5, 80)}, ${between(0.1, 0.9)})`,
      `poissoninv(${between(0.01, 0.99)}, ${scaled(0.5, 40)})`,
    ),
  normal: () => `norm${kind()}(${signed(scaled(0.01, 500))})`,
  "normal quantile": () => `norminv(${share()})`,
  t: () => `t${kind()}(${signed(scaled(0.01, 100))}, ${scaled(0.5, 2000)})`,
  "t quantile": () => `tinv(${share()}, ${scaled(1, 100)})`,
  "chi-squared": () => `chi2${kind()}(${scaled(0.01, 3000)}, ${scaled(0.5, 2000)})`,
  "chi-squared quantile": () => `chi2inv(${share()}, ${scaled(1, 500)})`,
  F: () => `f${kind()}(${scaled(0.01, 100)}, ${scaled(1, 300)}, ${scaled(1, 300)})`,
  "F quantile": () => `finv(${share()}, ${scaled(1, 50)}, ${scaled(1, 50)})`,
  binomial: () => `binom${kind()}(${whole(0, 150)}, ${whole(151, 900)}, ${between(0.01, 0.99)})`,
  Poisson: () => `poisson${kind()}(${whole(0, 200)}, ${scaled(0.01, 500)})`,
  annuities: () => `${pick("pmt", "pv", "fv")}(${loan()})`,
  "parts of a payment": () => `${pick("ipmt", "ppmt")}(${loan().replace(",", `, ${pick(1, 2)},`)})`,
  rate: () => `rate(${whole(5, 400)}, ${whole(-300, -20)}, ${whole(500, 3000)})`,
  nper: () => `nper(${scaled(1e-4, 0.01)}, ${whole(-300, -100)}, ${whole(500, 5000)})`,
  npv: () => `npv(${scaled(1e-4, 0.5)}, [${flows()}])`,
  irr: () => `irr([${flows()}])`,
  "polynomial root": () => `solve(x^7 + ${between(0, 9)}*x^3 + ${between(0, 9)}*x - ${scaled(1e-3, 1e9)}, x, 0, 40)`,
  solve: () => `solve(x*exp(x/${between(1, 5)}) + sin(x)/2 - ${between(1, 50)}, x, 0, 40)`,
  derivative: () => `derivative(${smooth()}, x, ${between(0.2, 3)}, ${whole(1, 4)})`,
  integral: () => `integrate(${smooth()}, x, ${between(0.5, 1)}, ${between(1.1, 4)})`,
  "improper integral": () => `integrate(exp(-${between(0.5, 3)}*x)*ln(x)/(${between(1, 4)} + x), x, 0, inf)`,
  "swinging integral": () => `integrate(x*sin(x)/(${between(0.5, 4)} + x^2), x, 0, inf)`,
  series: () => `sum(${pick("1", "(-1)^k")}/(k^2 + ${between(0.5, 9)}*k), k, 1, inf)`,
};

/** "-1.2345e-7" rounded to `count` digits, as its digits and the power of ten of the first. */
function rounded(text: string, count: number): string {
  const [mantissa, power = "0"] = text.split("e");
  const [before, after = ""] = mantissa.replace("-", "").split(".");
  const digits = (before + after).replace(/^0+/, "");
  if (digits === "") return "0";
  const kept = String((BigInt(digits.padEnd(count + 1, "0").slice(0, count + 1)) + 5n) / 10n);
  const first = Number(power) + digits.length - after.length + kept.length - count;
  return `${text.startsWith("-") ? "-" : ""}${kept.replace(/0+$/, "")}e${first}`;
}

test.each(Object.entries(FAMILIES))("%s", { timeout: 20_000 * RUNS }, (_name, make) => {
  const expressions = Array.from({ length: RUNS }, make);
  const oracle = fileURLToPath(new URL("mpmath_oracle.py", import.meta.url));
  const truths = execFileSync("/usr/bin/python3", [oracle], { input: expressions.join("\n"), encoding: "utf8" }).split(
    "\n",
  );
  expressions.forEach((expression, index) => {
    const { result } = calculate(expression, { digits: 30, timeLimitMs: 60_000 }).answer;
    expect(rounded(String(result), 30), expression).toBe(rounded(truths[index], 30));
  });
});
