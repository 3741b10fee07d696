// Calls of built-ins and of the user's functions.

import { MathError, type Place } from "../../errors.ts";
import { type Builtin, type NamedParameter, signature } from "../../functions/builtin.ts";
import { text } from "../../functions/parameters.ts";
import { takesFormula } from "../../functions/registry.ts";
import { noteConvention, noteSpelling } from "../read/remarks.ts";
import type { Token } from "../read/tokens.ts";
import type { Node } from "../syntax.ts";
import { refuseAmbiguousCall, refuseAmbiguousName } from "./ambiguous-calls.ts";
import { ambiguousComma, enclosed, mayGroupThousands, parseGroup, parseItem, parseItems } from "./brackets.ts";
import { findFormula, parseLimit } from "./formula.ts";
import { startsOperand } from "./keywords.ts";
import { callNode, numberNode, powerNode, remainderNode } from "./nodes.ts";
import { ambiguous, type Parser } from "./parser.ts";
import { parseExponent } from "./power.ts";
import { parsePrimary } from "./primary.ts";
import { factorFollows } from "./product.ts";
import { attachUnit, unitFollows } from "./quantity.ts";
import { isSystem, parseSystem } from "./system.ts";
import { unknownName } from "./unknown-name.ts";

/** Textbooks write these without brackets, and with a power before the argument: sin 30°, cos^2(x). */
const TEXTBOOK = /^(?:(?:a|arc)?(?:sin|cos|tan|cot|sec|csc)h?|ln|log\d*|exp|sqrt|cbrt|abs)$/;

/** The current token is a name that is no variable, constant or unit. */
export function parseCall(parser: Parser): Node {
  const name = parser.next();
  if (parser.functions.has(name.text) && parser.peek().key === "(") return parseApplication(parser, name);
  const candidates = parser.builtins(name.text);
  if (!candidates && parser.peek().key === "(") refuseAmbiguousName(name);
  if (!candidates) return parseLogarithm(parser, name);
  const [builtin] = candidates;
  if (builtin?.name !== name.text) noteSpelling(parser);
  if (parser.peek().key === "(") {
    const isSeveral = builtin?.name === "solve_linear" || (builtin?.name === "solve" && isSystem(parser));
    return isSeveral ? parseSystem(parser, name) : parseArguments(parser, name, candidates);
  }
  if (name.key === "help" && !startsOperand(parser.peek())) return callNode("help", [], name);
  if (!builtin || !TEXTBOOK.test(name.key)) throw unknownName(parser, name);
  return parser.nested(() => parseTextbookCall(parser, name, builtin));
}

function parseApplication(parser: Parser, { text: name, start }: Token): Node {
  const args = enclosed(parser, ")", () => parseItems(parser));
  const place = { start, end: parser.end };
  const count = parser.functions.get(name);
  if (args.length === count) return { type: "application", name, args, ...place };
  throw new MathError("wrong_arguments", `${name} takes ${count} arguments, and got ${args.length}.`, place);
}

/** log_2(8), log_{2} 8 and log3(9). */
function parseLogarithm(parser: Parser, name: Token): Node {
  const [, digits] = /^log_?(\d+)$/.exec(name.key) ?? [];
  if (digits ? !startsOperand(parser.peek()) : name.key !== "log_") throw unknownName(parser, name);
  const base = digits ? numberNode(digits, name) : parser.nested(() => parsePrimary(parser));
  const argument = parseBareArgument(parser, name);
  noteSpelling(parser);
  return callNode("log", [argument, base], { start: name.start, end: parser.end });
}

function parseTextbookCall(parser: Parser, name: Token, builtin: Builtin): Node {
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

function parseArguments(parser: Parser, name: Token, candidates: readonly Builtin[]): Node {
  const formula = findFormula(parser, candidates);
  const builtin = formula?.builtin ?? candidates.find((candidate) => !takesFormula(candidate));
  if (!builtin) throw unknownName(parser, name);
  const { parameters } = builtin;
  const args: (Node | undefined)[] = [];
  let position = 0;
  let grouping: Token | undefined;

  const parseOne = (): Node => {
    if (formula?.isInferred && position === 1) args[position++] = formula.variable;
    if (isLeftOut(parser, parameters[position])) {
      position++;
      return numberNode("0", parser.peek());
    }
    if (position > 0 && mayGroupThousands(parser, -1)) grouping = parser.peek(-1);
    const index = parseArgumentName(parser, builtin, args) ?? position++;
    if (args[index]) throw wrongArguments(builtin, `${parameters[index]?.name} is given twice`, parser.peek());
    const type = parameters[index]?.type;
    const manner = type?.manner;
    const bound = formula && (manner === "formula" || manner === "variable") ? [formula.variable.name] : [];
    const word = type?.read === text.read ? parseWord(parser) : undefined;
    args[index] = word ?? parser.withBound(bound, () => (manner === "limit" ? parseLimit(parser) : parseItem(parser)));
    return args[index];
  };
  const written = enclosed(parser, ")", () => parseItems(parser, parseOne));
  if (formula?.isInferred) args[1] = formula.variable;

  const place = { start: name.start, end: parser.end };
  // round(1,980 * 1.1) is a valid call either way.
  const isOneNumberToo = written.length === 2 && builtin.name !== "range" && parameters[1]?.type.absent !== undefined;
  if (grouping && (isOneNumberToo || isOverfull(builtin, args))) throw ambiguousComma(parser, grouping);
  if (grouping) noteConvention(parser);
  refuseAmbiguousCall(parser, name, written, place);
  checkCount(builtin, args, place);
  const [first, second] = args;
  if (builtin.name === "mod" && first && second) return { ...remainderNode(first, second), ...place };
  return { type: "call", builtin, args: inOurOrder(parser, builtin, args), ...place };
}

/** A spreadsheet skips an optional argument with two commas: FV(5%, 10, -100, , 1). */
function isLeftOut(parser: Parser, parameter: NamedParameter | undefined): boolean {
  return parser.peek().key === "," && parameter?.type.absent !== undefined && parameter.type.manner !== "rest";
}

/** Graphing calculators write binompdf(n, p, k). A fraction in second place can only be p. */
function inOurOrder(parser: Parser, { name }: Builtin, args: (Node | undefined)[]): (Node | undefined)[] {
  const [n, p, k] = args;
  if ((name !== "binompdf" && name !== "binomcdf") || p?.type !== "literal" || !/^0?\.\d*[1-9]\d*$/.test(p.text))
    return args;
  noteConvention(parser);
  return [k, n, p];
}

/** Text without its quotes, as in help(pmt). */
function parseWord(parser: Parser): Node | undefined {
  const { kind, text: word, start, end } = parser.peek();
  if (kind !== "name" || parser.isVariable(word) || ![",", ")"].includes(parser.peek(1).key)) return undefined;
  parser.next();
  return { type: "literal", text: JSON.stringify(word), value: word, start, end };
}

/** Takes the `places =` of round(x, places = 2), and gives that parameter's position. */
function parseArgumentName(parser: Parser, builtin: Builtin, args: readonly unknown[]): number | undefined {
  const name = parser.peek();
  if (name.kind !== "name" || parser.peek(1).key !== "=") return undefined;
  const manner = builtin.parameters[Math.min(args.length, builtin.parameters.length - 1)]?.type.manner;
  if (manner === "formula" || manner === "deferred" || (manner === "rest" && parser.isVariable(name.text)))
    return undefined;
  const index = builtin.parameters.findIndex((parameter) => parameter.name.toLowerCase() === name.key);
  if (index < 0 && parser.isVariable(name.text)) return undefined;
  if (index < 0) throw wrongArguments(builtin, `No argument is called ${name.text}`, name);
  parser.index += 2;
  return index;
}

function isOverfull({ parameters }: Builtin, args: readonly unknown[]): boolean {
  return args.length > parameters.length && parameters.at(-1)?.type.manner !== "rest";
}

function checkCount(builtin: Builtin, args: readonly (Node | undefined)[], place: Place): void {
  if (isOverfull(builtin, args)) throw wrongArguments(builtin, "There are too many arguments", place);
  const missing = builtin.parameters.find(({ type }, index) => !args[index] && !type.absent);
  if (missing) throw wrongArguments(builtin, `The argument ${missing.name} is missing`, place);
}

function wrongArguments(builtin: Builtin, fault: string, { start, end }: Place): MathError {
  const message = `${fault}. Write ${signature(builtin)}, as in ${builtin.example[0]}.`;
  return new MathError("wrong_arguments", message, { start, end });
}
