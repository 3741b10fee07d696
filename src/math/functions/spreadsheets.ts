// Functions that spreadsheets and graphing calculators arrange in their own way.
import { type Continuous, chiSquared, fisher, normal, student } from "../calculus/continuous-distributions.ts";
import { binomial, poisson } from "../calculus/discrete-distributions.ts";
import { domainError, MathError } from "../errors.ts";
import {
  compare,
  divide,
  HALF,
  isZero,
  multiply,
  negate,
  ONE,
  type Real,
  subtract,
  TWO,
  ZERO,
} from "../number/index.ts";
import { convert } from "../units/convert.ts";
import { findUnit } from "../units/lookup.ts";
import { quantity } from "../units/quantity.ts";
import type { Unit } from "../units/unit.ts";
import { type Builtin, builtin, type Parameter } from "./builtin.ts";
import { sorted } from "./lists.ts";
import { asReal, flatten, list, optional, real, text, whole, wholeBetween } from "./parameters.ts";
import { count, innerProbability, nonNegative, positive, probability } from "./parameters-restricted.ts";

const cumulative: Parameter<boolean, "item"> = {
  manner: "item",
  read: (value, subject) => !isZero(asReal(value, subject)),
};

const unit: Parameter<Unit, "item"> = {
  manner: "item",
  read(value, subject) {
    const name = text.read(value, subject);
    const found = findUnit(name);
    if (found) return found;
    throw new MathError("unknown_unit", `${name.slice(0, 60)} is not the name of one unit. Write 5 km/h to m/s.`);
  },
};

function densityOrTail(distribution: Continuous, x: Real, isCumulative: boolean): Real {
  return isCumulative ? distribution.tail("lower", x) : distribution.density(x);
}

function ranked(name: string, help: string, result: string, index: (k: number) => number): Builtin {
  return builtin({
    name,
    parameters: { values: list, k: wholeBetween(1, Number.MAX_SAFE_INTEGER) },
    help,
    example: [`${name}([10, 40, 20, 30], 2)`, result],
    evaluate({ values, k }) {
      const item = sorted(flatten(values)).at(index(k));
      if (item === undefined) throw domainError(`k in ${name}() must not be above the number of values.`);
      return item;
    },
  });
}

export const spreadsheetBuiltins: readonly Builtin[] = [
  ranked("large", "The kth greatest value.", "30", (k) => -k),
  ranked("small", "The kth least value.", "20", (k) => k - 1),
  builtin({
    name: "convert",
    parameters: { x: real, from: unit, to: unit },
    help: "x of one unit, in another.",
    example: ['convert(1, "mi", "km")', "1.609344 km"],
    evaluate({ x, from, to }, context) {
      const converted = convert(quantity(x, from), to);
      for (const note of [...from.notes, ...converted.unit.notes]) context.warn(note);
      return converted;
    },
  }),
  builtin({
    name: "sln",
    parameters: { cost: real, salvage: real, life: positive },
    help: "Straight-line depreciation for one period.",
    example: ["sln(1000, 100, 5)", "180"],
    evaluate: ({ cost, salvage, life }) => divide(subtract(cost, salvage), life),
  }),
  builtin({
    name: "norm.dist",
    aliases: ["normdist"],
    parameters: { x: real, mu: real, sigma: positive, cumulative },
    help: "normcdf if cumulative, else normpdf.",
    example: ["NORM.DIST(130, 100, 15, TRUE)", "0.977249868051821"],
    evaluate: ({ x, mu, sigma, cumulative }) => densityOrTail(normal(mu, sigma), x, cumulative),
  }),
  builtin({
    name: "norm.s.dist",
    parameters: { z: real, cumulative },
    help: "norm.dist with mu 0 and sigma 1.",
    example: ["NORM.S.DIST(2, TRUE)", "0.977249868051821"],
    evaluate: ({ z, cumulative }) => densityOrTail(normal(ZERO, ONE), z, cumulative),
  }),
  builtin({
    name: "normalcdf",
    parameters: { lower: real, upper: real, mu: optional(real, ZERO), sigma: optional(positive, ONE) },
    help: "P(lower ≤ X ≤ upper) for the normal distribution.",
    example: ["normalcdf(85, 115, 100, 15)", "0.682689492137086"],
    evaluate({ lower, upper, mu, sigma }) {
      if (compare(lower, upper) > 0)
        throw domainError("normalcdf() takes the lower end first. For P(X ≤ x), write normcdf(x, mu, sigma).");
      const { tail } = normal(mu, sigma);
      // The nearer tail, so that two values close to 1 are not subtracted.
      if (compare(lower, mu) > 0) return subtract(tail("upper", lower), tail("upper", upper));
      return subtract(tail("lower", upper), tail("lower", lower));
    },
  }),
  builtin({
    name: "t.dist",
    parameters: { x: real, df: positive, cumulative },
    help: "tcdf if cumulative, else tpdf.",
    example: ["T.DIST(2, 10, TRUE)", "0.96330598261463"],
    evaluate: ({ x, df, cumulative }) => densityOrTail(student(df), x, cumulative),
  }),
  builtin({
    name: "t.dist_2t",
    parameters: { x: nonNegative, df: positive },
    help: "P(|X| > x) for Student's t distribution; also T.DIST.2T.",
    example: ["T.DIST.2T(2, 10)", "0.0733880347707404"],
    evaluate: ({ x, df }) => multiply(TWO, student(df).tail("upper", x)),
  }),
  builtin({
    name: "t.inv_2t",
    parameters: { p: innerProbability, df: positive },
    help: "The x with P(|X| > x) = p; also T.INV.2T.",
    example: ["T.INV.2T(0.05, 10)", "2.22813885198627"],
    evaluate: ({ p, df }) => negate(student(df).quantile(multiply(HALF, p))),
  }),
  builtin({
    name: "chisq.dist",
    parameters: { x: real, df: positive, cumulative },
    help: "chi2cdf if cumulative, else chi2pdf.",
    example: ["CHISQ.DIST(7.8, 3, TRUE)", "0.949668902140147"],
    evaluate: ({ x, df, cumulative }) => densityOrTail(chiSquared(df), x, cumulative),
  }),
  builtin({
    name: "chisq.inv.rt",
    aliases: ["chiinv"],
    parameters: { p: innerProbability, df: positive },
    help: "The x with chi2sf(x) = p: the right-tail quantile.",
    example: ["CHISQ.INV.RT(0.05, 3)", "7.81472790325118"],
    evaluate: ({ p, df }) => chiSquared(df).quantile(subtract(ONE, p)),
  }),
  builtin({
    name: "f.inv.rt",
    parameters: { p: innerProbability, df1: positive, df2: positive },
    help: "The x with fsf(x) = p: the right-tail quantile.",
    example: ["F.INV.RT(0.05, 3, 10)", "3.70826481904684"],
    evaluate: ({ p, df1, df2 }) => fisher(df1, df2).quantile(subtract(ONE, p)),
  }),
  builtin({
    name: "binom.dist",
    aliases: ["binomdist"],
    parameters: { k: whole, n: count, p: probability, cumulative },
    help: "binomcdf if cumulative, else binompdf.",
    example: ["BINOM.DIST(3, 10, 0.5, FALSE)", "0.1171875"],
    evaluate: ({ k, n, p, cumulative }) => (cumulative ? binomial(n, p).tail("lower", k) : binomial(n, p).mass(k)),
  }),
  builtin({
    name: "poisson.dist",
    parameters: { k: whole, lambda: nonNegative, cumulative },
    help: "poissoncdf if cumulative, else poissonpdf.",
    example: ["POISSON.DIST(2, 3, TRUE)", "0.423190081126844"],
    evaluate: ({ k, lambda, cumulative }) => (cumulative ? poisson(lambda).tail("lower", k) : poisson(lambda).mass(k)),
  }),
];
