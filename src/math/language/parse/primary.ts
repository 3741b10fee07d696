// The smallest operands: literals, names, and whatever brackets or a root sign enclose.

import { parseDate } from "../../dates/parse.ts";
import { findConstant } from "../../functions/constants.ts";
import { at } from "../places.ts";
import { noteConvention, noteSpelling } from "../read/remarks.ts";
import type { Token } from "../read/tokens.ts";
import type { Node } from "../syntax.ts";
import { parseBars, parseEnclosed, parseGroup, parseList } from "./brackets.ts";
import { parseCall } from "./call.ts";
import { endsStatement } from "./keywords.ts";
import { parseLatex } from "./latex.ts";
import { checkLookalikes } from "./lookalikes.ts";
import { binaryNode, callNode, isRadix, isWholeNumber, numberNode } from "./nodes.ts";
import { ambiguous, type Parser } from "./parser.ts";
import { hasRunOn, parseExponent } from "./power.ts";
import { parseBareUnit } from "./quantity.ts";
import { missingOperand } from "./unexpected.ts";
import { unknownName } from "./unknown-name.ts";

const SCALES: ReadonlyMap<string, number> = new Map(
  Object.entries({ hundred: 2, thousand: 3, million: 6, billion: 9, trillion: 12 }),
);

export function parsePrimary(parser: Parser): Node {
  const token = parser.peek();
  const { text, start, end } = token;
  switch (token.kind) {
    case "number":
      return parseNumber(parser);
    case "date":
      return parseDateLiteral(parser);
    case "text":
      parser.next();
      return { type: "literal", text: JSON.stringify(text), value: text, start, end };
    case "quoted name":
      if (!parser.isVariable(text)) throw unknownName(parser, token);
      parser.next();
      return { type: "variable", name: text, start, end };
    case "name":
      return parseName(parser, token);
    default:
      return parseSymbol(parser, token);
  }
}

/** A zone may follow in quotes, as well as in square brackets. */
function parseDateLiteral(parser: Parser): Node {
  const date = parser.next();
  const text = parser.peek().kind === "text" ? `${date.text}[${parser.next().text}]` : date.text;
  const place = { start: date.start, end: parser.end };
  return { type: "literal", text, value: at(place, () => parseDate(text)), ...place };
}

function parseSymbol(parser: Parser, { key, start }: Token): Node {
  const call = (name: string, ...args: Node[]): Node => {
    noteSpelling(parser);
    return callNode(name, args, { start, end: parser.end });
  };
  switch (key) {
    case "(":
    case "{":
      return parseGroup(parser);
    case "[":
      return parseList(parser);
    case "|":
      return call("abs", parseBars(parser));
    case "⌊":
      return call("floor", parseEnclosed(parser, "⌋"));
    case "⌈":
      return call("ceil", parseEnclosed(parser, "⌉"));
    case "√":
    case "∛":
    case "∜": {
      const sign = parser.next();
      const radicand = parseRadicand(parser);
      if (key === "∜") return call("root", radicand, numberNode("4", sign));
      return callNode(key === "√" ? "sqrt" : "cbrt", [radicand], { start, end: parser.end });
    }
    default:
      if (key.startsWith("\\")) return parseLatex(parser);
      throw missingOperand(parser);
  }
}

/** The sign covers a bracket and no more: √(x)^2 squares the root, and √x^2 takes the root of the square. */
function parseRadicand(parser: Parser): Node {
  if (parser.peek().key === "(") return parseGroup(parser);
  const radicand = parseExponent(parser);
  // Where more follows, the reading shows how far the root reaches.
  if (!endsStatement(parser.peek()) && parser.peek().key !== "=") noteSpelling(parser);
  if (!hasRunOn(parser)) return radicand;
  const [x, next] = [parser.written(radicand), parser.peek().text];
  throw ambiguous(`The root may or may not cover ${next}. Write √(${x}*${next}) or √(${x})*${next}.`, radicand);
}

function parseNumber(parser: Parser): Node {
  const token = parser.next();
  const next = parser.peek();
  checkLookalikes(parser, token);
  if (next.kind === "symbol" || next.kind === "end") return numberNode(token.text, token);
  if (isMixedNumber(parser, token)) {
    const [above, , below] = [parser.next(), parser.next(), parser.next()];
    noteConvention(parser);
    const part = binaryNode(numberNode(above.text, above), "/", numberNode(below.text, below));
    return binaryNode(numberNode(token.text, token), "+", part);
  }
  let exponent = 0;
  if (!isRadix(token.text) && !/e/i.test(token.text)) {
    while (exponent < 99 && scaleOf(parser) > 0) {
      exponent += scaleOf(parser);
      parser.next();
      noteConvention(parser);
    }
  }
  const place = { start: token.start, end: parser.end };
  return numberNode(exponent === 0 ? token.text : `${token.text}e${exponent}`, place);
}

/** The power of ten of the word in 2 million, or of the letter in 4.7k. */
function scaleOf(parser: Parser): number {
  const { text, key, spaced } = parser.peek();
  const exponent = text === "k" && !spaced ? 3 : (SCALES.get(key) ?? 0);
  return exponent > 0 && parser.isVariable(text) ? 0 : exponent;
}

/** 1 1/2 */
function isMixedNumber(parser: Parser, whole: Token): boolean {
  const [above, slash, below] = [parser.peek(), parser.peek(1), parser.peek(2)];
  return (
    above.kind === "number" &&
    slash.key === "/" &&
    below.kind === "number" &&
    !slash.spaced &&
    !below.spaced &&
    [whole, above, below].every(({ text }) => isWholeNumber(text)) &&
    Number(above.text) < Number(below.text) &&
    !["^", "**", "!"].includes(parser.peek(3).key)
  );
}

function parseName(parser: Parser, token: Token): Node {
  const { text, start, end } = token;
  const isCalled = parser.peek(1).key === "(";
  if (isCalled && parser.isFunction(text)) return parseCall(parser);
  if (parser.isVariable(text)) {
    parser.next();
    return { type: "variable", name: text, start, end };
  }
  const constant = findConstant(text);
  if (constant) {
    if (constant.name !== text) noteSpelling(parser);
    // Spreadsheets write PI() and TODAY().
    parser.index += isCalled && parser.peek(2).key === ")" ? 3 : 1;
    return { type: "constant", constant, start, end: parser.end };
  }
  return (isCalled ? undefined : parseBareUnit(parser)) ?? parseCall(parser);
}
