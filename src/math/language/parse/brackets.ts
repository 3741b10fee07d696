// Groups, lists, and the commas inside them.
import type { Place } from "../../errors.ts";
import { noteSpelling } from "../read/remarks.ts";
import type { Token } from "../read/tokens.ts";
import type { Node } from "../syntax.ts";
import { parseExpression } from "./expression.ts";
import { ambiguous, type Parser, syntaxError } from "./parser.ts";
import { expectClosing } from "./unexpected.ts";

const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };
const ARITHMETIC: ReadonlySet<string> = new Set("+ - * × · / ÷ ^ ** √".split(" "));

export function nestingChange({ key }: Token): number {
  return key === "(" || key === "[" || key === "{" ? 1 : key === ")" || key === "]" || key === "}" ? -1 : 0;
}

/** Parses from the opening bracket at the current token to its `closer`. */
export function enclosed<T>(parser: Parser, closer: string, parseInside: () => T): T {
  const opener = parser.next();
  const { inBars } = parser;
  parser.inBars = closer === "|";
  const inside = parseInside();
  expectClosing(parser, closer, opener);
  parser.inBars = inBars;
  return inside;
}

export function parseEnclosed(parser: Parser, closer: string): Node {
  return enclosed(parser, closer, () => parseExpression(parser));
}

export function parseBars(parser: Parser): Node {
  return parseEnclosed(parser, "|");
}

/** A group. As a whole argument or item, (1, 2) and {1, 2} are lists. */
export function parseGroup(parser: Parser): Node {
  const { key, start } = parser.peek();
  const isItem = ["(", "[", "{", ",", "in", "="].includes(parser.peek(-1).key) || (key === "{" && parser.index === 0);
  const rows = enclosed(parser, CLOSERS[key] ?? ")", () =>
    isItem && key === "{" ? parseRows(parser) : [isItem ? parseItems(parser) : [parseItem(parser)]],
  );
  const place = { start, end: parser.end };
  if (rows.length > 1) return matrixNode(parser, rows, place);
  const [items = []] = rows;
  if (items.length === 1) return items[0] as Node;
  if (items.length > 0 && !ARITHMETIC.has(parser.peek().key)) return { type: "list", items, ...place };
  throw syntaxError("These brackets must hold one value. Write a list as [1, 2], and a number without commas.", place);
}

/** 1, 2; 3, 4 */
function parseRows(parser: Parser): Node[][] {
  const rows = [parseItems(parser)];
  while (parser.accept(";")) rows.push(parseItems(parser));
  return rows;
}

function matrixNode(parser: Parser, rows: readonly Node[][], place: Place): Node {
  noteSpelling(parser);
  return { type: "list", items: rows.map((items) => ({ type: "list", items, ...place })), ...place };
}

/** MATLAB reads [1 -2] as two items. */
function refuseSpacedItems(parser: Parser): void {
  const [first, sign, second] = [parser.peek(1), parser.peek(2), parser.peek(3)];
  if (first.kind !== "number" || sign.key !== "-" || !sign.spaced || second.spaced) return;
  const [a, b] = [first.text, second.text];
  throw ambiguous(`This could be two items or a subtraction. Write [${a}, -${b}] or [${a} - ${b}].`, sign);
}

export function parseList(parser: Parser): Node {
  const { start } = parser.peek();
  const before = parser.peek(-1);
  refuseSpacedItems(parser);
  const rows = enclosed(parser, "]", () => parseRows(parser));
  const place = { start, end: parser.end };
  const [items = []] = rows;
  if (rows.length > 1) return matrixNode(parser, rows, place);
  const only = items.length === 1 ? items[0] : undefined;
  if (only?.type === "comprehension") return only;
  const next = parser.peek();
  if (
    !only ||
    only.type === "list" ||
    !(before.kind === "number" || ARITHMETIC.has(before.key) || ARITHMETIC.has(next.key))
  ) {
    return { type: "list", items, ...place };
  }
  if (only.type === "literal" && next.key === "*") {
    const { text } = only;
    throw ambiguous(`[${text}] * n could multiply or repeat. Write ${text} * n or repeat(${text}, n).`, place);
  }
  // In 2[3 + 4] and [a + b]^2, square brackets only group.
  noteSpelling(parser);
  return only;
}

/** Items up to, and not including, a closing bracket or a semicolon. */
export function parseItems(parser: Parser, parseOne: () => Node = () => parseItem(parser)): Node[] {
  const items: Node[] = [];
  let grouping: Token | undefined;
  let [anySpaced, anyPlain] = [false, false];
  while (nestingChange(parser.peek()) >= 0 && parser.peek().kind !== "end") {
    items.push(parseOne());
    const comma = parser.peek();
    if (comma.key !== ",") break;
    if (mayGroupThousands(parser)) {
      grouping ??= comma;
      if (parser.peek(1).text.startsWith("0")) throw ambiguousComma(parser, comma);
    } else if (parser.peek(1).spaced) anySpaced = true;
    else anyPlain = true;
    parser.next();
  }
  // Whoever spaces the commas between items, and only those, means the others as part of a number.
  if (grouping && anySpaced && !anyPlain) throw ambiguousComma(parser, grouping);
  return items;
}

/** Whether the comma at the current token sits as in 1,200. */
export function mayGroupThousands(parser: Parser, offset = 0): boolean {
  const [before, comma, after] = [parser.peek(offset - 1), parser.peek(offset), parser.peek(offset + 1)];
  if (before.kind !== "number" || after.kind !== "number" || comma.spaced || after.spaced) return false;
  return /^[1-9]\d{0,2}$/.test(before.text) && /^\d{3}(\.|$)/.test(after.text);
}

export function ambiguousComma(parser: Parser, comma: Token): Error {
  const index = parser.tokens.indexOf(comma);
  const [before = comma, after = comma] = [parser.tokens[index - 1], parser.tokens[index + 1]];
  return ambiguous(
    `Inside these brackets ${before.text},${after.text} could be one number or two. Write ${before.text}${after.text} or ${before.text}, ${after.text}.`,
    { start: before.start, end: after.end },
  );
}

/** An expression, or Python's `k^2 for k in range(5) if k > 1`. */
export function parseItem(parser: Parser): Node {
  const name = parser.hasLoops ? loopVariable(parser) : undefined;
  if (name === undefined) return parseExpression(parser);
  const item = parser.withBound([name], () => parseExpression(parser));
  if (!parser.accept("for") || parser.next().text !== name || !parser.accept("in")) {
    throw syntaxError("Write a loop as [k^2 for k in 1..10].", parser.peek());
  }
  const source = parseExpression(parser);
  const condition = parser.accept("if") ? parser.withBound([name], () => parseExpression(parser)) : undefined;
  return { type: "comprehension", item, name, source, condition, start: item.start, end: parser.end };
}

function loopVariable(parser: Parser): string | undefined {
  let name: string | undefined;
  let nesting = 0;
  parser.scanAhead((token, offset) => {
    nesting += nestingChange(token);
    if (nesting === 0 && token.key === "for") name = parser.peek(offset + 1).text;
    return name === undefined && (nesting > 0 || (nesting === 0 && token.key !== ","));
  });
  return name;
}
