import type { Token } from "../read/tokens.ts";
import type { Parser } from "./parser.ts";

/** Words that join operands. After an operand, they are never a further factor. */
export const KEYWORDS: ReadonlySet<string> = new Set(
  "to as into in of off on per mod modulo xor and or not for if else choose percent plus minus times".split(" "),
);

const OPENERS: ReadonlySet<string> = new Set(
  String.raw`( [ { √ ∛ ∜ ⌊ ⌈ \frac \sqrt \binom \sum_ \prod_ \int_`.split(" "),
);

/** Whether an operand with no sign could begin at this token. */
export function startsOperand(token: Token): boolean {
  if (token.kind === "symbol") return OPENERS.has(token.key);
  return token.kind === "name" ? !KEYWORDS.has(token.key) : token.kind !== "end";
}

export function endsStatement(token: Token): boolean {
  return token.kind === "end" || token.key === ";";
}

/** The letter in 12 x 8, where no variable is called x. In 2x - 3 it is a variable that was never given a value. */
export function isTimesLetter(parser: Parser, offset = 0): boolean {
  const token = parser.peek(offset);
  if (token.key !== "x" || parser.isVariable(token.text)) return false;
  const next = parser.peek(offset + 1);
  return startsOperand(next) && (next.kind === "number" || (token.spaced && next.spaced));
}
