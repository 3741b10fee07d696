import { domainError, MathError } from "../errors.ts";
import {
  abs,
  ceil,
  compare,
  divide,
  floor,
  integer,
  isZero,
  log,
  MAX_DIGITS,
  mod,
  multiply,
  power,
  type Real,
  round,
  sign,
  toBigInt,
  trunc,
} from "../number/index.ts";
import type { Measure } from "../units/quantity.ts";
import { readNumeral } from "./bits.ts";
import { type Builtin, builtin } from "./builtin.ts";
import { inOneUnit } from "./like-values.ts";
import { onMagnitude } from "./operators.ts";
import { anyItem, asReal, measure, optional, real, wholeBetween } from "./parameters.ts";
import { isReal } from "./value.ts";

type Rounding = (x: Real) => Real;

const TEN = integer(10);

export const placeCount = optional(wholeBetween(-MAX_DIGITS, MAX_DIGITS), 0);

function toPlaces(x: Measure, places: number, rounding: Rounding): Measure {
  const scale = power(TEN, integer(places));
  return onMagnitude(x, (magnitude) => divide(rounding(multiply(magnitude, scale)), scale));
}

function toMultiple(x: Measure, multiple: Measure, name: string, rounding: Rounding): Measure {
  return inOneUnit([x, multiple], name, ([number = TEN, step = TEN]) => {
    if (sign(step) <= 0) throw domainError(`The multiple in ${name}() must be above 0.`);
    return multiply(step, rounding(divide(number, step)));
  });
}

function awayFromZero(x: Real): Real {
  return sign(x) < 0 ? floor(x) : ceil(x);
}

/** A spreadsheet reads the 2 of floor(3.789, 2) as a multiple, and other programs as decimal places. */
function stepwise(
  name: string,
  aliases: readonly string[],
  rounding: Rounding,
  byPlaces: string,
  help: string,
  result: string,
): Builtin {
  return builtin({
    name,
    aliases,
    parameters: { x: measure, multiple: optional(measure) },
    help,
    example: [`${name}(1234, 100)`, result],
    evaluate({ x, multiple }) {
      if (!multiple) return onMagnitude(x, rounding);
      const n = isReal(multiple) ? toBigInt(multiple) : undefined;
      if (n !== undefined && n < 10n && (n <= 0n || !isReal(x) || toBigInt(x) === undefined)) {
        const message = `The ${n} could be decimal places or a multiple. Write ${byPlaces}(x, ${n}) or ${name}(x / ${n}) * ${n}.`;
        throw new MathError("ambiguous", message);
      }
      return toMultiple(x, multiple, name, rounding);
    },
  });
}

function toFigures(x: Real, figures: number): Real {
  if (isZero(x)) return x;
  const exponent = toBigInt(floor(log(abs(x), TEN))) ?? 0n;
  const scale = power(TEN, integer(BigInt(figures - 1) - exponent));
  return divide(round(multiply(x, scale)), scale);
}

export const roundingBuiltins: readonly Builtin[] = [
  builtin({
    name: "round",
    aliases: ["四捨五入"],
    parameters: { x: measure, places: placeCount },
    help: "Rounds to decimal places (negative for tens, hundreds, …), with ties away from zero.",
    example: ["round(2.675, 2)", "2.68"],
    evaluate: ({ x, places }) => onMagnitude(x, (magnitude) => round(magnitude, places)),
  }),
  stepwise("floor", ["floor.math"], floor, "rounddown", "The whole number, or the multiple, at or below x.", "1200"),
  stepwise(
    "ceil",
    ["ceiling", "ceiling.math"],
    ceil,
    "roundup",
    "The whole number, or the multiple, at or above x.",
    "1300",
  ),
  builtin({
    name: "trunc",
    aliases: ["rounddown", "truncate", "fix", "切り捨て", "切捨て"],
    parameters: { x: measure, places: placeCount },
    help: "Rounds towards zero.",
    example: ["trunc(-3.789, 2)", "-3.78"],
    evaluate: ({ x, places }) => toPlaces(x, places, trunc),
  }),
  builtin({
    name: "roundup",
    aliases: ["切り上げ", "切上げ"],
    parameters: { x: measure, places: placeCount },
    help: "Rounds away from zero.",
    example: ["roundup(1234, -2)", "1300"],
    evaluate: ({ x, places }) => toPlaces(x, places, awayFromZero),
  }),
  builtin({
    name: "mround",
    parameters: { x: measure, multiple: measure },
    help: "The nearest multiple.",
    example: ["mround(7.38, 0.05)", "7.4"],
    evaluate: ({ x, multiple }) => toMultiple(x, multiple, "mround", (count) => round(count)),
  }),
  builtin({
    name: "sigfig",
    aliases: ["signif", "sigfigs"],
    parameters: { x: measure, figures: wholeBetween(1, MAX_DIGITS) },
    help: "Rounds to significant figures.",
    example: ["sigfig(1234.5, 3)", "1230"],
    evaluate: ({ x, figures }) => onMagnitude(x, (magnitude) => toFigures(magnitude, figures)),
  }),
  builtin({
    name: "int",
    parameters: { x: anyItem, base: optional(wholeBetween(2, 36)) },
    help: "The whole part of a number that is not negative, or the number that digits in a base stand for.",
    example: ['int("ff", 16)', "255"],
    evaluate({ x, base }) {
      if (typeof x === "string") return readNumeral(x, base ?? 10);
      if (base) throw domainError('With a base, put the digits in quotes: int("1010", 2).');
      const number = asReal(x, "x in int()");
      if (compare(floor(number), trunc(number)) === 0) return floor(number);
      throw new MathError(
        "ambiguous",
        "Below zero, int() rounds down in a spreadsheet and up in Python. Write floor(x) or trunc(x).",
      );
    },
  }),
  builtin({
    name: "quotient",
    parameters: { a: real, b: real },
    help: "The whole part of a / b.",
    example: ["quotient(17, 5)", "3"],
    evaluate: ({ a, b }) => trunc(divide(a, b)),
  }),
  builtin({
    name: "divmod",
    parameters: { a: real, b: real },
    help: "[a // b, a mod b].",
    example: ["divmod(17, 5)", "[3, 2]"],
    evaluate: ({ a, b }) => [floor(divide(a, b)), mod(a, b)],
  }),
];
