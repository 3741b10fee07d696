// Targets of `to` that are ways of writing a number: hex, fraction, 20 digits, 2 decimal places.
import { MAX_DIGITS } from "../../number/index.ts";
import type { Format, Node } from "../syntax.ts";
import { callNode, isWholeNumber, numberNode } from "./nodes.ts";
import { type Parser, syntaxError } from "./parser.ts";

const BASES = { hex: 16, hexadecimal: 16, bin: 2, binary: 2, oct: 8, octal: 8, dec: 10, decimal: 10 };

const FORMATS: ReadonlyMap<string, Format> = new Map<string, Format>([
  ...Object.entries(BASES).map(([word, base]) => [word, { type: "base", base }] as const),
  ["fraction", { type: "fraction" }],
  ["percent", { type: "percent" }],
  ["percentage", { type: "percent" }],
  ["%", { type: "percent" }],
]);

const PLACES = /^(dp|decimals?|(decimal )?places?)$/;
const FIGURES = /^(sf|sig ?figs?|significant (figures?|digits?))$/;

export function isFormatWord(key: string): boolean {
  return key === "base" || (key !== "%" && FORMATS.has(key));
}

function wholeIn(parser: Parser, least: number, most: number, what: string): number {
  const token = parser.next();
  const number = isWholeNumber(token.text) ? Number(token.text) : Number.NaN;
  if (number >= least && number <= most) return number;
  throw syntaxError(`${what} must be a whole number from ${least} to ${most}.`, token);
}

export function parseFormat(parser: Parser): Format | undefined {
  const named = FORMATS.get(parser.peek().key);
  if (named) {
    parser.next();
    return named;
  }
  if (parser.accept("base")) return { type: "base", base: wholeIn(parser, 2, 36, "A base") };
  const word = parser.peek().kind === "number" ? parser.peek(1).key : "";
  if (word !== "digits" && word !== "進数" && word !== "進") return undefined;
  const format: Format =
    word === "digits"
      ? { type: "digits", digits: wholeIn(parser, 1, MAX_DIGITS, "The number of digits") }
      : { type: "base", base: wholeIn(parser, 2, 36, "A base") };
  parser.next();
  return format;
}

/** `to 2 decimal places` and `to 3 significant figures` do change the value, so they are calls. */
export function parseRounding(parser: Parser, operand: Node): Node | undefined {
  const count = parser.peek();
  if (count.kind !== "number") return undefined;
  for (const length of [2, 1]) {
    const words = [parser.peek(1).key, parser.peek(2).key].slice(0, length).join(" ");
    const name = PLACES.test(words) ? "round" : FIGURES.test(words) ? "sigfig" : undefined;
    if (!name) continue;
    parser.index += 1 + length;
    return callNode(name, [operand, numberNode(count.text, count)], { start: operand.start, end: parser.end });
  }
  return undefined;
}
