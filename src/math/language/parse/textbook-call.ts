// Calls as textbooks write them, without brackets.
import type { Builtin } from "../../functions/builtin.ts";
import { noteConvention, noteSpelling } from "../read/remarks.ts";
import type { Token } from "../read/tokens.ts";
import type { Node } from "../syntax.ts";
import { refuseAmbiguousCall } from "./ambiguous-calls.ts";
import { parseGroup } from "./brackets.ts";
import { startsOperand } from "./keywords.ts";
import { callNode, numberNode, powerNode } from "./nodes.ts";
import { ambiguous, type Parser } from "./parser.ts";
import { parseExponent } from "./power.ts";
import { parsePrimary } from "./primary.ts";
import { factorFollows } from "./product.ts";
import { attachUnit, unitFollows } from "./quantity.ts";
import { unknownName } from "./unknown-name.ts";

/** Textbooks write these without brackets, and with a power before the argument: sin 30°, cos^2(x). */
export const TEXTBOOK = /^(?:(?:a|arc)?(?:sin|cos|tan|cot|sec|csc)h?|ln|log\d*|exp|sqrt|cbrt|abs)$/;

/** log_2(8), log_{2} 8 and log3(9). */
export function parseLogarithm(parser: Parser, name: Token): Node {
  const [, digits] = /^log_?(\d+)$/.exec(name.key) ?? [];
  if (digits ? !startsOperand(parser.peek()) : name.key !== "log_") throw unknownName(parser, name);
  const base = digits ? numberNode(digits, name) : parser.nested(() => parsePrimary(parser));
  const argument = parseBareArgument(parser, name);
  noteSpelling(parser);
  return callNode("log", [argument, base], { start: name.start, end: parser.end });
}

export function parseTextbookCall(parser: Parser, name: Token, builtin: Builtin): Node {
  const isRaised = parser.accept("^");
  const isInverse = isRaised && parser.peek().key === "-";
  const power = isRaised && !isInverse ? parsePrimary(parser) : undefined;
  if (isInverse) parser.index += 2;
  const inverse = isInverse && parser.peek(-1).text === "1" ? parser.builtins(`a${builtin.name}`)?.[0] : undefined;
  const isBracedInverse = power?.type === "unary" && power.operand.type === "literal" && power.operand.text === "1";
  const called = isInverse || isBracedInverse ? (inverse ?? parser.builtins(`a${builtin.name}`)?.[0]) : builtin;
  if (!called || (isInverse && !inverse) || (!startsOperand(parser.peek()) && parser.peek().key !== "|")) {
    throw unknownName(parser, name);
  }
  const args = [parseBareArgument(parser, name)];
  const place = { start: name.start, end: parser.end };
  refuseAmbiguousCall(parser, name, args, place);
  noteConvention(parser);
  const call: Node = { type: "call", builtin: called, args, ...place };
  return power && !isBracedInverse ? powerNode(call, power, place) : call;
}

/** One operand and its unit. In sin 2x or sin pi/2, nothing says where the argument ends. */
function parseBareArgument(parser: Parser, name: Token): Node {
  if (parser.peek().key === "(" || parser.peek().key === "{") return parseGroup(parser);
  const operand = parseExponent(parser);
  const argument = unitFollows(parser) ? attachUnit(parser, operand) : operand;
  const isDivided = parser.peek().key === "/" || parser.peek().key === "÷";
  const next = parser.peek(isDivided ? 1 : 0);
  const isFunction = next.kind === "name" && (TEXTBOOK.test(next.key) || next.key.startsWith("log_"));
  if (isFunction || !(isDivided || factorFollows(parser))) return argument;
  const written = parser.written(argument);
  throw ambiguous(
    `The argument of ${name.text} could end after ${written} or go on. Write ${name.text}(${written}) … or ${name.text}(${written} …).`,
    argument,
  );
}
