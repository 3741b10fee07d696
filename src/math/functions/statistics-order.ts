// Statistics of position. They select and do not sort, so that a million values take linear time.
import { charge } from "../budget.ts";
import { domainError, MathError } from "../errors.ts";
import {
  add,
  compare,
  divide,
  floor,
  HALF,
  integer,
  isZero,
  multiply,
  ONE,
  print,
  type Real,
  rational,
  sign,
  subtract,
  toBigInt,
} from "../number/index.ts";
import type { Measure } from "../units/quantity.ts";
import { type Builtin, builtin } from "./builtin.ts";
import { inOneUnit } from "./like-values.ts";
import { applyOperator } from "./operators.ts";
import { flatten, items, list, real, wholeBetween } from "./parameters.ts";
import type { Value } from "./value.ts";

const HUNDRED = integer(100);
const QUARTILE_METHOD =
  "Quartiles are interpolated, as in spreadsheets and NumPy; schools often take the median of each half.";
/** Pivots taken at the golden section are defeated by no ordinary pattern in the data. */
const PIVOT_POSITION = 0.381966;

/** The value that sorting would put at `index`. */
function select(values: readonly Real[], index: number): Real {
  let [rest, position] = [values, index];
  for (;;) {
    charge(100 * rest.length);
    const pivot = rest[Math.floor(rest.length * PIVOT_POSITION)] as Real;
    const [below, above]: [Real[], Real[]] = [[], []];
    for (const value of rest) {
      const side = value === pivot ? 0 : compare(value, pivot);
      if (side !== 0) (side < 0 ? below : above).push(value);
    }
    const upToPivot = rest.length - above.length;
    if (position < below.length) rest = below;
    else if (position < upToPivot) return pivot;
    else [rest, position] = [above, position - upToPivot];
  }
}

/** Interpolates between neighbours, with the least value at 0 and the greatest at 1. */
function quantileOf(values: Value, share: Real, name: string): Measure {
  return inOneUnit(flatten([values]), name, (numbers) => {
    const position = multiply(share, integer(numbers.length - 1));
    const index = Number(toBigInt(floor(position)));
    const [low, beyond] = [select(numbers, index), subtract(position, integer(index))];
    return isZero(beyond) ? low : add(low, multiply(beyond, subtract(select(numbers, index + 1), low)));
  });
}

function between(x: Real, most: Real, message: string): Real {
  if (sign(x) < 0 || compare(x, most) > 0) throw domainError(message);
  return x;
}

export function percentileOf(values: Value, percent: Real): Measure {
  return quantileOf(values, divide(between(percent, HUNDRED, "A percentile is from 0 to 100."), HUNDRED), "percentile");
}

export const orderBuiltins: readonly Builtin[] = [
  builtin({
    name: "median",
    aliases: ["中央値"],
    parameters: { values: items },
    help: "The middle value, or the mean of the middle two.",
    example: ["median([1, 9, 3, 4])", "3.5"],
    evaluate: ({ values }) => quantileOf(values, HALF, "median"),
  }),
  builtin({
    name: "percentile",
    parameters: { values: list, percent: real },
    help: "The inclusive percentile, from 0 to 100, with linear interpolation.",
    example: ["percentile([1, 2, 3, 4, 5], 90)", "4.6"],
    evaluate({ values, percent }) {
      if (sign(percent) <= 0 || compare(percent, ONE) >= 0) return percentileOf(values, percent);
      const [share, scaled, tiny] = [percent, multiply(percent, HUNDRED), divide(percent, HUNDRED)].map(
        (x) => print(x).text,
      );
      const message = `${share} could be out of 1 or out of 100. Write percentile(values, ${scaled}) or quantile(values, ${tiny}).`;
      throw new MathError("ambiguous", message);
    },
  }),
  builtin({
    name: "quantile",
    aliases: ["percentile.inc"],
    parameters: { values: list, share: real },
    help: "As percentile, from 0 to 1.",
    example: ["quantile([1, 2, 3, 4, 5], 0.9)", "4.6"],
    evaluate: ({ values, share }) => quantileOf(values, between(share, ONE, "A quantile is from 0 to 1."), "quantile"),
  }),
  builtin({
    name: "quartile",
    aliases: ["quartile.inc"],
    parameters: { values: list, n: wholeBetween(0, 4) },
    help: "The percentile at 25 times n.",
    example: ["quartile([1, 2, 3, 4, 5], 3)", "4"],
    evaluate({ values, n }, context) {
      context.warn(QUARTILE_METHOD);
      return quantileOf(values, rational(BigInt(n), 4n), "quartile");
    },
  }),
  builtin({
    name: "iqr",
    parameters: { values: items },
    help: "The third quartile minus the first.",
    example: ["iqr([1, 2, 3, 4, 5])", "2"],
    evaluate({ values }, context) {
      context.warn(QUARTILE_METHOD);
      return applyOperator(
        "-",
        quantileOf(values, rational(3n, 4n), "iqr"),
        quantileOf(values, rational(1n, 4n), "iqr"),
      );
    },
  }),
];
