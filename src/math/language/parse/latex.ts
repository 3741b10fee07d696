// The LaTeX commands that take arguments.
import { noteSpelling } from "../read/remarks.ts";
import type { Token } from "../read/tokens.ts";
import type { Node } from "../syntax.ts";
import { enclosed, parseEnclosed, parseGroup } from "./brackets.ts";
import { parseExpression } from "./expression.ts";
import { parseLimit } from "./formula.ts";
import { binaryNode, callNode, formulaNode, isWholeNumber } from "./nodes.ts";
import { ambiguous, type Parser, syntaxError } from "./parser.ts";
import { parsePrimary } from "./primary.ts";
import { parseProduct } from "./product.ts";

export function parseLatex(parser: Parser): Node {
  const before = parser.peek(-1);
  const command = parser.next();
  const { start } = command;
  noteSpelling(parser);
  const node = parser.nested(() => parseCommand(parser, command));
  const place = { start, end: parser.end };
  if (command.key === "\\frac" && before.kind === "number" && isWholeNumber(before.text) && isSimpleFraction(node)) {
    const fraction = parser.written(place);
    throw ambiguous(
      `This could be a mixed number or a product. Write ${before.text} + ${fraction} or ${before.text} * ${fraction}.`,
      place,
    );
  }
  return { ...node, ...place };
}

function isSimpleFraction(node: Node): boolean {
  const parts = node.type === "chain" ? [node.first, node.steps[0]?.operand] : [];
  return parts.every((part) => part?.type === "literal" && isWholeNumber(part.text));
}

function parseCommand(parser: Parser, command: Token): Node {
  switch (command.key) {
    case "\\frac":
      return binaryNode(parseBraces(parser, command), "/", parseBraces(parser, command));
    case "\\binom":
      return callNode("comb", [parseBraces(parser, command), parseBraces(parser, command)], command);
    case "\\sqrt": {
      const degree = parser.peek().key === "[" ? parseEnclosed(parser, "]") : undefined;
      const radicand = parsePrimary(parser);
      return degree ? callNode("root", [radicand, degree], command) : callNode("sqrt", [radicand], command);
    }
    case "\\sum_":
    case "\\prod_":
      return parseSeries(parser, command);
    case "\\int_":
      return parseIntegral(parser, command);
    default:
      throw syntaxError(`${command.text} needs its limits, as in \\sum_{k=1}^{10} k or \\int_0^1 x dx.`, command);
  }
}

function parseBraces(parser: Parser, command: Token): Node {
  if (parser.peek().key === "{") return parseGroup(parser);
  throw syntaxError(`Write ${command.text}{a}{b}, with braces.`, command);
}

function parseScript(parser: Parser): Node {
  if (parser.peek().key === "{") return enclosed(parser, "}", () => parseLimit(parser));
  return parser.peek().key === "inf" ? parseLimit(parser) : parsePrimary(parser);
}

function parseUpperLimit(parser: Parser, command: Token): Node {
  if (!parser.accept("^")) throw syntaxError("The upper limit is missing. Add ^{…}.", command);
  return parseScript(parser);
}

/** \sum_{k=1}^{10} k^2, whose term ends at the next + or -. */
function parseSeries(parser: Parser, command: Token): Node {
  const name = parser.peek(1);
  if (parser.peek().key !== "{" || name.kind !== "name" || parser.peek(2).key !== "=") {
    throw syntaxError(`Write ${command.text}{k=1}^{10} and then the term.`, command);
  }
  const from = enclosed(parser, "}", () => {
    parser.index += 2;
    return parseExpression(parser);
  });
  const to = parseUpperLimit(parser, command);
  const term = parser.withBound([name.text], () => parseProduct(parser));
  return formulaNode(command.key === "\\sum_" ? "sum" : "product", term, name.text, [from, to]);
}

/** \int_0^1 x^2 dx */
function parseIntegral(parser: Parser, command: Token): Node {
  const limits = [parseScript(parser), parseUpperLimit(parser, command)];
  let name: string | undefined;
  parser.scanAhead((token, offset) => {
    if (token.kind !== "name" || !/^d\p{L}$/u.test(token.text)) return true;
    name = token.text.slice(1);
    parser.tokens[parser.index + offset] = { ...token, kind: "symbol", key: "differential" };
    return false;
  });
  const integrand = name === undefined ? undefined : parser.withBound([name], () => parseExpression(parser));
  if (!name || !integrand || !parser.accept("differential")) throw syntaxError("End the integral with dx.", command);
  return formulaNode("integrate", integrand, name, limits);
}
