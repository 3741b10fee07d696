// Powers, and the marks that follow an operand: ! % and [condition].
import type { Place } from "../../errors.ts";
import { noteSpelling } from "../read/remarks.ts";
import type { Node } from "../syntax.ts";
import { parseEnclosed } from "./brackets.ts";
import { isTimesLetter, startsOperand } from "./keywords.ts";
import { binaryNode, callNode, isRadix, powerNode } from "./nodes.ts";
import { ambiguous, type Parser } from "./parser.ts";
import { isRemainderSign, parseDiscount } from "./percent.ts";
import { parsePrimary } from "./primary.ts";
import { unitAt } from "./unit-phrase.ts";

export function parsePower(parser: Parser): Node {
  const { start } = parser.peek();
  const before = parser.index - 1;
  const base = parsePostfix(parser);
  const { key } = parser.peek();
  if (key !== "^" && key !== "**" && key !== ".^") return base;
  const baseEnd = parser.end;
  parser.next();
  const exponentStart = parser.peek().start;
  const exponent = parseExponent(parser);
  const place = { start, end: parser.end };
  if (parser.isCell) refuseSpreadsheetPower(parser, before, exponent, place);
  const isXor = key === "^" && (isBitPattern(exponent) || (isBitPattern(base) && exponent.type !== "literal"));
  if (isXor || hasRunOn(parser)) {
    const [a, b] = [parser.written({ start, end: baseEnd }), parser.written({ start: exponentStart, end: place.end })];
    if (isXor)
      throw ambiguous(`Here ^ could be a power or an exclusive or. Write ${a} ** ${b} or ${a} xor ${b}.`, place);
    const next = parser.peek().text;
    throw ambiguous(
      `The exponent may or may not include ${next}. Write ${a}^(${b}*${next}) or ${a}^${b} * ${next}.`,
      place,
    );
  }
  return key === ".^" || parser.hasArrays ? binaryNode(base, ".^", exponent) : powerNode(base, exponent, place);
}

/** In a spreadsheet, =-2^2 is 4 and =2^3^2 is 64. `before` is the index of the token before the base. */
function refuseSpreadsheetPower({ tokens }: Parser, before: number, exponent: Node, place: Place): void {
  if (tokens[before]?.key === "-" && ["=", "(", ",", "*", "/"].includes(tokens[before - 1]?.key ?? "")) {
    throw ambiguous(
      "A spreadsheet takes this minus before the power, unlike mathematics. Write (-a)^b or -(a^b).",
      place,
    );
  }
  if (exponent.type === "power" && exponent.end === place.end) {
    throw ambiguous("A spreadsheet takes powers from the left, unlike mathematics. Write (a^b)^c or a^(b^c).", place);
  }
}

function isBitPattern(node: Node): boolean {
  return node.type === "literal" && isRadix(node.text);
}

/** Whether a name touches the digit before it, so that e^2x and √2π could each end in two places. */
export function hasRunOn(parser: Parser): boolean {
  const next = parser.peek();
  if (next.kind !== "name" || !/[\d０-９]/.test(parser.source.charAt(next.start - 1))) return false;
  return startsOperand(next) && !isTimesLetter(parser) && (parser.isVariable(next.text) || !unitAt(parser, 0));
}

/** A power with any signs before it. */
export function parseExponent(parser: Parser): Node {
  const { key, start } = parser.peek();
  const isSigned = parser.accept("-") || parser.accept("+");
  const operand = parser.nested(() => (isSigned ? parseExponent(parser) : parsePower(parser)));
  return key === "-" ? { type: "unary", operator: "-", operand, start, end: parser.end } : operand;
}

function parsePostfix(parser: Parser): Node {
  const { start } = parser.peek();
  const before = parser.peek(-1).key;
  const { depth } = parser;
  let node = parsePrimary(parser);
  for (;;) {
    const token = parser.peek();
    if (token.key === "!") {
      parser.next();
      const name = !parser.peek().spaced && parser.accept("!") ? "factorial2" : "factorial";
      node = callNode(name, [node], { start, end: parser.end });
    } else if (token.key === "percent" || (token.key === "%" && !isRemainderSign(parser))) {
      parser.next();
      node = parseDiscount(parser, { type: "unary", operator: "%", operand: node, start, end: token.end }, before);
    } else if (
      token.key === "[" &&
      !token.spaced &&
      (node.type === "variable" || node.type === "call" || node.type === "list")
    ) {
      node = { type: "selection", list: node, condition: parseEnclosed(parser, "]"), start, end: parser.end };
    } else if (isChoice(parser)) {
      const name = parser.next().key === "p" ? "perm" : "comb";
      noteSpelling(parser);
      node = callNode(name, [node, parsePrimary(parser)], { start, end: parser.end });
    } else break;
    parser.descend();
  }
  parser.depth = depth;
  return node;
}

/** 5C2, 5P2 and 5 choose 2. */
function isChoice(parser: Parser): boolean {
  const { text, key } = parser.peek();
  if (text !== "C" && text !== "P") return key === "choose";
  return parser.peek(-1).kind === "number" && parser.peek(1).kind === "number" && !parser.isVariable(text);
}
