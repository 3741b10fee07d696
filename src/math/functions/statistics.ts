import { charge } from "../budget.ts";
import { domainError } from "../errors.ts";
import { divide, exp, integer, ln, multiply, ONE, type Real, root, sign, sum } from "../number/index.ts";
import type { Measure } from "../units/quantity.ts";
import { requireSameLength } from "./broadcast.ts";
import { type Builtin, builtin } from "./builtin.ts";
import { inOneUnit } from "./like-values.ts";
import { tally } from "./lists.ts";
import { items, list, realList } from "./parameters.ts";
import { orderBuiltins } from "./statistics-order.ts";
import { pairBuiltins } from "./statistics-pairs.ts";
import { meanOf, spreadBuiltins } from "./statistics-spread.ts";
import type { List } from "./value.ts";

/** A product of more values than this is too long to be worth keeping exact. */
const LONGEST_EXACT_PRODUCT = 1000;

function positive(values: readonly Real[], name: string): readonly Real[] {
  if (values.some((value) => sign(value) <= 0)) throw domainError(`Each value in ${name}() must be above 0.`);
  return values;
}

function geometricMean(values: readonly Real[]): Real {
  if (values.length > LONGEST_EXACT_PRODUCT)
    return exp(
      meanOf(
        values.map((value) => {
          charge(5000);
          return ln(value);
        }),
      ),
    );
  return root(values.reduce(multiply), integer(values.length));
}

export function weightedMean(values: List, weights: readonly Real[]): Measure {
  requireSameLength(values, weights);
  return inOneUnit(values, "weighted_mean", (numbers) =>
    divide(sum(numbers.map((number, index) => multiply(number, weights[index] as Real))), sum(weights)),
  );
}

function modes(values: List): List {
  const groups = tally(values);
  const highest = groups.reduce((most, { count }) => Math.max(most, count), 0);
  return groups.filter(({ count }) => count === highest).map(({ value }) => value);
}

export const statisticsBuiltins: readonly Builtin[] = [
  builtin({
    name: "mean",
    aliases: ["average", "avg", "fmean", "平均"],
    parameters: { values: items },
    help: "The arithmetic mean.",
    example: ["mean([1, 2, 3, 4])", "2.5"],
    evaluate: ({ values }) => inOneUnit(values, "mean", meanOf),
  }),
  builtin({
    name: "weighted_mean",
    aliases: ["weighted_average", "wmean", "加重平均"],
    parameters: { values: list, weights: realList },
    help: "The mean in which each value counts by its weight.",
    example: ["weighted_mean([80, 90], [3, 2])", "84"],
    evaluate: ({ values, weights }) => weightedMean(values, weights),
  }),
  builtin({
    name: "geomean",
    aliases: ["geometric_mean", "gmean"],
    parameters: { values: items },
    help: "The geometric mean.",
    example: ["geomean(2, 8)", "4"],
    evaluate: ({ values }) => inOneUnit(values, "geomean", (numbers) => geometricMean(positive(numbers, "geomean"))),
  }),
  builtin({
    name: "harmean",
    aliases: ["harmonic_mean", "hmean"],
    parameters: { values: items },
    help: "The harmonic mean.",
    example: ["harmean(40, 60)", "48"],
    evaluate: ({ values }) =>
      inOneUnit(values, "harmean", (numbers) =>
        divide(ONE, meanOf(positive(numbers, "harmean").map((x) => divide(ONE, x)))),
      ),
  }),
  builtin({
    name: "mode",
    aliases: ["mode.sngl", "最頻値"],
    parameters: { values: items },
    help: "The most frequent value; of several, the first.",
    example: ["mode([1, 2, 2, 3])", "2"],
    evaluate({ values }, context) {
      const [first, second] = modes(values);
      if (first === undefined) throw domainError("mode() needs at least one value.");
      if (second !== undefined) context.warn("Several values are as frequent as this one; multimode() lists them all.");
      return first;
    },
  }),
  builtin({
    name: "multimode",
    aliases: ["mode.mult"],
    parameters: { values: items },
    help: "All the most frequent values.",
    example: ["multimode([1, 1, 2, 2, 3])", "[1, 2]"],
    evaluate: ({ values }) => modes(values),
  }),
  ...orderBuiltins,
  ...spreadBuiltins,
  ...pairBuiltins,
];
