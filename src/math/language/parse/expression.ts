// From the loosest operators down to the sum, in Python's order.
import type { Comparator } from "../../functions/comparison.ts";
import type { Operator } from "../../functions/operators.ts";
import { noteConvention, noteSpelling } from "../read/remarks.ts";
import type { Node, Step } from "../syntax.ts";
import { nestingChange } from "./brackets.ts";
import { isConversion, parseConversion } from "./conversion.ts";
import { endsStatement } from "./keywords.ts";
import { callNode, chainNode, remainderNode } from "./nodes.ts";
import { type Parser, syntaxError } from "./parser.ts";
import { applyShopConvention } from "./percent.ts";
import { parseProduct } from "./product.ts";
import { expectClosing, unexpected } from "./unexpected.ts";

const [OR, AND, NOT, COMPARISON, RANGE, BIT_OR, XOR, BIT_AND, SHIFT, SUM] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;

interface Infix {
  readonly level: number;
  readonly operator: Operator | Comparator | "and" | "or" | "||" | "..";
}

function atLevel(level: number, spellings: Readonly<Record<string, Infix["operator"]>>): [string, Infix][] {
  return Object.entries(spellings).map(([key, operator]) => [key, { level, operator }]);
}

const INFIXES: ReadonlyMap<string, Infix> = new Map([
  ...atLevel(OR, { or: "or", "||": "||" }),
  ...atLevel(AND, { and: "and", "&&": "and" }),
  ...atLevel(COMPARISON, { "=": "==", "==": "==", "===": "==", "!=": "!=", "!==": "!=", "<>": "!=" }),
  ...atLevel(COMPARISON, { "<": "<", "<=": "<=", ">": ">", ">=": ">=", in: "in", "not in": "not in" }),
  ...atLevel(RANGE, { "..": ".." }),
  ...atLevel(BIT_OR, { "|": "|" }),
  ...atLevel(XOR, { xor: "xor" }),
  ...atLevel(BIT_AND, { "&": "&" }),
  ...atLevel(SHIFT, { "<<": "<<", ">>": ">>" }),
  ...atLevel(SUM, { "+": "+", "-": "-", plus: "+", minus: "-" }),
]);

/** The operator at the current token, which two tokens may spell. */
function infixKey(parser: Parser): string {
  const { key } = parser.peek();
  if (key !== "|" && key !== "=" && key !== "not" && key !== "in") return key;
  const next = parser.peek(1);
  if (key === "|") return parser.inBars ? "" : next.key === "|" && !next.spaced ? "||" : key;
  if (key === "=") return endsStatement(next) || next.key === "?" ? "" : key;
  if (key === "not") return next.key === "in" ? "not in" : "";
  return isConversion(parser) ? "" : key;
}

export function parseExpression(parser: Parser): Node {
  const { depth } = parser;
  let node = parseLevel(parser, OR);
  if (parser.peek().key === "if" && elseFollows(parser)) node = parseChoice(parser, node);
  if (parser.peek().key === "(" && parser.peek(1).key === "mod") node = parseTrailingModulus(parser, node);
  while (isConversion(parser)) {
    parser.descend();
    node = parseConversion(parser, node);
  }
  parser.depth = depth;
  return node;
}

/** Without an else, the `if` belongs to a loop. */
function elseFollows(parser: Parser): boolean {
  let [nesting, found] = [0, false];
  parser.scanAhead((token) => {
    nesting += nestingChange(token);
    found = nesting === 0 && token.key === "else";
    return !found && (nesting > 0 || (nesting === 0 && ![",", ";", "for"].includes(token.key)));
  });
  return found;
}

/** Python's `a if condition else b`. */
function parseChoice(parser: Parser, yes: Node): Node {
  parser.next();
  const condition = parseLevel(parser, OR);
  if (!parser.accept("else")) throw unexpected(parser);
  const no = parser.nested(() => parseExpression(parser));
  noteSpelling(parser);
  return callNode("if", [condition, yes, no], { start: yes.start, end: parser.end });
}

/** 3^100 + 1 (mod 7) */
function parseTrailingModulus(parser: Parser, operand: Node): Node {
  const opener = parser.next();
  parser.next();
  const modulus = parseLevel(parser, SUM);
  expectClosing(parser, ")", opener);
  noteSpelling(parser);
  return remainderNode(operand, modulus);
}

function parseNegation(parser: Parser): Node {
  const { start } = parser.next();
  const operand = parser.nested(() => parseLevel(parser, NOT));
  return { type: "unary", operator: "not", operand, start, end: parser.end };
}

/** An expression whose operators all bind at least as tightly as `lowest`. */
function parseLevel(parser: Parser, lowest: number): Node {
  const { start, key } = parser.peek();
  let node = (key === "not" || key === "!") && lowest <= NOT ? parseNegation(parser) : parseProduct(parser);
  let spelling = infixKey(parser);
  let infix = INFIXES.get(spelling);
  while (infix && infix.level >= lowest) {
    const { level } = infix;
    const steps: Step<Infix["operator"]>[] = [];
    while (infix?.level === level) {
      parser.index += spelling === "||" || spelling === "not in" ? 2 : 1;
      steps.push({
        operator: infix.operator,
        operand: level === SUM ? parseProduct(parser) : parseLevel(parser, level + 1),
      });
      spelling = infixKey(parser);
      infix = INFIXES.get(spelling);
    }
    node = join(parser, level, node, steps, start);
  }
  return node;
}

/** Between values such as 4.7k and 10 kΩ, || is the engineer's "in parallel with". */
function isComponent(node: Node): boolean {
  return node.type === "quantity" || (node.type === "literal" && node.text.endsWith("e3"));
}

/** The node for a run of operators of one level, which tells what kind of operators they are. */
function join(parser: Parser, level: number, first: Node, steps: Step<Infix["operator"]>[], start: number): Node {
  const place = { start, end: parser.end };
  if (level === SUM) return chainNode(first, applyShopConvention(parser, first, steps as Step[]), place);
  if (level >= BIT_OR) return chainNode(first, steps as Step[], place);
  if (level === COMPARISON) return { type: "comparison", first, steps: steps as Step<Comparator>[], ...place };
  const operands = [first, ...steps.map(({ operand }) => operand)];
  if (steps.every(({ operator }) => operator === "||") && operands.every(isComponent)) {
    noteConvention(parser);
    return callNode("parallel", operands, place);
  }
  if (level !== RANGE) return { type: "logic", operator: level === OR ? "or" : "and", operands, ...place };
  if (operands.length > 2) throw syntaxError("A range has two ends. For a step, write seq(from, to, step).", place);
  return callNode("seq", operands, place);
}
