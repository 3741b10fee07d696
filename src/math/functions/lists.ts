import { charge } from "../budget.ts";
import { domainError } from "../errors.ts";
import {
  add,
  ceil,
  divide,
  floor,
  integer,
  max,
  min,
  multiply,
  ONE,
  type Real,
  subtract,
  sum,
  toBigInt,
  ZERO,
} from "../number/index.ts";
import { eachItem, MAX_LIST_LENGTH, requireListLength, requireSameLength } from "./broadcast.ts";
import { type Builtin, builtin, type Parameter } from "./builtin.ts";
import { order } from "./comparison.ts";
import { inOneUnit } from "./like-values.ts";
import { applyOperator, type Operator } from "./operators.ts";
import { anything, asList, asReal, flatten, items, list, optional, real, whole, wholeBetween } from "./parameters.ts";
import { asMeasure, isList, isReal, type List, type Value } from "./value.ts";

const lists: Parameter<readonly List[], "rest"> = {
  manner: "rest",
  read: (values, subject) => values.map((value) => asList(value, `Each of ${subject}`)),
};

function fold(operator: Operator, values: List, empty: Real): Value {
  let total: Value | undefined;
  for (const value of values) {
    charge(100);
    total = total === undefined ? asMeasure(value, "Each value") : applyOperator(operator, total, value);
  }
  return total ?? empty;
}

function running(operator: Operator, values: List, empty: Real): List {
  let total: Value = empty;
  return eachItem(values, (value) => {
    total = applyOperator(operator, total, value);
    return total;
  });
}

export function total(values: List): Value {
  return fold("+", values, ZERO);
}

export function extreme(values: List, name: "min" | "max"): Value {
  if (values.length === 0) throw domainError(`${name}() needs at least one value.`);
  const [ofNumbers, better] = name === "min" ? [min, -1] : [max, 1];
  return values.reduce((best, value) => {
    charge(150);
    if (isReal(best) && isReal(value)) return ofNumbers(best, value);
    return Math.sign(order(value, best)) === better ? value : best;
  });
}

export function sorted<T extends Value>(values: readonly T[]): T[] {
  return values.toSorted((a, b) => {
    charge(80);
    return order(a, b);
  });
}

/** Each distinct value with how often it occurs, in the order of first occurrence. */
export function tally(values: List): { value: Value; count: number }[] {
  const positions = values.map((_, index) => index);
  positions.sort((a, b) => {
    charge(100);
    return order(values[a] as Value, values[b] as Value);
  });
  const groups: { value: Value; count: number; position: number }[] = [];
  for (const position of positions) {
    const [value, group] = [values[position] as Value, groups.at(-1)];
    if (group && order(group.value, value) === 0) group.count++;
    else groups.push({ value, count: 1, position });
  }
  return groups.sort((a, b) => a.position - b.position);
}

function steps(from: Real, step: Real, count: Real): List {
  const length = toBigInt(max(count, ZERO)) ?? 0n;
  requireListLength(length);
  charge(200 * Number(length));
  return Array.from({ length: Number(length) }, (_, index) => add(from, multiply(step, integer(index))));
}

export const listBuiltins: readonly Builtin[] = [
  builtin({
    name: "sum",
    aliases: ["fsum", "合計"],
    parameters: { values: items },
    help: "The total.",
    example: ["sum([0.1, 0.2, 0.3])", "0.6"],
    evaluate: ({ values }) => total(values),
  }),
  builtin({
    name: "product",
    aliases: ["prod"],
    parameters: { values: items },
    help: "All values multiplied.",
    example: ["product(2, 3, 4)", "24"],
    evaluate: ({ values }) => fold("*", values, ONE),
  }),
  builtin({
    name: "sumproduct",
    parameters: { lists },
    help: "Multiplies the lists item by item, and adds up.",
    example: ["sumproduct([120, 80], [3, 5])", "760"],
    evaluate(args) {
      const [first = [], ...others] = args.lists.map(flatten);
      for (const other of others) requireSameLength(first, other);
      return total(
        eachItem(first, (item, index) => fold("*", [item, ...others.map((other) => other[index] as Value)], ONE)),
      );
    },
  }),
  builtin({
    name: "sumsq",
    parameters: { values: items },
    help: "The sum of the squares.",
    example: ["sumsq(3, 4)", "25"],
    evaluate: ({ values }) => total(eachItem(values, (value) => applyOperator("*", value, value))),
  }),
  builtin({
    name: "parallel",
    parameters: { values: items },
    help: "1 / (1/a + 1/b + …), as for resistors in parallel; also 3 kΩ || 6 kΩ.",
    example: ["parallel(3 kΩ, 6 kΩ)", "2 kΩ"],
    evaluate: ({ values }) =>
      inOneUnit(values, "parallel", (sizes) => divide(ONE, sum(sizes.map((size) => divide(ONE, size))))),
  }),
  builtin({
    name: "cumprod",
    parameters: { values: items },
    help: "The running products.",
    example: ["cumprod([2, 3, 4])", "[2, 6, 24]"],
    evaluate: ({ values }) => running("*", values, ONE),
  }),
  builtin({
    name: "cumsum",
    parameters: { values: items },
    help: "The running totals.",
    example: ["cumsum([1, 2, 3])", "[1, 3, 6]"],
    evaluate: ({ values }) => running("+", values, ZERO),
  }),
  builtin({
    name: "min",
    aliases: ["最小", "最小値"],
    parameters: { values: items },
    help: "The least value, or the earliest date.",
    example: ["min(3, 1, 2)", "1"],
    evaluate: ({ values }) => extreme(values, "min"),
  }),
  builtin({
    name: "max",
    aliases: ["最大", "最大値"],
    parameters: { values: items },
    help: "The greatest value, or the latest date.",
    example: ["max(1 mi, 1.5 km)", "1 mi"],
    evaluate: ({ values }) => extreme(values, "max"),
  }),
  builtin({
    name: "count",
    aliases: ["len", "length", "個数"],
    parameters: { values: items },
    help: "How many values there are. To count those that meet a condition, write sum(values > 3).",
    example: ["count([5, 5, 7])", "3"],
    evaluate({ values }) {
      if (values.some((value) => typeof value === "boolean"))
        throw domainError("To count where a condition holds, write sum(condition).");
      return integer(values.length);
    },
  }),
  builtin({
    name: "sort",
    aliases: ["sorted"],
    parameters: { values: items },
    help: "The values in rising order.",
    example: ["sort([3, 1, 2])", "[1, 2, 3]"],
    evaluate: ({ values }) => sorted(values),
  }),
  builtin({
    name: "reverse",
    aliases: ["reversed"],
    parameters: { values: list },
    help: "The list from last to first.",
    example: ["reverse([1, 2, 3])", "[3, 2, 1]"],
    evaluate: ({ values }) => values.toReversed(),
  }),
  builtin({
    name: "unique",
    parameters: { values: items },
    help: "Each value once, in the order of first occurrence.",
    example: ["unique([2, 2, 1])", "[2, 1]"],
    evaluate: ({ values }) => tally(values).map(({ value }) => value),
  }),
  builtin({
    name: "nth",
    parameters: { values: list, position: whole },
    help: "The item at a position: 1 is the first, and -1 the last.",
    example: ["nth([10, 20, 30], 2)", "20"],
    evaluate({ values, position }) {
      const item = position === 0n ? undefined : values.at(Number(position > 0n ? position - 1n : position));
      if (item === undefined)
        throw domainError(`The position must be from 1 to ${values.length}, or negative to count from the end.`);
      return item;
    },
  }),
  builtin({
    name: "seq",
    parameters: { from: real, to: real, step: optional(real, ONE) },
    help: "Evenly spaced numbers, both ends included; also from..to.",
    example: ["seq(0, 1, 0.25)", "[0, 0.25, 0.5, 0.75, 1]"],
    evaluate: ({ from, to, step }) => steps(from, step, add(floor(divide(subtract(to, from), step)), ONE)),
  }),
  builtin({
    name: "range",
    aliases: ["arange"],
    parameters: { start: anything, stop: optional(real), step: optional(real, ONE) },
    help: "As in Python, without the stop. Of a list: its greatest value minus its least.",
    example: ["range(1, 5)", "[1, 2, 3, 4]"],
    evaluate({ start, stop, step }, context) {
      if (isList(start) && !stop)
        return applyOperator("-", extreme(flatten(start), "max"), extreme(flatten(start), "min"));
      const first = asReal(start, "start in range()");
      const [from, to] = stop ? [first, stop] : [ZERO, first];
      context.warn("range() stops before its end, as in Python; from..to includes it.");
      return steps(from, step, ceil(divide(subtract(to, from), step)));
    },
  }),
  builtin({
    name: "linspace",
    parameters: { from: real, to: real, num: wholeBetween(2, MAX_LIST_LENGTH) },
    help: "So many evenly spaced numbers, both ends included.",
    example: ["linspace(0, 1, 3)", "[0, 0.5, 1]"],
    evaluate: ({ from, to, num }) => steps(from, divide(subtract(to, from), integer(num - 1)), integer(num)),
  }),
  builtin({
    name: "repeat",
    parameters: { value: real, times: wholeBetween(0, MAX_LIST_LENGTH) },
    help: "A list of one number, so many times.",
    example: ["mean(repeat(80, 3), repeat(90, 2))", "84"],
    evaluate: ({ value, times }) => steps(value, ZERO, integer(times)),
  }),
  builtin({
    name: "list",
    aliases: ["array", "matrix", "asarray"],
    parameters: { values: list },
    help: "The list itself, so that np.array([1, 2]) reads.",
    example: ["np.array([1, 2]) * 3", "[3, 6]"],
    evaluate: ({ values }) => values,
  }),
];
