// Products and quotients, and factors that are simply written side by side.
import type { Operator } from "../../functions/operators.ts";
import { noteConvention, noteSpelling } from "../read/remarks.ts";
import type { Token } from "../read/tokens.ts";
import type { Node, Step } from "../syntax.ts";
import { checkScientificDivisor, dividesByFraction, isFractionOfUnit } from "./divisors.ts";
import { isTimesLetter, startsOperand } from "./keywords.ts";
import { binaryNode, chainNode, holdsPower, remainderNode } from "./nodes.ts";
import { ambiguous, type Parser } from "./parser.ts";
import { isPercentage } from "./percent.ts";
import { parsePower } from "./power.ts";
import { asPriced } from "./prices.ts";
import { attachUnit, unitFollows } from "./quantity.ts";

const OPERATORS: ReadonlyMap<string, Operator> = new Map([
  ...["*", "×", "·", "times", "of"].map((key) => [key, "*"] as const),
  ...["mod", "modulo", "%"].map((key) => [key, "mod"] as const),
  ["/", "/"],
  ["÷", "/"],
  ["per", "/"],
  ["//", "//"],
  ["@", "@"],
  [".*", ".*"],
]);

/** Factors side by side, such as 2pi r or 5 km. */
interface Run {
  readonly node: Node;
  /** Where the first factor ends, if a further one follows that is not a unit. */
  readonly firstEnd?: number | undefined;
}

export function parseProduct(parser: Parser): Node {
  const { start } = parser.peek();
  const { depth } = parser;
  let first = parseFactor(parser, undefined);
  let steps: Step[] = [];
  for (;;) {
    const token = parser.peek();
    const operator = OPERATORS.get(token.key) ?? (isTimesLetter(parser) ? "*" : undefined);
    if (!operator) break;
    if (token.kind === "name" && token.key !== "mod") noteSpelling(parser);
    const { end } = parser;
    parser.next();
    if (steps.at(-1)?.operator === "/" && operator === "*") checkScientificDivisor(parser, token, steps);
    const operand =
      operator === "/" && dividesByFraction(parser, token)
        ? parseFraction(parser)
        : parseFactor(parser, operator.endsWith("*") || operator === "@" ? undefined : { start, token });
    const left = operator === "mod" ? chainNode(first, steps, { start, end }) : undefined;
    if (left && steps.length < MAX_RESIDUE_FACTORS && holdsPower(left)) {
      parser.descend();
      [first, steps] = [remainderNode(left, operand), []];
    } else steps.push({ operator: operator === "*" && parser.hasArrays ? ".*" : operator, operand });
  }
  parser.depth = depth;
  return chainNode(first, steps, { start, end: parser.end });
}

/** Looking for a power before each of very many remainders would take quadratic time. */
const MAX_RESIDUE_FACTORS = 100;

interface Division {
  readonly start: number;
  readonly token: Token;
}

/** A run, and whatever binds to it more tightly than a division does. */
function parseFactor(parser: Parser, division: Division | undefined): Node {
  const { start } = parser.peek();
  const { node, firstEnd } = parseRun(parser);
  if (division && firstEnd !== undefined) throw ambiguousDivision(parser, division, start, firstEnd);
  if (parser.peek().key === "/" && isFractionOfUnit(parser, node)) {
    parser.next();
    noteConvention(parser);
    return attachUnit(parser, binaryNode(node, "/", parsePower(parser)));
  }
  if (parser.peek().key !== "of" || !isPercentage(parser, node)) return node;
  parser.next();
  noteSpelling(parser);
  const whole = parser.nested(() => parseFactor(parser, undefined));
  return binaryNode(node, "*", whole);
}

function parseFraction(parser: Parser): Node {
  const numerator = parseFactor(parser, undefined);
  const division = { start: numerator.start, token: parser.next() };
  return binaryNode(numerator, "/", parseFactor(parser, division));
}

function ambiguousDivision(parser: Parser, division: Division, start: number, firstEnd: number): Error {
  const { end } = parser;
  const left = parser.written({ start: division.start, end: start });
  const [first, rest] = [parser.written({ start, end: firstEnd }), parser.written({ start: firstEnd, end })];
  const place = { start: division.start, end };
  const gap = division.token.kind === "name" ? " " : "";
  return ambiguous(
    `${parser.written(place)} can be read in two ways. Write (${left}${gap}${first})*${rest} or ${left}${gap}(${first}*${rest}).`,
    place,
  );
}

function parseRun(parser: Parser): Run {
  const { start, key } = parser.peek();
  const before = parser.peek(-1);
  const { depth } = parser;
  parser.descend();
  if (key === "-" || key === "+" || key === "~") {
    parser.next();
    const { node: operand, firstEnd } = parseRun(parser);
    parser.depth = depth;
    return {
      node: key === "+" ? operand : { type: "unary", operator: key, operand, start, end: operand.end },
      firstEnd,
    };
  }
  let first = parsePower(parser);
  let steps: Step[] = [];
  let firstEnd: number | undefined;
  for (;;) {
    const { end } = parser;
    if (unitFollows(parser)) {
      parser.descend();
      [first, steps] = [asPriced(parser, attachUnit(parser, chainNode(first, steps, { start, end })), before), []];
    } else if (factorFollows(parser)) {
      firstEnd ??= end;
      noteSpelling(parser);
      steps.push({ operator: "*", operand: parsePower(parser) });
    } else break;
  }
  parser.depth = depth;
  return { node: chainNode(first, steps, { start, end: parser.end }), firstEnd };
}

/** Whether a further factor follows with no sign before it. */
export function factorFollows(parser: Parser): boolean {
  const token = parser.peek();
  if (token.key === "|") return opensBars(parser);
  if (!startsOperand(token) || token.kind === "text" || token.kind === "date") return false;
  if (token.kind !== "number") return !isTimesLetter(parser) && !(token.key === "(" && parser.peek(1).key === "mod");
  // (1 + 2)3, 3!2! and 2 pi 50 Hz multiply, but in 2 3 and 5 ft 11 something is missing.
  const before = parser.peek(-1);
  return ((before.key === ")" || before.key === "!") && !token.spaced) || (before.key === "pi" && token.spaced);
}

/** The first bar of 2|x| opens, and that of 1|2|4 does not: what follows the next bar tells. */
function opensBars(parser: Parser): boolean {
  if (parser.inBars || parser.peek(1).spaced) return false;
  let opens = false;
  parser.scanAhead((token, offset) => {
    if (offset === 0 || (token.key !== "|" && token.key !== ";")) return true;
    const next = parser.peek(offset + 1);
    opens = token.key === "|" && offset > 1 && !token.spaced && !startsOperand(next) && next.key !== "~";
    return false;
  });
  return opens;
}
