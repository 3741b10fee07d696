// Where a divisor ends, which programs and people see differently.
import { noteConvention, warn } from "../read/remarks.ts";
import type { Token } from "../read/tokens.ts";
import type { Node, Step } from "../syntax.ts";
import { isWholeNumber } from "./nodes.ts";
import { ambiguous, type Parser } from "./parser.ts";
import { isAngle, unitAt } from "./unit-phrase.ts";

/** 3/4 ÷ 1/2 divides by a half. With / for the ÷, it goes from left to right, as in every programming language. */
export function dividesByFraction(parser: Parser, sign: Token): boolean {
  const offset = parser.peek().key === "-" ? 1 : 0;
  const [above, slash, below] = [parser.peek(offset), parser.peek(offset + 1), parser.peek(offset + 2)];
  if (slash.key !== "/" || slash.spaced || below.spaced || !isWholeNumber(above.text) || !isWholeNumber(below.text)) {
    return false;
  }
  if (unitAt(parser, offset + 3)) return false;
  if (sign.key !== "÷") {
    const fraction = `${above.text}/${below.text}`;
    if (sign.spaced) warn(parser, `This was read from left to right. To divide by ${fraction}, write / (${fraction}).`);
    return false;
  }
  noteConvention(parser);
  return true;
}

/** 12 / 6.02 × 10^23 divides by 6.02 and then multiplies, which is seldom what was meant. */
export function checkScientificDivisor(parser: Parser, times: Token, steps: readonly Step[]): void {
  const divisor = steps.at(-1)?.operand;
  const isPowerOfTen = parser.peek().text === "10" && ["^", "**"].includes(parser.peek(1).key);
  if (!isPowerOfTen || divisor?.type !== "literal" || !/^[1-9](\.\d*)?$/.test(divisor.text)) return;
  const [whole, stepwise] = [`/ (${divisor.text} * 10^n)`, `(… / ${divisor.text}) * 10^n`];
  if (times.key !== "*") {
    throw ambiguous(`The power of ten may or may not belong to the divisor. Write ${whole} or ${stepwise}.`, times);
  }
  warn(parser, `This was read from left to right, as ${stepwise}. To divide by the power of ten too, write ${whole}.`);
}

function isPlainNumber(node: Node): boolean {
  if (node.type === "unary") return node.operator === "-" && isPlainNumber(node.operand);
  if (node.type === "chain")
    return isPlainNumber(node.first) && node.steps.every(({ operand }) => isPlainNumber(operand));
  return node.type === "literal" || (node.type === "constant" && node.constant.name === "pi");
}

/** 3/4 m is three quarters of a metre, and pi / 4 rad an angle. 100 km/2 h and 1 / 50 Hz divide by a quantity. */
export function isFractionOfUnit(parser: Parser, numerator: Node): boolean {
  const denominator = parser.peek(1);
  if (denominator.kind !== "number" || parser.peek(2).kind !== "name" || !isPlainNumber(numerator)) return false;
  const name = unitAt(parser, 2)?.name;
  if (!name || parser.isVariable(name)) return false;
  noteConvention(parser);
  if (numerator.type === "literal" && numerator.text === "1" && isInverted(name)) return false;
  return isAngle(name) || (!parser.peek().spaced && !denominator.spaced && isWholeNumber(denominator.text));
}

/** Formulas invert frequencies, resistances, capacitances and inductances, and nobody counts those in fractions. */
function isInverted(unitName: string): boolean {
  return /(Hz|hertz|Ω|[oO]hms?|^[mμunp][FH])$/.test(unitName);
}
