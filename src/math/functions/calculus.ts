import { derivative } from "../calculus/derivative.ts";
import { infiniteSum } from "../calculus/infinite-series.ts";
import { integrate } from "../calculus/integrate.ts";
import { productOver, sumOver } from "../calculus/series.ts";
import { domainError } from "../errors.ts";
import { exp, ln, MAX_DIGITS } from "../number/index.ts";
import { type Builtin, builtin, type Context } from "./builtin.ts";
import { solveEquation } from "./calculus-solve.ts";
import { asWhole, formula, type Limit, limit, optional, real, variable, whole, wholeBetween } from "./parameters.ts";

/** The value's radius already holds the estimated error, so it limits the digits itself. */
function markEstimated(context: Context): void {
  context.estimated(MAX_DIGITS);
  context.warn("These digits are estimated, not proved: they are those on which successive refinements agree.");
}

/** Undefined for inf. */
function lastIndex(to: Limit, name: string): bigint | undefined {
  if (to === "-inf") throw domainError(`A ${name} runs upwards, so it cannot end at -inf.`);
  return to === "inf" ? undefined : asWhole(to, `to in ${name}()`);
}

export const calculusBuiltins: readonly Builtin[] = [
  builtin({
    name: "sum",
    aliases: ["summation", "nsum"],
    parameters: { term: formula, k: variable, from: whole, to: limit },
    help: "Sum of the term for each whole k from `from` to `to`. A sum to inf is estimated.",
    example: ["sum(k^2, k, 1, 10)", "385"],
    evaluate({ term, from, to }, context) {
      const last = lastIndex(to, "sum");
      if (last !== undefined) return sumOver(term, from, last);
      markEstimated(context);
      return infiniteSum(term, from);
    },
  }),
  builtin({
    name: "product",
    parameters: { term: formula, k: variable, from: whole, to: limit },
    help: "Product of the term for each whole k from `from` to `to`. One to inf needs positive terms, and is estimated.",
    example: ["product(1 + 1/k, k, 1, 9)", "10"],
    evaluate({ term, from, to }, context) {
      const last = lastIndex(to, "product");
      if (last !== undefined) return productOver(term, from, last);
      markEstimated(context);
      return exp(infiniteSum((k) => ln(term(k)), from));
    },
  }),
  builtin({
    name: "solve",
    aliases: ["nsolve", "findroot", "roots"],
    parameters: { equation: formula, x: variable, lo: optional(limit), hi: optional(limit) },
    help:
      "Real roots of an equation in one unknown: one as a number, several as a rising list. " +
      "With no range it finds all roots of a polynomial or a ratio of two, and otherwise says how far it searched.",
    example: ["solve(x^2 - 5x + 6 = 0, x)", "[2, 3]"],
    evaluate: solveEquation,
  }),
  builtin({
    name: "integrate",
    aliases: ["integral", "quad", "nintegrate"],
    parameters: { f: formula, x: variable, a: limit, b: limit },
    help: "Definite integral from a to b. With inf, a jump or an unbounded integrand, the digits are estimated.",
    example: ["integrate(x^2, x, 0, 3)", "9"],
    evaluate({ f, a, b }, context) {
      const { value, isProved } = integrate(f, a, b);
      if (!isProved) markEstimated(context);
      return value;
    },
  }),
  builtin({
    name: "derivative",
    aliases: ["diff", "deriv", "nderiv"],
    parameters: { f: formula, x: variable, at: real, order: optional(wholeBetween(0, 200), 1) },
    help: "Value of the derivative at a point; `order` gives the second and higher ones.",
    example: ["derivative(x^3, x, 2)", "12"],
    evaluate: ({ f, at, order }) => derivative(f, at, order),
  }),
];
