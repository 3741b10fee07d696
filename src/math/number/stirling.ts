import { charge } from "../budget.ts";
import { add, divide, multiply, square, subtract } from "./arithmetic.ts";
import { type Ball, makeBall, rationalBall, tooWide } from "./ball.ts";
import { cachedBall } from "./constants.ts";
import { ln } from "./exponential.ts";
import { PI } from "./form.ts";
import { big } from "./integers.ts";
import { lowerEnd, plusOrMinus } from "./interval.ts";
import { makeJet } from "./jet.ts";
import { integerPower } from "./powers.ts";
import { precision } from "./precision.ts";
import { HALF, ONE, rational, TWO, ZERO } from "./rational.ts";
import { estimate, inexact, type Real, toBall } from "./real.ts";

const halfLnTwoPi = cachedBall(() => toBall(multiply(HALF, ln(multiply(TWO, PI)))));

let coefficients: (() => Ball)[] = [];

/** B(2k) / (2k·(2k - 1)) for k = 1, 2, … */
export function stirlingCoefficient(k: number): Ball {
  if (coefficients.length < k) extendCoefficients(Math.max(k + 8, Math.ceil(1.3 * coefficients.length)));
  return (coefficients[k - 1] as () => Ball)();
}

/** Brent and Harvey's recurrence for the tangent numbers T(k), from which |B(2k)| = 2k · T(k) / (4^k · (4^k - 1)). */
function extendCoefficients(count: number): void {
  const tangents = [1n];
  for (let k = 1; k < count; k++) tangents.push(big(k) * (tangents[k - 1] as bigint));
  for (let k = 1; k < count; k++) {
    charge((count - k) * (100 + count));
    for (let j = k; j < count; j++) {
      tangents[j] = big(j - k) * (tangents[j - 1] as bigint) + big(j - k + 2) * (tangents[j] as bigint);
    }
  }
  coefficients = tangents.map((tangent, index) => {
    const fours = 1n << big(2 * index + 2);
    const value = rational(index % 2 === 0 ? tangent : -tangent, fours * (fours - 1n) * big(2 * index + 1));
    return cachedBall(() => rationalBall(value));
  });
}

/** The least argument for which the series reaches the working precision in a reasonable number of terms. */
export function stirlingThreshold(): number {
  return Math.ceil(precision() * (precision() > 2000 ? 0.6 : 0.25)) + 4;
}

/** The k-th term is about (2k - 2)! · 2 / ((2π)^2k · z^(2k-1)). This only chooses where to stop. */
function termCount(z: number): number {
  let count = 1;
  for (let size = -Math.log2(12 * z); size > -precision() && count < 3 * z; count++) {
    size += Math.log2(2 * count * (2 * count - 1)) - 2 * Math.log2(2 * Math.PI * z);
  }
  return count;
}

/** ln Γ(z) for z above the threshold. */
export function stirling(argument: Real): Real {
  const z = inexact(argument);
  const least = subtract(lowerEnd(toBall(z)), ONE);
  if (!(estimate(least) > 2)) throw tooWide();
  const count = termCount(Math.min(estimate(least), 1e300));
  const last = stirlingCoefficient(count);

  const inverse = divide(ONE, z);
  const inverseSquare = square(inverse);
  let series: Real = ZERO;
  for (let k = count - 1; k >= 1; k--) series = add(multiply(series, inverseSquare), stirlingCoefficient(k));
  const main = add(subtract(multiply(subtract(z, HALF), ln(z)), z), halfLnTwoPi());

  // The remainder at a complex w is at most the first term left out times sec^2k(arg(w)/2) (DLMF 5.11.ii), which
  // within 1 of z is under twice that term at z - 1.
  const bound = multiply(multiply(TWO, last), integerPower(least, BigInt(1 - 2 * count)));
  return add(add(main, multiply(series, inverse)), analyticError(z, toBall(bound)));
}

/** Encloses any function of z that is at most `bound` within 1 of it. */
function analyticError(z: Real, bound: Ball): Real {
  if (z.kind !== "jet") return plusOrMinus(bound);
  // By Cauchy's estimate every Taylor coefficient is within ±bound, so the function is among Σ ±bound · (±dz)^j.
  return divide(plusOrMinus(bound), subtract(ONE, multiply(makeBall(0n, 2 ** 30, -30), variation(z))));
}

function variation(x: Real): Real {
  return x.kind === "jet" ? makeJet(x.variable, [variation(x.terms[0]), ...x.terms.slice(1)]) : ZERO;
}
