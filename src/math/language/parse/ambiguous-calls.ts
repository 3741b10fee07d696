import type { Place } from "../../errors.ts";
import { warn } from "../read/remarks.ts";
import type { Token } from "../read/tokens.ts";
import type { Node } from "../syntax.ts";
import { ambiguous, type Parser, syntaxError } from "./parser.ts";

const SPREADS: ReadonlyMap<string, readonly [sample: string, population: string]> = new Map([
  ["std", ["stdev", "pstdev"]],
  ["stddev", ["stdev", "pstdev"]],
  ["var", ["variance", "pvariance"]],
]);

/** Refuses the names that mean one thing in a spreadsheet and another in a program. */
export function refuseAmbiguousCall(parser: Parser, name: Token, args: readonly Node[], place: Place): void {
  const spread = SPREADS.get(name.key);
  if (spread) {
    const [sample, population] = spread;
    throw ambiguous(
      `${name.text}(…) could be of a sample or of a population. Write ${sample}(…) or ${population}(…).`,
      place,
    );
  }
  const [first] = args;
  if (name.key === "solve" && first?.type === "comparison" && first.steps.some(({ operator }) => operator !== "==")) {
    throw syntaxError("solve takes an equation. For an inequality, solve for where its two sides are equal.", first);
  }
  if (name.text === "ATAN2") warn(parser, "ATAN2 takes y and then x here, which is the reverse of a spreadsheet.");
  if (name.key === "log" && args.length === 1) {
    const x = parser.written({ start: name.end, end: place.end }).replace(/^\((.*)\)$/s, "$1");
    throw ambiguous(`log(${x}) could be base 10 or base e. Write log10(${x}) or ln(${x}).`, place);
  }
}
