import { binomial, discreteQuantile, poisson } from "../calculus/discrete-distributions.ts";
import { floor } from "../number/index.ts";
import { type Builtin, builtin, type Parameter } from "./builtin.ts";
import { asReal, asWhole, whole } from "./parameters.ts";
import { count, innerProbability, nonNegative, probability } from "./parameters-restricted.ts";

/** P(X ≤ 2.5) is P(X ≤ 2). */
const roundedDown: Parameter<bigint, "item"> = {
  manner: "item",
  read: (value, subject) => asWhole(floor(asReal(value, subject)), subject),
};

export const discreteDistributionBuiltins: readonly Builtin[] = [
  builtin({
    name: "binompdf",
    aliases: ["binompmf", "binom.pmf", "dbinom"],
    parameters: { k: whole, n: count, p: probability },
    help: "Chance of exactly k successes in n trials of chance p.",
    example: ["binompdf(3, 10, 0.5)", "0.1171875"],
    evaluate: ({ k, n, p }) => binomial(n, p).mass(k),
  }),
  builtin({
    name: "binomcdf",
    aliases: ["binom.cdf", "pbinom"],
    parameters: { k: roundedDown, n: count, p: probability },
    help: "Chance of at most k successes in n trials of chance p.",
    example: ["binomcdf(3, 10, 0.5)", "0.171875"],
    evaluate: ({ k, n, p }) => binomial(n, p).tail("lower", k),
  }),
  builtin({
    name: "binomsf",
    aliases: ["binom.sf"],
    parameters: { k: roundedDown, n: count, p: probability },
    help: "Chance of more than k successes in n trials of chance p.",
    example: ["binomsf(3, 10, 0.5)", "0.828125"],
    evaluate: ({ k, n, p }) => binomial(n, p).tail("upper", k),
  }),
  builtin({
    name: "binominv",
    aliases: ["binom.ppf", "qbinom"],
    parameters: { q: innerProbability, n: count, p: probability },
    help: "The least k with binomcdf(k, n, p) ≥ q.",
    example: ["binominv(0.9, 10, 0.5)", "7"],
    evaluate: ({ q, n, p }) => discreteQuantile(binomial(n, p), q),
  }),
  builtin({
    name: "poissonpdf",
    aliases: ["poissonpmf", "poisson.pmf", "dpois"],
    parameters: { k: whole, lambda: nonNegative },
    help: "Chance of exactly k events where lambda are expected.",
    example: ["poissonpdf(2, 3)", "0.224041807655388"],
    evaluate: ({ k, lambda }) => poisson(lambda).mass(k),
  }),
  builtin({
    name: "poissoncdf",
    aliases: ["poisson.cdf", "ppois"],
    parameters: { k: roundedDown, lambda: nonNegative },
    help: "Chance of at most k events where lambda are expected.",
    example: ["poissoncdf(2, 3)", "0.423190081126844"],
    evaluate: ({ k, lambda }) => poisson(lambda).tail("lower", k),
  }),
  builtin({
    name: "poissonsf",
    aliases: ["poisson.sf"],
    parameters: { k: roundedDown, lambda: nonNegative },
    help: "Chance of more than k events where lambda are expected.",
    example: ["poissonsf(2, 3)", "0.576809918873156"],
    evaluate: ({ k, lambda }) => poisson(lambda).tail("upper", k),
  }),
  builtin({
    name: "poissoninv",
    aliases: ["poisson.ppf", "qpois"],
    parameters: { q: innerProbability, lambda: nonNegative },
    help: "The least k with poissoncdf(k, lambda) ≥ q.",
    example: ["poissoninv(0.9, 3)", "5"],
    evaluate: ({ q, lambda }) => discreteQuantile(poisson(lambda), q),
  }),
];
