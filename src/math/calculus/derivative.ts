import { MathError } from "../errors.ts";
import { compare, expand, factorial, integer, MINUS_ONE, multiply, negate, type Real, ZERO } from "../number/index.ts";
import type { Formula } from "./pieces.ts";

/** The derivative of the given order, by Taylor arithmetic: no step size, so nothing cancels. */
export function derivative(f: Formula, at: Real, order: number): Real {
  // The spare terms decide the sign of something like x² at 0, whose first terms vanish.
  const right = expand(f, at, order + 2);
  if (right.isOneSided) {
    const left = expand(f, at, order + 2, MINUS_ONE);
    if (compare(f(at), right.terms[0] as Real) !== 0) throw noDerivative("jumps");
    for (let k = 0; k <= order; k++) {
      const mirrored = left.terms[k] ?? ZERO;
      if (compare(k % 2 === 0 ? mirrored : negate(mirrored), right.terms[k] ?? ZERO) === 0) continue;
      throw noDerivative(k === 0 ? "jumps" : "has a kink");
    }
  }
  return multiply(right.terms[order] ?? ZERO, factorial(integer(order)));
}

function noDerivative(fault: string): MathError {
  return new MathError(
    "not_differentiable",
    `The function ${fault} at this point, so it has no derivative there: its left and right sides differ.`,
  );
}
