// Names from JavaScript and Python. Most mean what ours do, and those that do not are declared here.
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
  power,
  type Real,
  sqrt,
  subtract,
  TWO,
  trunc,
} from "../number/index.ts";
import { type Builtin, builtin } from "./builtin.ts";
import { anything, optional, real, reals, wholeBetween } from "./parameters.ts";
import { placeCount } from "./rounding.ts";
import { percentileOf } from "./statistics-order.ts";
import { varianceOf } from "./statistics-spread.ts";

const LIBRARY = /^(?:(?:math|np|numpy|statistics|linalg|scipy|stats|special|sympy|sp|mpmath|npf)\.)+/i;

/** np.linalg.det is det. */
export function withoutLibrary(name: string): string {
  return name.includes(".") ? name.replace(LIBRARY, "") : name;
}

function roundToEven(x: Real): Real {
  const up = floor(add(x, HALF));
  return isSame(up, add(x, HALF)) ? subtract(up, mod(up, TWO)) : up;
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
    aliases: ["float", "evalf"],
    parameters: { value: anything },
    help: "The value itself.",
    example: ["import math; print(math.sqrt(16))", "4"],
    evaluate: ({ value }) => value,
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
