// Units as they are written after a number or after `to`: km/h, kg m^2, J/(kg*K), US gallons.
import { findConstant } from "../../functions/constants.ts";
import { DIMENSIONLESS, sameDimension, withoutAngle } from "../../units/dimension.ts";
import { findUnit, isUnitName, MAX_UNIT_WORDS } from "../../units/lookup.ts";
import { NO_UNIT, type Unit, unitPower, unitProduct, unitQuotient } from "../../units/unit.ts";
import { at } from "../places.ts";
import { noteConvention, warn } from "../read/remarks.ts";
import { enclosed, nestingChange } from "./brackets.ts";
import { isFormatWord } from "./format.ts";
import { KEYWORDS, startsOperand } from "./keywords.ts";
import { type Parser, syntaxError } from "./parser.ts";

interface UnitName {
  readonly name: string;
  readonly words: number;
}

/** The longest unit name that starts at this offset. */
export function unitAt(parser: Parser, offset: number): UnitName | undefined {
  const first = parser.peek(offset);
  if (first.kind !== "name") return undefined;
  let found: UnitName | undefined;
  let name = first.text;
  for (let words = 1; words <= MAX_UNIT_WORDS; words++) {
    if (isUnitName(name)) found = { name, words };
    const next = parser.peek(offset + words);
    if (next.kind !== "name") break;
    name += ` ${next.text}`;
  }
  if (found?.words !== 1) return found;
  if (first.key === "in") return isInch(parser, offset) ? found : undefined;
  const isCalled = parser.peek(offset + 1).key === "(" && parser.isFunction(first.text);
  return isCalled || KEYWORDS.has(first.key) || findConstant(first.text) ? undefined : found;
}

/** `in` is the inch in 5 in and 5 lbf in, and the word in 5 km in miles and 255 in hex. */
function isInch(parser: Parser, offset: number): boolean {
  const [before, next] = [parser.peek(offset - 1), parser.peek(offset + 1)];
  if (isFormatWord(next.key) || next.key === "%" || startsList(parser, offset + 1)) return false;
  if (before.kind === "number") return !isAngle(next.text);
  if (before.kind === "symbol" && nestingChange(before) === 0 && before.key !== "%") return true;
  return next.key === "in" ? !startsOperand(parser.peek(offset + 2)) === (before.key === "to") : !startsOperand(next);
}

/** Whether what starts here may be the list in `3 in …`: brackets, a range, a call or a variable. */
function startsList(parser: Parser, offset: number): boolean {
  const { kind, key, text } = parser.peek(offset);
  const after = parser.peek(offset + 1).key;
  if (key === "[" || key === "(" || after === "..") return true;
  return kind === "name" && !KEYWORDS.has(key) && (after === "(" ? parser.isFunction(text) : parser.isVariable(text));
}

export function isAngle(name: string): boolean {
  return /^(°|deg|degrees?|rad|radians?|度)$/.test(name);
}

function parseUnitExponent(parser: Parser): number {
  const { key } = parser.peek();
  if (key !== "^" && key !== "**") return 1;
  const caret = parser.next();
  const closer = parser.accept("(") ? ")" : parser.accept("{") ? "}" : undefined;
  const sign = parser.accept("-") ? -1 : 1;
  const digits = parser.next();
  if (digits.kind !== "number" || !/^\d+$/.test(digits.text) || (closer && !parser.accept(closer))) {
    throw syntaxError("A unit takes a whole power, as in m^2. To raise a quantity, write (5 m)^x.", caret);
  }
  return sign * Number(digits.text);
}

/** Whether the brackets at this offset hold nothing but units. */
function isUnitGroup(parser: Parser, offset: number): boolean {
  if (parser.peek(offset).key !== "(" || !unitAt(parser, offset + 1)) return false;
  for (let inside = offset + 1; ; inside++) {
    const { kind, key, text } = parser.peek(inside);
    if (key === ")") return true;
    const isExponent = kind === "number" && ["^", "**", "-"].includes(parser.peek(inside - 1).key);
    const isSign = ["*", "·", "/", "^", "**"].includes(key) || (key === "-" && parser.peek(inside - 1).key === "^");
    if (kind === "name" ? parser.isVariable(text) || findConstant(text) : !isExponent && !isSign) return false;
  }
}

function parseTerm(parser: Parser, isTarget: boolean): Unit {
  const { start } = parser.peek();
  let unit: Unit;
  if (parser.peek().key === "(")
    unit = parser.nested(() => enclosed(parser, ")", () => parseUnitPhrase(parser, isTarget)));
  else {
    const { name = "", words = 1 } = unitAt(parser, 0) ?? hundredKilometres(parser, 0) ?? {};
    parser.index += words;
    unit = at({ start, end: parser.end }, () => findUnit(name)) ?? NO_UNIT;
    if (!sameDimension(withoutAngle(unit.dimension), DIMENSIONLESS)) parser.usesUnits = true;
  }
  const exponent = parseUnitExponent(parser);
  return at({ start, end: parser.end }, () => unitPower(unit, exponent));
}

/** The denominator of L/100km. */
function hundredKilometres(parser: Parser, offset: number): UnitName | undefined {
  const [slash, hundred, km] = [parser.peek(offset - 1), parser.peek(offset), parser.peek(offset + 1)];
  const isTight = slash.key === "/" && !slash.spaced && !hundred.spaced;
  return isTight && hundred.text === "100" && km.key === "km" ? { name: "100km", words: 2 } : undefined;
}

/** Whether the phrase goes on with the term at this offset. In 5 kg * g, a variable g ends it. */
function termAt(parser: Parser, offset: number, isTarget: boolean): boolean {
  const name = unitAt(parser, offset)?.name;
  if (!name) return isUnitGroup(parser, offset) || hundredKilometres(parser, offset) !== undefined;
  if (isTarget || !parser.isVariable(name)) return true;
  const sign = parser.peek(offset - 1);
  if (sign.key !== "/" || sign.spaced || parser.peek(offset).spaced || parser.bound.includes(name)) return false;
  warn(
    parser,
    `After /, ${name} was read as the unit and not as your variable. For the variable, write (…) / ${name}.`,
  );
  return true;
}

/** Whether a further unit is joined to the one-word unit at the current token. */
export function phraseContinues(parser: Parser): boolean {
  const offset = ["^", "**"].includes(parser.peek(1).key) ? 3 : 1;
  const name = ["/", "·", "per"].includes(parser.peek(offset).key) ? unitAt(parser, offset + 1)?.name : undefined;
  return name !== undefined && !parser.isVariable(name);
}

/** N-m and kW-h. */
function isHyphen(parser: Parser): boolean {
  const [hyphen, next] = [parser.peek(), parser.peek(1)];
  return (
    hyphen.key === "-" && !hyphen.spaced && !next.spaced && next.kind === "name" && parser.peek(-1).kind === "name"
  );
}

/** The current token starts a unit. As the target of `to`, every name is a unit, whatever variables there are. */
export function parseUnitPhrase(parser: Parser, isTarget: boolean): Unit {
  if (isTarget && parser.peek().text === "1") parser.next();
  let last = isTarget && parser.peek().key === "/" ? NO_UNIT : parseTerm(parser, isTarget);
  let unit = last;
  let isBelow = false;
  for (;;) {
    const token = parser.peek();
    const isSign = ["/", "per", "*", "·"].includes(token.key) || isHyphen(parser);
    if (isSign ? !termAt(parser, 1, isTarget) : token.kind !== "name" || !termAt(parser, 0, isTarget)) return unit;
    if (isSign) parser.next();
    const term = parseTerm(parser, isTarget);
    const place = { start: token.start, end: parser.end };
    if ((!isSign || token.key === "-") && sameDimension(term.dimension, last.dimension)) {
      throw syntaxError(`To convert, write to ${term.label}; to multiply, write * ${term.label}.`, place);
    }
    // Engineers write W/m·K and J/kg K for W/(m·K) and J/(kg·K).
    const staysBelow: boolean = isBelow && (token.key === "·" || token.key === "-" || !isSign);
    if (isBelow && token.key !== "/") noteConvention(parser);
    isBelow = staysBelow || token.key === "/" || token.key === "per";
    unit = at(place, () => (isBelow ? unitQuotient : unitProduct)(unit, term));
    last = term;
  }
}
