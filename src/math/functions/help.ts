import { MathError } from "../errors.ts";
import { DEFINITIONS } from "../units/names.ts";
import type { Area } from "./areas.ts";
import { type Builtin, builtin, signature } from "./builtin.ts";
import { closest } from "./closest.ts";
import { CONSTANTS } from "./constants.ts";
import { withoutLibrary } from "./libraries.ts";
import { optional, text } from "./parameters.ts";

const SYNTAX = `Operators: + - * / ^ // mod ! |x|, comparisons, and or not, xor & | << >>. 2pi and 2(3+4) multiply.
Percent: 15% of 80, 80 - 15%. Steps: x = 3; 2x. Own functions: f(x) = x^2; f(3). Last result: ans.
Lists: [1, 2, 3] * 2, 1..10, [k^2 for k in 1..5], xs[xs > 0]. Matrices: [[1, 2], [3, 4]].
Units: 64.8 km to mi, 5 ft 11 in to cm, 180 cm to ft in, 20 degC to degF. Angles are radians unless written 30°.
Dates: 2027-12-25 - today, 2027-01-31 + 1 month, 2027-03-15T09:00[America/New_York] to "Asia/Tokyo".
Formats: to hex, to binary, to base 7, to fraction, to percent, to 30 digits, to 2 decimal places.`;

function entry(declared: Builtin): string {
  const { help, example, aliases = [] } = declared;
  const others = aliases.length > 0 ? ` Also called ${aliases.join(", ")}.` : "";
  return `${signature(declared)}: ${help} Example: ${example[0]} gives ${example[1]}.${others}`;
}

function overview(areas: readonly Area[]): string {
  const lines = areas.map(({ name, builtins }) => `${name}: ${builtins.map((declared) => declared.name).join(" ")}`);
  const more = 'For details: help("pmt"), an area as in help("statistics"), help("units") or help("constants").';
  return [SYNTAX, ...lines, more].join("\n");
}

const TOPICS: ReadonlyMap<string, () => string> = new Map([
  ["syntax", (): string => SYNTAX],
  ["constants", (): string => CONSTANTS.flatMap(({ name, help }) => (help ? `${name}: ${help}` : [])).join("\n")],
  [
    "units",
    (): string =>
      `Write 64.8 km to mi. Prefixes, long names and plurals work too.\n${DEFINITIONS.map(({ symbol }) => symbol).join(", ")}`,
  ],
]);

function explain(topic: string, areas: readonly Area[]): string {
  const key = topic.trim().toLowerCase().replace(/\(\)$/, "");
  const all = areas.flatMap(({ builtins }) => builtins);
  const called = (wanted: string): Builtin[] =>
    all.filter(({ name, aliases }) => name === wanted || aliases?.includes(wanted));
  const area = areas.find(({ name }) => name.toLowerCase() === key && key !== "help");
  const found = [area?.builtins ?? [], called(key), called(withoutLibrary(key))].find(({ length }) => length > 0);
  const written = TOPICS.get(key)?.() ?? found?.map(entry).join("\n");
  if (written) return written;
  const mentions = key.length > 2 ? all.filter(({ help }) => help.toLowerCase().includes(key)) : [];
  if (mentions.length > 0) return mentions.slice(0, 20).map(entry).join("\n");
  const guess = closest(key, [...all.map(({ name }) => name), ...areas.map(({ name }) => name), ...TOPICS.keys()]);
  throw new MathError("unknown_name", `There is no help on that. Write help(${guess ? `"${guess}"` : ""}).`);
}

/** It takes the areas late, because it is in one of them. */
export function helpBuiltin(areas: () => readonly Area[]): Builtin {
  return builtin({
    name: "help",
    parameters: { topic: optional(text) },
    help: 'The syntax and all functions, or details of one function, an area, "units" or "constants".',
    example: ['help("sign")', "sign(x): -1, 0 or 1. Example: sign(-7) gives -1. Also called sgn, signum."],
    evaluate: ({ topic }) => (topic ? explain(topic, areas()) : overview(areas())),
  });
}
