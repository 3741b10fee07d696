import { MathError, type Place } from "../../errors.ts";
import type { Operator } from "../../functions/operators.ts";
import { isDate } from "../../functions/value.ts";
import { warn } from "../read/remarks.ts";
import type { Node, Program, Statement } from "../syntax.ts";
import { nestingChange } from "./brackets.ts";
import { parseExpression } from "./expression.ts";
import { endsStatement, KEYWORDS } from "./keywords.ts";
import { chainNode } from "./nodes.ts";
import { ambiguous, type ParseOptions, Parser, syntaxError } from "./parser.ts";
import { applyShopConvention, isPercentage } from "./percent.ts";
import { unexpected } from "./unexpected.ts";

export const MAX_LENGTH = 100_000;

/** Reads the text once, for any number of evaluations. A MathError from here has its place. */
export function parse(source: string, options: ParseOptions = {}): Program {
  if (source.length > MAX_LENGTH) {
    throw new MathError("too_long", `The expression has ${source.length} characters, and the limit is ${MAX_LENGTH}.`);
  }
  const parser = new Parser(source, options);
  const statements: Statement[] = [];
  const typed: Place[] = [];
  while (parser.peek().kind !== "end") {
    if (parser.accept(";")) continue;
    parser.accept("=");
    const start = parser.index === 0 ? 0 : parser.end;
    const statement =
      parseDefinition(parser) ?? parseAssignment(parser) ?? parseUpdate(parser) ?? parseBareExpression(parser);
    statements.push(statement);
    typed.push({ start, end: parser.peek().start });
    parseSeparator(parser, statement);
  }
  const refusal = parser.usesUnits ? parser.refusalWithUnits : parser.refusalWithoutUnits;
  if (refusal) throw refusal();
  checkResult(parser, statements);
  return { source, statements, typed, format: parser.format, reading: parser.reading, warnings: parser.warnings };
}

function parseSeparator(parser: Parser, { type }: Statement): void {
  // a = 1, b = 2, but not a = 1,5.
  if (type !== "expression" && parser.peek(1).spaced && parser.accept(",")) return;
  parser.accept("=");
  parser.accept("?");
  if (!endsStatement(parser.peek())) throw unexpected(parser);
}

function parseBareExpression(parser: Parser): Statement {
  const { start } = parser.peek();
  const value = parseExpression(parser);
  parser.variables.add("ans");
  return { type: "expression", value, start, end: parser.end };
}

/** Whether a value is given at this offset: `=` that neither compares nor closes the line. */
function assignsAt(parser: Parser, offset: number): boolean {
  const { key } = parser.peek(offset);
  const next = parser.peek(offset + 1);
  return (key === ":=" || (key === "=" && !parser.options.isCondition)) && !endsStatement(next) && next.key !== "?";
}

function parseAssignment(parser: Parser): Statement | undefined {
  const { start } = parser.peek();
  if (["let", "const", "var"].includes(parser.peek().key) && assignsAt(parser, 2)) parser.next();
  const target = parser.peek();
  if ((target.kind !== "name" && target.kind !== "quoted name") || !assignsAt(parser, 1)) return undefined;
  if (KEYWORDS.has(target.key))
    throw syntaxError(`${target.text} is a word of the language. Pick another name.`, target);
  parser.index += 2;
  const value = parseExpression(parser);
  const name = target.text;
  if (isPercentage(parser, value)) parser.percentages.add(name);
  else parser.percentages.delete(name);
  parser.variables.add(name);
  return { type: "assignment", name, value, start, end: parser.end };
}

const UPDATES: readonly Operator[] = ["+", "-", "*", "/"];

/** total += 5 */
function parseUpdate(parser: Parser): Statement | undefined {
  if (parser.peek(2).key !== "=" || parser.peek(2).spaced) return undefined;
  const { text: name, start, end } = parser.peek();
  const operator = UPDATES.find((sign) => sign === parser.peek(1).key);
  if (!operator || !parser.isVariable(name)) return undefined;
  parser.index += 3;
  const first: Node = { type: "variable", name, start, end };
  const steps = [{ operator, operand: parseExpression(parser) }];
  const place = { start, end: parser.end };
  const isSum = operator === "+" || operator === "-";
  const value = chainNode(first, isSum ? applyShopConvention(parser, first, steps) : steps, place);
  parser.variables.add(name);
  return { type: "assignment", name, value, ...place };
}

function parseDefinition(parser: Parser): Statement | undefined {
  const { kind, text: name, start } = parser.peek();
  if (kind !== "name" || parser.peek(1).key !== "(") return undefined;
  const parameters: string[] = [];
  let offset = 1;
  do {
    const parameter = parser.peek(offset + 1);
    if (parameter.kind !== "name") return undefined;
    parameters.push(parameter.text);
    offset += 2;
  } while (parser.peek(offset).key === ",");
  if (parser.peek(offset).key !== ")" || !assignsAt(parser, offset + 1)) return undefined;
  // sqrt(x) = 3 at the end asks a question; before further statements it can only be a new function.
  if (parser.builtins(name) && !hasLaterStatement(parser)) return undefined;
  if (new Set(parameters).size < parameters.length) {
    throw syntaxError(`Each parameter of ${name} needs a name of its own.`, parser.peek());
  }
  parser.index += offset + 2;
  parser.functions.set(name, parameters.length);
  const value = parser.withBound([...parameters, ...assignedLater(parser)], () => parseExpression(parser));
  return { type: "definition", name, parameters, value, start, end: parser.end };
}

function hasLaterStatement({ tokens, index }: Parser): boolean {
  return tokens.findLastIndex(({ key }, at) => key === ";" && at < tokens.length - 2) > index;
}

/** A function may use a variable that gets its value between the definition and the call. */
function assignedLater(parser: Parser): Set<string> {
  parser.lastAssignments ??= findAssignments(parser);
  const names = new Set<string>();
  let nesting = 0;
  parser.scanAhead((token) => {
    const { key, text, start } = token;
    nesting += nestingChange(token);
    if ((parser.lastAssignments?.get(text) ?? 0) > start) names.add(text);
    return key !== ";" || nesting > 0;
  });
  return names;
}

function findAssignments(parser: Parser): Map<string, number> {
  const places = new Map<string, number>();
  parser.scanAhead(({ key }, offset) => {
    const { text, start } = parser.peek(offset + 1);
    if (key === ";" && assignsAt(parser, offset + 2)) places.set(text, start);
    return true;
  });
  return places;
}

function checkResult(parser: Parser, statements: readonly Statement[]): void {
  const last = statements.at(-1);
  if (!last) throw new MathError("syntax_error", "The expression is empty. Write one such as 2 + 3, or help().");
  if (last.type === "definition") {
    const example = `${last.name}(${last.parameters.map((_, index) => index + 1).join(", ")})`;
    throw syntaxError(`A function lasts for one call, so use it in the same one: add "; ${example}".`, last);
  }
  const { value } = last;
  if (last.type === "expression" && value.type === "literal" && isDate(value.value) && /^[\d/-]+$/.test(value.text)) {
    const spaced = value.text.replace(/([-/])0?/g, " $1 ");
    throw ambiguous(`${value.text} could be a date or arithmetic. Write date("${value.text}") or ${spaced}.`, value);
  }
  if (value.type === "literal" && typeof value.value === "string" && last.type === "expression") {
    throw syntaxError("This is only text. Write the expression without quotes around it.", value);
  }
  if (statements.length === 1) return;
  const unshown = statements.slice(0, -1).some(({ type }) => type === "expression");
  if (unshown && !parser.tokens.some(({ text }) => text === "ans")) {
    warn(parser, "Only the last expression is shown. For several results, write a list: [a, b].");
  }
}
