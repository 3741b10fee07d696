// `to`, with a unit, a time zone or a format after it.
import { sameDimension } from "../../units/dimension.ts";
import { findUnit, knownUnit } from "../../units/lookup.ts";
import type { Unit } from "../../units/unit.ts";
import { at } from "../places.ts";
import type { Format, Node } from "../syntax.ts";
import { isFormatWord, parseFormat, parseRounding } from "./format.ts";
import { callNode } from "./nodes.ts";
import { type Parser, syntaxError } from "./parser.ts";
import { parseUnitPhrase, unitAt } from "./unit-phrase.ts";

/** Whether the current token is `to`, in any spelling. `in` before a list asks for membership instead. */
export function isConversion(parser: Parser): boolean {
  const { key } = parser.peek();
  if (key !== "in") return key === "to" || key === "->" || key === "as" || key === "into";
  const next = parser.peek(1);
  if (next.kind !== "name") return next.kind === "text" || next.key === "%";
  if (isFormatWord(next.key)) return true;
  return !parser.isVariable(next.text) && parser.peek(2).key !== "(";
}

export function parseConversion(parser: Parser, operand: Node): Node {
  const keyword = parser.next();
  if (parser.accept("和暦") || parser.accept("wareki"))
    return callNode("wareki", [operand], { start: operand.start, end: parser.end });
  const rounded = parseRounding(parser, operand);
  if (rounded) return rounded;
  const format = parseFormat(parser) ?? parseSplit(parser);
  if (format) {
    const rest = parser.tokens.slice(parser.index, parser.index + 4);
    if (!rest.every(({ key, kind }) => kind === "end" || key === ";" || key === "=" || key === "?")) {
      const written = parser.written({ start: keyword.start, end: parser.end });
      throw syntaxError(`"${written}" says how to show the result, so it must come last.`, keyword);
    }
    parser.format = format;
    return operand;
  }
  const first = parser.peek();
  // The $ of `to $/kg` has been dropped.
  const isReciprocal = parser.peek(first.text === "1" ? 1 : 0).key === "/";
  const isUnit = first.key === "in" || unitAt(parser, 0) !== undefined || isReciprocal;
  const unit = isUnit ? parseUnitPhrase(parser, true) : undefined;
  const target = isUnit ? parser.written({ start: first.start, end: parser.end }) : parseZone(parser);
  const quoted = first.kind === "text" ? at(first, () => findUnit(target)) : undefined;
  return { type: "conversion", operand, target, unit: unit ?? quoted, start: operand.start, end: parser.end };
}

/** "Asia/Tokyo", with its quotes or without, or UTC+9. */
function parseZone(parser: Parser): string {
  const first = parser.next();
  if (first.kind === "text") return first.text;
  if (first.kind !== "name") {
    const advice = first.kind === "date" ? "For the time between two dates, write later - earlier." : "";
    throw syntaxError(advice || 'After "to" comes a unit, a time zone in quotes, hex, binary or fraction.', first);
  }
  let zone = first.text;
  // New York
  if (parser.peek().kind === "name" && /^[A-Z][a-z]/.test(parser.peek().text)) zone += ` ${parser.next().text}`;
  while (["/", "+", "-"].includes(parser.peek().key) && !parser.peek().spaced)
    zone += parser.next().text + parser.next().text;
  return zone;
}

const SPLITS: ReadonlyMap<string, readonly string[]> = new Map([
  ["hms", ["h", "min", "s"]],
  ["時分秒", ["h", "min", "s"]],
  ["dms", ["deg", "arcmin", "arcsec"]],
  ["度分秒", ["deg", "arcmin", "arcsec"]],
]);

/** `to ft in` and `to h, min, s` share a quantity out among units of one kind. */
function parseSplit(parser: Parser): Format | undefined {
  const named = SPLITS.get(parser.peek().key);
  if (named) {
    parser.next();
    return { type: "units", units: named.map(knownUnit) };
  }
  const units: Unit[] = [];
  let offset = 0;
  for (let found = unitAt(parser, 0); found; found = unitAt(parser, offset)) {
    const { name, words } = found;
    const unit = at(parser.peek(offset), () => findUnit(name));
    if (!unit || !sameDimension(unit.dimension, (units[0] ?? unit).dimension)) return undefined;
    units.push(unit);
    offset += words;
    if (["and", ",", "+"].includes(parser.peek(offset).key) && unitAt(parser, offset + 1)) offset++;
  }
  if (units.length < 2) return undefined;
  parser.index += offset;
  return { type: "units", units };
}
