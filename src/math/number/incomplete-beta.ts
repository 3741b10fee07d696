// The regularised incomplete beta function, which gives Student's t, F and the binomial distribution.
import { add, divide, multiply, negate, subtract } from "./arithmetic.ts";
import { exp, ln } from "./exponential.ts";
import { lnGamma, lossIn } from "./gamma.ts";
import { monotone, sumByRatios } from "./hypergeometric.ts";
import { asTail, type Tail } from "./incomplete-gamma.ts";
import { notSmooth } from "./order.ts";
import { precision, withExtraBits } from "./precision.ts";
import { integer, ONE, ZERO } from "./rational.ts";
import { estimate, inexact, isZero, type Real } from "./real.ts";

// The argument is given as the odds x / (1 - x), from which both x and 1 - x follow with nothing cancelled.

export function lnBeta(a: Real, b: Real): Real {
  return subtract(add(lnGamma(a), lnGamma(b)), lnGamma(add(a, b)));
}

/** x^a · (1 - x)^b / B(a, b), for odds above 0. */
export function betaWeight(a: Real, b: Real, odds: Real): Real {
  const total = add(a, b);
  return withExtraBits(lossIn(total), () => {
    const powers = subtract(multiply(a, inexact(ln(odds))), multiply(total, inexact(ln(add(ONE, odds)))));
    return exp(subtract(powers, lnBeta(a, b)));
  });
}

function lowerBySeries(a: Real, b: Real, odds: Real): Real {
  const x = divide(odds, add(ONE, odds));
  const total = add(a, b);
  // The terms are positive, and their ratios move steadily towards x.
  const series = sumByRatios((k) => multiply(x, divide(add(total, integer(k)), add(a, integer(k + 1)))), x) as Real;
  return divide(multiply(betaWeight(a, b, odds), series), a);
}

/** For an x no higher than the mean, where the lower tail is the one that may be tiny. */
function lowerTail(a: Real, b: Real, odds: Real): Real {
  if (estimate(odds) <= 3) return lowerBySeries(a, b, odds);
  // Integrating by parts moves (a, b) to (a + 1, b - 1). The ratios fall, and once b ≤ 1 the integral that is left is
  // at most its first term, because (1 - t)^(b-1) is greatest at t = x.
  const series = sumByRatios((k) => multiply(odds, divide(subtract(b, integer(k + 1)), add(a, integer(k + 1)))));
  if (series) return divide(multiply(multiply(betaWeight(a, b, odds), add(ONE, odds)), series), a);
  // That series fails only where this tail is not much below 2^-precision.
  return withExtraBits(precision() + 32, () => subtract(ONE, lowerBySeries(b, a, divide(ONE, odds))));
}

function betaTailAt(tail: Tail, a: Real, b: Real, odds: Real): Real {
  if (isZero(odds)) return asTail(tail, "lower", ZERO);
  if (estimate(divide(multiply(odds, b), a)) <= 1) return asTail(tail, "lower", lowerTail(a, b, odds));
  const inverse = withExtraBits(precision() + 64, () => divide(ONE, odds));
  return asTail(tail, "upper", lowerTail(b, a, inverse));
}

/** I_x(a, b) or its complement, for a, b > 0. */
export function betaTail(tail: Tail, a: Real, b: Real, odds: Real): Real {
  if (a.kind === "jet" || b.kind === "jet") throw notSmooth();
  return monotone(
    odds,
    (point) => betaTailAt(tail, a, b, point),
    (point) => divide(betaWeight(a, b, point), tail === "lower" ? point : negate(point)),
  );
}
