import { noteConvention } from "../read/remarks.ts";
import type { Token } from "../read/tokens.ts";
import { isWholeNumber } from "./nodes.ts";
import { ambiguous, type Parser } from "./parser.ts";

/** Refuses what follows a number where it is valid arithmetic and also a notation for something else. */
export function checkLookalikes(parser: Parser, number: Token): void {
  const next = parser.peek();
  if (next.key !== "e" && next.key !== "(" && next.key !== "!=") return;
  const [second, third] = [parser.peek(1), parser.peek(2)];
  const { text } = number;
  const upTo = ({ end }: Token): { start: number; end: number } => ({ start: number.start, end });
  if (second.spaced) return;
  if (next.key === "e" && ["+", "-"].includes(second.key) && !third.spaced && third.kind === "number") {
    const exponent = `${second.text}${third.text}`;
    throw ambiguous(
      `This e could be an exponent or the constant. Write ${text}e${exponent} or ${text}*e ${exponent}.`,
      upTo(third),
    );
  }
  if (next.spaced || second.kind !== "number") return;
  if (next.key === "!=" && ["", ";"].includes(parser.peek(-2).key) && third.kind === "end") {
    throw ambiguous(
      `This could be a factorial or "not equal". Write ${text}! == ${second.text} or ${text} != ${second.text}.`,
      upTo(second),
    );
  }
  if (next.key !== "(" || !text.includes(".") || !isWholeNumber(second.text) || third.key !== ")") return;
  // 0.5(4) is a product, but some write 0.1(6) for a sixth, and 6.674(15) for an uncertainty.
  noteConvention(parser);
  if (text.endsWith("."))
    throw ambiguous("Write a repeating decimal as a fraction, such as 1/3, and a product with *.", upTo(third));
}
