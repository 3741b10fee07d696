// Calls that mean one thing in a spreadsheet and another in a program.
import type { Place } from "../../errors.ts";
import { warn } from "../read/remarks.ts";
import type { Token } from "../read/tokens.ts";
import type { Node } from "../syntax.ts";
import { ambiguous, type Parser, syntaxError } from "./parser.ts";

const SPREADS: ReadonlyMap<string, readonly [sample: string, population: string]> = new Map([
  ["std", ["stdev", "pstdev"]],
  ["stddev", ["stdev", "pstdev"]],
  ["標準偏差", ["stdev", "pstdev"]],
  ["var", ["variance", "pvariance"]],
  ["分散", ["variance", "pvariance"]],
]);

/** What a spreadsheet does differently, and the spellings that leave no doubt. */
const UNLIKE_SPREADSHEET: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ATAN2: "A spreadsheet's ATAN2 takes x first, and this one y first. Write arctan2(y, x).",
    TINV: "A spreadsheet's TINV has two tails, and this one the left tail. Write T.INV.2T or T.INV.",
    FINV: "A spreadsheet's FINV has the right tail, and this one the left. Write F.INV.RT or F.INV.",
  }),
);

/** For a name that is no function, because it could be either of two. */
export function refuseAmbiguousName(name: Token): void {
  const [sample, population] = SPREADS.get(name.key) ?? [];
  if (!sample) return;
  throw ambiguous(
    `${name.text}(…) could be of a sample or of a population. Write ${sample}(…) or ${population}(…).`,
    name,
  );
}

export function refuseAmbiguousCall(parser: Parser, name: Token, args: readonly Node[], place: Place): void {
  const [first] = args;
  if (name.key === "solve" && first?.type === "comparison" && first.steps.some(({ operator }) => operator !== "==")) {
    throw syntaxError("solve takes an equation. For an inequality, solve for where its two sides are equal.", first);
  }
  const difference = UNLIKE_SPREADSHEET.get(name.text);
  if (difference && parser.isCell) throw ambiguous(difference, place);
  if (difference) warn(parser, difference);
  if (name.key === "log" && args.length === 1) {
    const x = parser.written({ start: name.end, end: place.end }).replace(/^\((.*)\)$/s, "$1");
    throw ambiguous(`log(${x}) could be base 10 or base e. Write log10(${x}) or ln(${x}).`, place);
  }
}
