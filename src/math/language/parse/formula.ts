// Calls such as integrate(x^2, x, 0, 1), whose variable is named after the formula that uses it.
import { MathError } from "../../errors.ts";
import { type Builtin, signature } from "../../functions/builtin.ts";
import { findConstant } from "../../functions/constants.ts";
import { takesFormula } from "../../functions/registry.ts";
import { noteSpelling, warn } from "../read/remarks.ts";
import type { Token } from "../read/tokens.ts";
import type { Node, NodeOf } from "../syntax.ts";
import { nestingChange, parseItem } from "./brackets.ts";
import { KEYWORDS } from "./keywords.ts";
import type { Parser } from "./parser.ts";
import { unitAt } from "./unit-phrase.ts";

interface Formula {
  readonly builtin: Builtin;
  readonly variable: NodeOf<"variable">;
  /** True where the call leaves the variable out. */
  readonly isInferred: boolean;
}

const INFINITY = /^(?:(?:math|np|numpy|sympy|sp)\.)?(?:inf|infinity|oo)$/;

/** The offsets of the commas between the arguments, and last that of the closing bracket. */
export function argumentEnds(parser: Parser): number[] {
  const ends: number[] = [];
  let nesting = 0;
  parser.scanAhead((token, offset) => {
    nesting += nestingChange(token);
    if (nesting === 0 || (nesting === 1 && token.key === ",")) ends.push(offset);
    return nesting > 0;
  });
  return ends;
}

function symbol(like: Token, key: string): Token {
  return { ...like, kind: "symbol", text: key, key, spaced: true };
}

/** Rewrites a last argument `(k, 1, 10)` or `k = 1..10` as `k, 1, 10`. */
function spreadRange(parser: Parser, [comma = 0, ...ends]: readonly number[]): void {
  const { tokens, index } = parser;
  const [first, second, third] = [parser.peek(comma + 1), parser.peek(comma + 2), parser.peek(comma + 3)];
  const close = ends.at(-1) ?? 0;
  if (first.key === "(" && second.kind === "name" && third.key === "," && ends.length === 1) {
    tokens.splice(index + close - 1, 1);
    tokens.splice(index + comma + 1, 1);
  } else if (first.kind === "name" && second.key === "=") {
    for (let at = index + comma + 2; at < index + close; at++) {
      const token = tokens[at] as Token;
      if (token === second || token.key === ".." || token.key === "to") tokens[at] = symbol(token, ",");
    }
  } else return;
  noteSpelling(parser);
}

/** The names before `end` that have no value: the `plain` ones, and with them `all` letters that could also be units. */
export function unknownNames(parser: Parser, end: number): { plain: string[]; all: string[] } {
  const [plain, all] = [new Set<string>(), new Set<string>()];
  for (let offset = 1; offset < end; offset++) {
    const { kind, text, key } = parser.peek(offset);
    if (kind !== "name" || KEYWORDS.has(key) || parser.isVariable(text) || findConstant(text)) continue;
    if (parser.functions.has(text) || (parser.isFunction(text) && text.length > 1) || key.startsWith("log")) continue;
    const isUnit = unitAt(parser, offset) !== undefined;
    if (!isUnit) plain.add(text);
    if (!isUnit || /^[a-z]$/i.test(text)) all.add(text);
  }
  return { plain: [...plain], all: [...all] };
}

function inferredVariables(parser: Parser, end: number): string[] {
  const { plain, all } = unknownNames(parser, end);
  return plain.length > 0 ? plain : all;
}

/** The current token opens the arguments. Undefined where none of the candidates is called with a formula. */
export function findFormula(parser: Parser, candidates: readonly Builtin[]): Formula | undefined {
  const builtin = candidates.find(takesFormula);
  if (!builtin) return undefined;
  const isOverloaded = candidates.length > 1;
  const mentions = (name: string, end: number): boolean =>
    parser.tokens.slice(parser.index + 1, parser.index + end).some(({ text }) => text === name);

  let ends = argumentEnds(parser);
  const [comma = 0] = ends;
  const lead = parser.peek(parser.peek(comma + 1).key === "(" ? comma + 2 : comma + 1);
  const isFunctionName =
    comma === 2 && parser.isFunction(parser.peek(1).text) && !parser.isVariable(parser.peek(1).text);
  // In sum(a, b, c, d) the second name is just a value, and a misspelt one must not become an index.
  const isFree =
    !parser.isVariable(lead.text) && !findConstant(lead.text) && (!isOverloaded || /^[i-nx]$/.test(lead.text));
  const mayBeVariable = ends.length > 1 && lead.kind === "name" && (isFree || mentions(lead.text, comma));
  if (mayBeVariable) {
    spreadRange(parser, ends);
    ends = argumentEnds(parser);
  }
  const isNamed = mayBeVariable && ends[1] === comma + 2;
  if (isOverloaded && !(isNamed && (ends.length === 4 || isFree))) return undefined;

  const names = isNamed ? [lead.text] : isFunctionName ? ["x"] : inferredVariables(parser, comma);
  const [name] = names;
  const { start, end } = isNamed ? lead : parser.peek(1);
  if (name === undefined || names.length > 1) {
    const message = `Name one variable, after the formula. Write ${signature(builtin)}, as in ${builtin.example[0]}.`;
    throw new MathError("wrong_arguments", message, { start, end });
  }
  if (isFunctionName && parser.peek(1).text !== name) {
    const like = parser.peek(1);
    const argument: Token = { ...like, text: name, key: name.toLowerCase() };
    parser.tokens.splice(parser.index + 2, 0, symbol(like, "("), argument, symbol(like, ")"));
  }
  if (!isNamed) noteSpelling(parser);
  if (isOverloaded && parser.isVariable(name))
    warn(parser, `${name} was read as the index, running from the third argument to the fourth.`);
  return { builtin, variable: { type: "variable", name, start, end }, isInferred: !isNamed };
}

/** An end of a range, which may be infinite. */
export function parseLimit(parser: Parser): Node {
  const { key, start } = parser.peek();
  const offset = key === "-" || key === "+" ? 1 : 0;
  const word = parser.peek(offset);
  if (!INFINITY.test(word.key) || parser.isVariable(word.text)) return parseItem(parser);
  parser.index += offset + 1;
  const text = key === "-" ? "-inf" : "inf";
  return { type: "literal", text, value: text, start, end: word.end };
}
