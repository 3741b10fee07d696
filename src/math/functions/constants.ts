import { plainDate } from "../dates/date.ts";
import { now, today } from "../dates/zones.ts";
import { add, divide, E, HALF, integer, ln, multiply, ONE, PI, sqrt, TWO } from "../number/index.ts";
import { PHYSICAL_CONSTANTS } from "../units/constants.ts";
import type { Context } from "./builtin.ts";
import { withoutLibrary } from "./libraries.ts";
import type { Value } from "./value.ts";

export interface Constant {
  readonly name: string;
  /** Unlike those of functions, these match in their own letter case only. */
  readonly aliases: readonly string[];
  /** Absent where the name is only there for code from another language. */
  readonly help?: string;
  value(context: Context): Value;
  /** A warning to go with the value. */
  readonly note?: string;
}

function constant(names: string, help: string | undefined, value: Constant["value"]): Constant {
  const [name = "", ...aliases] = names.split(" ");
  return { name, aliases, value, ...(help && { help }) };
}

const TEN = integer(10);

export const CLOCK_CONSTANTS: readonly Constant[] = [
  constant("today TODAY Today 今日 本日", "The date where the server runs.", (context) => today(context.now)),
  constant("tomorrow 明日", "The day after today.", (context) => plainDate(today(context.now).day + 1)),
  constant("yesterday 昨日", "The day before today.", (context) => plainDate(today(context.now).day - 1)),
  constant("now NOW Now 現在", "The date and time where the server runs.", (context) => now(context.now)),
];

export const CONSTANTS: readonly Constant[] = [
  constant("pi PI Pi 円周率", "A circle's circumference over its diameter; also π.", () => PI),
  constant("e E", "The base of natural logarithms.", () => E),
  constant("tau τ", "2π.", () => multiply(TWO, PI)),
  constant("golden_ratio phi φ", "(1 + √5)/2.", () => multiply(HALF, add(ONE, sqrt(integer(5))))),
  constant("true True TRUE", "What a comparison that holds gives. It counts as 1.", () => true),
  constant("false False FALSE", "What a comparison that fails gives. It counts as 0.", () => false),
  constant("Math.LN2", undefined, () => ln(TWO)),
  constant("Math.LN10", undefined, () => ln(TEN)),
  constant("Math.LOG2E", undefined, () => divide(ONE, ln(TWO))),
  constant("Math.LOG10E", undefined, () => divide(ONE, ln(TEN))),
  constant("Math.SQRT2", undefined, () => sqrt(TWO)),
  constant("Math.SQRT1_2", undefined, () => sqrt(HALF)),
  ...CLOCK_CONSTANTS,
  ...PHYSICAL_CONSTANTS,
];

let byName: ReadonlyMap<string, Constant> | undefined;

function index(): ReadonlyMap<string, Constant> {
  byName ??= new Map(CONSTANTS.flatMap((entry) => [entry.name, ...entry.aliases].map((name) => [name, entry])));
  return byName;
}

export function findConstant(name: string): Constant | undefined {
  return index().get(name) ?? index().get(withoutLibrary(name));
}

export function constantNames(): string[] {
  return [...index().keys()];
}
