import { domainError } from "../errors.ts";
import { add, divide, multiply, negate, square, subtract } from "./arithmetic.ts";
import { ballToThe } from "./ball-powers.ts";
import { exp, ln } from "./exponential.ts";
import { widen } from "./interval.ts";
import { compare } from "./order.ts";
import { sqrt } from "./powers.ts";
import { precision, withExtraBits } from "./precision.ts";
import { HALF, integer, MINUS_ONE, ONE, ZERO } from "./rational.ts";
import { estimate, inexact, isZero, type Real, scalarOf, sizeInBits, toBall } from "./real.ts";

/** An odd function x + O(x³), from a formula that suits x ≥ 0 and cancels near zero. */
function oddFunction(x: Real, formula: (x: Real) => Real): Real {
  if (isZero(x)) return ZERO;
  const smallness = x.kind === "jet" ? 0 : -sizeInBits(x);
  // No Taylor coefficient of these functions exceeds 1/3, so for |x| < 1/2 the terms after x sum to under |x|³.
  if (2 * smallness > precision()) return widen(toBall(x), ballToThe(toBall(x), 3n));
  return withExtraBits(smallness, () => (estimate(x) < 0 ? negate(formula(negate(x))) : formula(x)));
}

export function sinh(x: Real): Real {
  return oddFunction(x, (positive) => multiply(HALF, subtract(...risingAndFalling(positive))));
}

export function cosh(x: Real): Real {
  return multiply(HALF, add(...risingAndFalling(estimate(x) < 0 ? negate(x) : x)));
}

/** e^x and e^-x. One division gives the second, except on jets and wide balls, where it would be loose. */
function risingAndFalling(x: Real): [Real, Real] {
  const rising = exp(inexact(x));
  const isSharp = rising.kind === "ball" && rising.bits > 50;
  return [rising, isSharp ? divide(ONE, rising) : exp(negate(inexact(x)))];
}

export function tanh(x: Real): Real {
  return oddFunction(x, (positive) => {
    const falling = exp(inexact(multiply(integer(-2), positive)));
    return subtract(divide(integer(2), add(ONE, falling)), ONE);
  });
}

export function asinh(x: Real): Real {
  return oddFunction(x, (positive) => ln(add(positive, sqrt(inexact(add(square(positive), ONE))))));
}

export function acosh(x: Real): Real {
  if (compare(scalarOf(x), ONE) < 0) throw domainError("acosh needs a number of at least 1. Numbers here are real.");
  return asinh(sqrt(inexact(multiply(subtract(x, ONE), add(x, ONE)))));
}

export function atanh(x: Real): Real {
  if (compare(scalarOf(x), ONE) >= 0 || compare(scalarOf(x), MINUS_ONE) <= 0) {
    throw domainError("atanh needs a number between -1 and 1, and has poles at both.");
  }
  return oddFunction(x, (positive) => multiply(HALF, ln(divide(add(ONE, positive), subtract(ONE, positive)))));
}
