// Names from JavaScript and Python. Most mean what ours do, and those that do not are declared here.
import { domainError } from "../errors.ts";
import {
  add,
  divide,
  floor,
  HALF,
  integer,
  isSame,
  ln,
  log,
  mod,
  multiply,
  ONE,
  parseDecimal,
  power,
  type Real,
  sqrt,
  subtract,
  TWO,
  trunc,
} from "../number/index.ts";
import { type Builtin, builtin } from "./builtin.ts";
import { applyOperator } from "./operators.ts";
import { anyItem, anything, flatten, list, optional, real, realList, reals, wholeBetween } from "./parameters.ts";
import { placeCount } from "./rounding.ts";
import { weightedMean } from "./statistics.ts";
import { percentileOf } from "./statistics-order.ts";
import { meanOf, varianceOf } from "./statistics-spread.ts";
import { isList } from "./value.ts";

const LIBRARY = /^(?:(?:math|np|numpy|statistics|linalg|scipy|stats|special|sympy|sp|mpmath|npf)\.)+/i;

/** np.linalg.det is det. */
export function withoutLibrary(name: string): string {
  return name.includes(".") ? name.replace(LIBRARY, "") : name;
}

function roundToEven(x: Real): Real {
  const up = floor(add(x, HALF));
  return isSame(up, add(x, HALF)) ? subtract(up, mod(up, TWO)) : up;
}

function readDecimal(written: string): Real {
  const value = parseDecimal(written.trim());
  if (!value) throw domainError(`"${written.slice(0, 40)}" is not a number.`);
  return value;
}

function numpySpread(name: string, help: string, finish: (variance: Real) => Real, result: string): Builtin {
  return builtin({
    name: `np.${name}`,
    parameters: { values: anything, ddof: optional(wholeBetween(0, 1), 0) },
    help: `${help} of a population, or of a sample with ddof=1.`,
    example: [`np.${name}([2, 4, 4, 4, 5, 5, 7, 9])`, result],
    evaluate: ({ values, ddof }) => finish(varianceOf(reals.read([values], "values"), ddof)),
  });
}

export const libraryBuiltins: readonly Builtin[] = [
  builtin({
    name: "math.log",
    aliases: ["np.log", "sympy.log", "sp.log", "mpmath.log"],
    parameters: { x: real, base: optional(real) },
    help: "The natural logarithm, unless a base is given.",
    example: ["Math.log(Math.E)", "1"],
    evaluate: ({ x, base }) => (base ? log(x, base) : ln(x)),
  }),
  builtin({
    name: "math.round",
    parameters: { x: real },
    help: "Rounds a tie upwards, as JavaScript does.",
    example: ["Math.round(-2.5)", "-2"],
    evaluate: ({ x }) => floor(add(x, HALF)),
  }),
  builtin({
    name: "np.round",
    aliases: ["np.around", "rint", "round_even"],
    parameters: { x: real, decimals: placeCount },
    help: "Rounds a tie to the even digit, as NumPy and banks do.",
    example: ["np.round(2.5)", "2"],
    evaluate({ x, decimals }) {
      const scale = power(integer(10), integer(decimals));
      return divide(roundToEven(multiply(x, scale)), scale);
    },
  }),
  builtin({
    name: "fmod",
    aliases: ["rem"],
    parameters: { a: real, b: real },
    help: "The remainder with the sign of a, as in C and JavaScript.",
    example: ["math.fmod(-7, 3)", "-1"],
    evaluate: ({ a, b }) => subtract(a, multiply(b, trunc(divide(a, b)))),
  }),
  builtin({
    name: "math.remainder",
    parameters: { a: real, b: real },
    help: "What is left after taking the nearest multiple of b.",
    example: ["math.remainder(8, 3)", "-1"],
    evaluate: ({ a, b }) => subtract(a, multiply(b, roundToEven(divide(a, b)))),
  }),
  builtin({
    name: "print",
    aliases: ["evalf", "console.log"],
    parameters: { value: anything },
    help: "The value itself.",
    example: ["import math; print(math.sqrt(16))", "4"],
    evaluate: ({ value }) => value,
  }),
  builtin({
    name: "float",
    aliases: ["decimal", "decimal.decimal", "number", "parsefloat"],
    parameters: { x: anyItem },
    help: "The number itself, which may be in quotes.",
    example: ['Decimal("0.1") + Decimal("0.2")', "0.3"],
    evaluate: ({ x }) => (typeof x === "string" ? readDecimal(x) : x),
  }),
  builtin({
    name: "fraction",
    aliases: ["fractions.fraction", "rational"],
    parameters: { numerator: real, denominator: optional(real, ONE) },
    help: "numerator / denominator.",
    example: ["Fraction(1, 3) + Fraction(1, 6)", "0.5"],
    evaluate: ({ numerator, denominator }) => divide(numerator, denominator),
  }),
  builtin({
    name: "np.average",
    parameters: { values: anything, weights: optional(realList) },
    help: "The mean, weighted if weights are given.",
    example: ["np.average([80, 90], weights=[3, 2])", "84"],
    evaluate: ({ values, weights }) =>
      weights ? weightedMean(flatten([values]), weights) : meanOf(reals.read([values], "values")),
  }),
  builtin({
    name: "np.diff",
    parameters: { values: list },
    help: "Each value minus the one before it.",
    example: ["np.diff([1, 4, 9])", "[3, 5]"],
    evaluate: ({ values }) => {
      if (values.some(isList)) throw domainError("np.diff() takes one list, and no matrix.");
      return applyOperator("-", values.slice(1), values.slice(0, -1));
    },
  }),
  numpySpread("std", "The standard deviation", sqrt, "2"),
  numpySpread("var", "The variance", (variance) => variance, "4"),
  builtin({
    name: "np.percentile",
    parameters: { values: anything, q: real },
    help: "As percentile, but q may be below 1.",
    example: ["np.percentile([0, 1000], 0.5)", "5"],
    evaluate: ({ values, q }) => percentileOf(values, q),
  }),
];
