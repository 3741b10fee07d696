// The regularised incomplete gamma function and erf. Each tail is computed as itself, so both are right far out.
import { add, divide, multiply, negate, square, subtract } from "./arithmetic.ts";
import { exp, ln } from "./exponential.ts";
import { ROOT_PI } from "./form.ts";
import { lnGamma, lossIn } from "./gamma.ts";
import { monotone, sumByRatios } from "./hypergeometric.ts";
import { notSmooth, sign } from "./order.ts";
import { precision, withExtraBits } from "./precision.ts";
import { HALF, integer, ONE, TWO, ZERO } from "./rational.ts";
import { estimate, inexact, isZero, type Real, type Scalar } from "./real.ts";

export type Tail = "lower" | "upper";

/** One tail from the value of either. */
export function asTail(wanted: Tail, known: Tail, value: Real): Real {
  return wanted === known ? value : subtract(ONE, value);
}

/** x^a · e^-x / Γ(a), for x > 0. */
export function gammaWeight(a: Real, x: Real): Real {
  return withExtraBits(Math.max(lossIn(a), lossIn(x)), () =>
    exp(subtract(subtract(multiply(a, inexact(ln(x))), x), lnGamma(a))),
  );
}

function gammaTailAt(tail: Tail, a: Real, x: Real, weight: () => Real): Real {
  if (isZero(x)) return asTail(tail, "lower", ZERO);
  const [shape, place] = [estimate(a), estimate(x)];
  // About how many bits the upper tail lies below 1, which is also how small the terms of its series get.
  const depth = place > shape ? (place - shape - shape * Math.log(place / shape)) / Math.LN2 : 0;
  if (place > shape && !(depth + shape < precision())) {
    // Integrating by parts leaves Γ(s, x) with s = a - k, which is at most x^(s-1)·e^-x / (1 - max(0, s - 1)/x).
    const series = sumByRatios((k) => divide(subtract(a, integer(k + 1)), x));
    if (series) return asTail(tail, "upper", divide(multiply(weight(), series), x));
  }
  return withExtraBits(tail === "upper" ? Math.min(depth, 2 * precision()) + 4 : 0, () => {
    // The terms are positive and their ratios fall.
    const series = sumByRatios((k) => divide(x, add(a, integer(k + 1)))) as Real;
    return asTail(tail, "lower", divide(multiply(weight(), series), a));
  });
}

/** P(a, x) or Q(a, x), for a > 0 and x ≥ 0. */
export function gammaTail(tail: Tail, a: Real, x: Real): Real {
  if (a.kind === "jet") throw notSmooth();
  return monotone(
    x,
    (point) => gammaTailAt(tail, a, point, () => gammaWeight(a, point)),
    (point) => divide(gammaWeight(a, point), tail === "lower" ? point : negate(point)),
  );
}

/** 2/√π · e^(-x²) */
function erfSlope(x: Real): Real {
  return divide(multiply(TWO, exp(inexact(negate(square(x))))), ROOT_PI);
}

/** erf |x| or erfc |x|, which are the tails of the gamma distribution of shape 1/2 at x². */
function erfTail(tail: Tail, x: Scalar): Real {
  const size = sign(x) < 0 ? negate(x) : x;
  // A point's square is kept whole: a radius on it would be magnified wherever erfc is taken as 1 - erf.
  const squared = withExtraBits(2 * precision(), () => square(size));
  return gammaTailAt(tail, HALF, squared, () => multiply(multiply(HALF, size), erfSlope(size)));
}

export function erf(x: Real): Real {
  return monotone(x, (point) => multiply(integer(sign(point)), erfTail("lower", point)), erfSlope);
}

export function erfc(x: Real): Real {
  return monotone(
    x,
    (point) => (sign(point) < 0 ? add(ONE, erfTail("lower", point)) : erfTail("upper", point)),
    (point) => negate(erfSlope(point)),
  );
}
