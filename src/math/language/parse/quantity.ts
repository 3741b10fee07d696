// A unit after an operand, and what to do when a variable has the unit's name.

import type { MathError } from "../../errors.ts";
import { compare } from "../../number/index.ts";
import { sameDimension } from "../../units/dimension.ts";
import { findUnit } from "../../units/lookup.ts";
import { NO_UNIT, type Unit } from "../../units/unit.ts";
import { at } from "../places.ts";
import { noteSpelling, warn } from "../read/remarks.ts";
import type { Token } from "../read/tokens.ts";
import type { Node, NodeOf, Step } from "../syntax.ts";
import { isFormatWord } from "./format.ts";
import { endsStatement } from "./keywords.ts";
import { chainNode, numberNode } from "./nodes.ts";
import { ambiguous, type Parser, syntaxError } from "./parser.ts";
import { parsePrimary } from "./primary.ts";
import { parseUnitPhrase, phraseContinues, unitAt } from "./unit-phrase.ts";
import { unknownName } from "./unknown-name.ts";

/** Whether the current token is a unit for the operand before it. */
export function unitFollows(parser: Parser): boolean {
  const name = unitAt(parser, 0)?.name;
  if (name === undefined) return false;
  if (!parser.isVariable(name)) return true;
  return parser.peek(-1).kind === "number" && !parser.bound.includes(name) && settleClash(parser, parser.peek());
}

/**
 * With m = 2, is 10 m a length or 20? It is the unit in 9.8 m/s^2, before `to`, and in h = 10 m among other units.
 * It is the variable where nothing has a unit. Anything else is refused.
 */
function settleClash(parser: Parser, token: Token): boolean {
  const next = parser.peek(1);
  if (phraseContinues(parser) || (next.key === "to" && !isFormatWord(parser.peek(2).key))) return true;
  const number = parser.peek(-1);
  const refusal = (): MathError =>
    ambiguous(
      `${token.text} is both your variable and a unit. Write ${number.text}*${token.text}, or spell the unit out.`,
      token,
    );
  const isWholeValue = token.spaced && parser.peek(-2).key === "=" && endsStatement(next);
  if (isWholeValue && parser.usesUnits) return true;
  if (isWholeValue) throw refusal();
  parser.refusalWithUnits ??= refusal;
  if (token.spaced) warn(parser, `${token.text} was read as your variable and not as the unit.`);
  return false;
}

function quantityNode(parser: Parser, magnitude: Node): NodeOf<"quantity"> {
  const unit = parseUnitPhrase(parser, false);
  for (const note of unit.notes) warn(parser, note);
  return { type: "quantity", magnitude, unit, start: magnitude.start, end: parser.end };
}

/** The unit at the current token, and any smaller parts after it, as in 5 ft 11 in. */
export function attachUnit(parser: Parser, magnitude: Node): Node {
  const first = quantityNode(parser, magnitude);
  const steps: Step[] = [];
  let larger = first.unit;
  while (parser.peek().kind === "number" && (unitAt(parser, 1) || parser.peek(1).kind === "number")) {
    const part = parsePrimary(parser);
    if (!unitAt(parser, 0)) throw unexpectedPart(parser, part);
    noteSpelling(parser);
    const operand = quantityNode(parser, part);
    if (!isSmaller(operand.unit, larger))
      throw syntaxError(`An operator is missing before ${parser.written(operand)}.`, operand);
    larger = operand.unit;
    steps.push({ operator: "+", operand });
  }
  return chainNode(first, steps, { start: magnitude.start, end: parser.end });
}

function isSmaller(unit: Unit, other: Unit): boolean {
  return sameDimension(unit.dimension, other.dimension) && compare(unit.factor, other.factor) < 0;
}

function unexpectedPart(parser: Parser, part: Node): MathError {
  return syntaxError(`${parser.written(part)} needs a unit after it, or an operator before it.`, part);
}

/** A unit with no number is one of it: 500/kg. A lone letter is more likely a variable with no value, except in 5 /m. */
export function parseBareUnit(parser: Parser): Node | undefined {
  const token = parser.peek();
  const slash = parser.peek(-1);
  const isPer = slash.key === "/" && slash.spaced && !token.spaced;
  const found = unitAt(parser, 0);
  if (!found || (parser.isFunction(found.name) && startsArgument(parser))) return undefined;
  parser.index += found.words;
  const place = { start: token.start, end: parser.end };
  const unit = at(place, () => findUnit(found.name)) ?? NO_UNIT;
  if (!isPer && /^[a-z]$/i.test(found.name)) parser.refusalWithoutUnits ??= (): MathError => unknownName(parser, token);
  for (const note of unit.notes) warn(parser, note);
  return { type: "quantity", magnitude: numberNode("1", place), unit, ...place };
}

/** sec 60° is the secant. */
function startsArgument(parser: Parser): boolean {
  return parser.peek(1).kind === "number";
}
