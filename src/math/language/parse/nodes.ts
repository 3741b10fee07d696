// Builders for the nodes that several spellings share.
import type { Place } from "../../errors.ts";
import type { Operator } from "../../functions/operators.ts";
import { builtinNamed } from "../../functions/registry.ts";
import { integer, isExact, parseDecimal } from "../../number/index.ts";
import { locate } from "../places.ts";
import type { Node, Step } from "../syntax.ts";

const RADIX_PREFIX = /^0[xbo]/i;

export function numberNode(text: string, { start, end }: Place): Node {
  try {
    const value = isRadix(text) ? integer(BigInt(text)) : parseDecimal(text);
    return value && isExact(value)
      ? { type: "literal", text, value, start, end }
      : { type: "extreme", text, start, end };
  } catch (error) {
    throw locate(error, { start, end });
  }
}

export function isRadix(text: string): boolean {
  return text.charCodeAt(0) === 48 && RADIX_PREFIX.test(text);
}

export function isWholeNumber(text: string): boolean {
  return /^\d+$/.test(text);
}

export function callNode(name: string, args: readonly Node[], { start, end }: Place): Node {
  return { type: "call", builtin: builtinNamed(name), args, start, end };
}

export function formulaNode(name: string, formula: Node, variable: string, limits: readonly Node[]): Node {
  const { start, end } = formula;
  const args: Node[] = [formula, { type: "variable", name: variable, start, end }, ...limits];
  return { type: "call", builtin: builtinNamed(name, true), args, start, end };
}

export function chainNode(first: Node, steps: readonly Step[], { start, end }: Place): Node {
  return steps.length === 0 ? first : { type: "chain", first, steps, start, end };
}

export function binaryNode(left: Node, operator: Operator, right: Node): Node {
  return chainNode(left, [{ operator, operand: right }], { start: left.start, end: right.end });
}

export function powerNode(base: Node, exponent: Node, { start, end }: Place): Node {
  return { type: "power", base, exponent, start, end };
}

/** `operand mod modulus`, in the form that allows a huge power if there is one. */
export function remainderNode(operand: Node, modulus: Node): Node {
  if (!holdsPower(operand)) return binaryNode(operand, "mod", modulus);
  return { type: "residue", operand, modulus, start: operand.start, end: modulus.end };
}

export function holdsPower(node: Node): boolean {
  if (node.type === "unary") return holdsPower(node.operand);
  if (node.type === "chain") return holdsPower(node.first) || node.steps.some(({ operand }) => holdsPower(operand));
  return node.type === "power" || (node.type === "call" && node.builtin.name === "pow");
}
