// (2 * 3^(10^20) + 1) mod 7: sums, products and powers of whole numbers are reduced step by step.
import { charge } from "../budget.ts";
import { MathError } from "../errors.ts";
import { modularCost, modularPower, reduce } from "../functions/modular.ts";
import { applyOperator } from "../functions/operators.ts";
import { isReal, type Value } from "../functions/value.ts";
import { integer, isRational, toBigInt } from "../number/index.ts";
import { evaluate } from "./evaluate.ts";
import type { Scope } from "./scope.ts";
import type { Node, NodeOf } from "./syntax.ts";

function wholeNumber(value: Value): bigint | undefined {
  return isReal(value) && isRational(value) ? toBigInt(value) : undefined;
}

export function evaluateResidue({ operand, modulus }: NodeOf<"residue">, scope: Scope): Value {
  const divisor = evaluate(modulus, scope);
  const whole = wholeNumber(divisor);
  const residue = whole ? residueOf(operand, whole, scope) : undefined;
  return residue === undefined ? applyOperator("mod", evaluate(operand, scope), divisor) : integer(residue);
}

/** Undefined where some part is no whole number. */
function residueOf(node: Node, modulus: bigint, scope: Scope): bigint | undefined {
  if (node.type === "power") return powerResidue(node.base, node.exponent, modulus, scope);
  if (node.type === "call" && node.builtin.name === "pow" && node.args.length === 2) {
    return powerResidue(node.args[0] as Node, node.args[1] as Node, modulus, scope);
  }
  if (node.type === "unary" && node.operator === "-") {
    const residue = residueOf(node.operand, modulus, scope);
    return residue === undefined ? undefined : reduce(-residue, modulus);
  }
  if (node.type === "chain" && node.steps.every(({ operator }) => ["+", "-", "*"].includes(operator))) {
    return chainResidue(node, modulus, scope);
  }
  const whole = wholeNumber(evaluate(node, scope));
  return whole === undefined ? undefined : reduce(whole, modulus);
}

function chainResidue({ first, steps }: NodeOf<"chain">, modulus: bigint, scope: Scope): bigint | undefined {
  let total = residueOf(first, modulus, scope);
  for (const { operator, operand } of steps) {
    const next = total === undefined ? undefined : residueOf(operand, modulus, scope);
    if (total === undefined || next === undefined) return undefined;
    charge(modularCost(modulus));
    total = reduce(operator === "*" ? total * next : operator === "+" ? total + next : total - next, modulus);
  }
  return total;
}

function powerResidue(baseNode: Node, exponentNode: Node, modulus: bigint, scope: Scope): bigint | undefined {
  const base = residueOf(baseNode, modulus, scope);
  const exponent = base === undefined ? undefined : wholeNumber(evaluate(exponentNode, scope));
  if (base === undefined || exponent === undefined) return undefined;
  if (exponent >= 0n) return modularPower(base, exponent, modulus);
  if (modulus < 2n) return undefined;
  throw new MathError(
    "ambiguous",
    "Before mod, a negative power could be a fraction or a modular inverse. Write (1 / a^n) mod m or powmod(a, -n, m).",
  );
}
