// Calls of built-ins and of the user's functions.

import { MathError, type Place } from "../../errors.ts";
import { type Builtin, type NamedParameter, signature } from "../../functions/builtin.ts";
import { text } from "../../functions/parameters.ts";
import { takesFormula } from "../../functions/registry.ts";
import { noteConvention, noteSpelling } from "../read/remarks.ts";
import type { Token } from "../read/tokens.ts";
import type { Node } from "../syntax.ts";
import { refuseAmbiguousCall, refuseAmbiguousName } from "./ambiguous-calls.ts";
import { ambiguousComma, enclosed, mayGroupThousands, parseItem, parseItems } from "./brackets.ts";
import { findFormula, parseLimit } from "./formula.ts";
import { startsOperand } from "./keywords.ts";
import { callNode, numberNode, remainderNode } from "./nodes.ts";
import type { Parser } from "./parser.ts";
import { isSystem, parseSystem } from "./system.ts";
import { parseLogarithm, parseTextbookCall, TEXTBOOK } from "./textbook-call.ts";
import { unknownName } from "./unknown-name.ts";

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
