// solve([3x + 2y = 16, x - y = 2], [x, y]), with the brackets and the list of unknowns or without.
import { MathError, type Place } from "../../errors.ts";
import { builtinNamed } from "../../functions/registry.ts";
import type { Token } from "../read/tokens.ts";
import type { Node } from "../syntax.ts";
import { childrenOf } from "../tree.ts";
import { enclosed, nestingChange, parseItems } from "./brackets.ts";
import { argumentEnds, unknownNames } from "./formula.ts";
import type { Parser } from "./parser.ts";

/** Whether the arguments of solve, which the current token opens, are several equations. */
export function isSystem(parser: Parser): boolean {
  const { key } = parser.peek(1);
  if (key === "[" || key === "{") return true;
  const [first = 0, second, third] = argumentEnds(parser);
  // In solve(equation, x) and solve(equation, x, lo, hi), any other name belongs to a formula inside.
  const namesOne = second === first + 2 && (third === undefined || parser.peek(second + 1).kind !== "name");
  return !namesOne && unknownNames(parser, first).plain.length > 1;
}

/** The names that stand alone after a comma, or in a list after one. */
function listedNames(parser: Parser, end: number): string[] {
  const names = new Set<string>();
  for (let offset = 2; offset < end; offset++) {
    const [before, token, after] = [parser.peek(offset - 1), parser.peek(offset), parser.peek(offset + 1)];
    const opensList = nestingChange(before) > 0 && parser.peek(offset - 2).key === "," && after.key === ",";
    const isLater = before.key === "," && (after.key === "," || nestingChange(after) < 0);
    if (token.kind === "name" && (opensList || isLater)) names.add(token.text);
  }
  return [...names];
}

function parts(node: Node): readonly Node[] {
  if (node.type === "list") return node.items.flatMap(parts);
  return node.type === "logic" && node.operator === "and" ? node.operands : [node];
}

export function parseSystem(parser: Parser, name: Token): Node {
  const end = argumentEnds(parser).at(-1) ?? 0;
  const listed = listedNames(parser, end);
  const { plain, all } = unknownNames(parser, end);
  const unknowns = listed.length > 0 ? [...new Set([...listed, ...plain])] : all;
  const written = parser.withBound(unknowns, () => enclosed(parser, ")", () => parseItems(parser)));
  const place = { start: name.start, end: parser.end };
  const equations = written.flatMap(parts).filter(({ type }) => type !== "variable");
  if (equations.length !== unknowns.length || unknowns.length === 0) {
    const found = `The equations (${equations.length}) must be as many as the unknowns (${unknowns.length}).`;
    throw new MathError(
      "wrong_arguments",
      `${found} Write solve([x + y = 3, x - y = 1], [x, y]) or linsolve(A, b).`,
      place,
    );
  }
  for (const equation of equations) degreeIn(equation, new Set(unknowns));
  const variables = unknowns.map((unknown): Node => ({ type: "variable", name: unknown, ...place }));
  const args = [equations, variables].map((items): Node => ({ type: "list", items, ...place }));
  return { type: "call", builtin: builtinNamed("solve_linear", true), args, ...place };
}

function notLinear({ start, end }: Place): MathError {
  const message =
    "Several equations can be solved only if they are linear. Substitute one unknown, and solve for the other.";
  return new MathError("not_linear", message, { start, end });
}

/** 0 for a constant, and 1 for a linear expression or equation. Anything else is refused. */
function degreeIn(node: Node, unknowns: ReadonlySet<string>): number {
  if (node.type === "variable") return Number(unknowns.has(node.name));
  const [first = 0, ...rest] = childrenOf(node).map((child) => degreeIn(child, unknowns));
  if (first === 0 && !rest.includes(1)) return 0;
  if (node.type === "unary" && (node.operator === "-" || node.operator === "%")) return 1;
  if (node.type === "comparison" && node.steps.length === 1 && node.steps[0]?.operator === "==") return 1;
  if (node.type !== "chain") throw notLinear(node);
  return node.steps.reduce((degree, { operator }, index) => {
    const next = rest[index] ?? 0;
    if (operator === "+" || operator === "-" || degree + next === 0) return Math.max(degree, next);
    const isScaling =
      operator === "/" ? next === 0 : ["*", "markup", "discount"].includes(operator) && degree + next === 1;
    if (!isScaling) throw notLinear(node);
    return 1;
  }, first);
}
