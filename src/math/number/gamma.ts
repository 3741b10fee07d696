import { domainError } from "../errors.ts";
import { add, divide, maxNumeratorBits, multiply, subtract } from "./arithmetic.ts";
import { exp, ln } from "./exponential.ts";
import { PI, ROOT_PI } from "./form.ts";
import { log2Estimate, progressionProduct } from "./integers.ts";
import { acrossEnds, isWide, lowerEnd, radiusMagnitude } from "./interval.ts";
import { longGamma } from "./long-gamma.ts";
import { abs } from "./order.ts";
import { precision, withExtraBits } from "./precision.ts";
import {
  floorRational,
  HALF,
  integer,
  ONE,
  type Rational,
  rational,
  rationalToThe,
  wholeValue,
  ZERO,
} from "./rational.ts";
import { estimate, inexact, type Real, scalarOf, sizeInBits, toBall } from "./real.ts";
import { toBigInt } from "./rounding.ts";
import { stirling, stirlingThreshold } from "./stirling.ts";
import { sin } from "./trigonometry.ts";

/** From here on, the Bernoulli numbers that Stirling's series needs cost more than a series without them. */
const LONG_PRECISION = 6000;

/** x · (x + 1) · … with `count` factors. */
function risingProduct(x: Real, count: number): Real {
  if (x.kind === "rational" && !x.large) {
    return divide(integer(progressionProduct(x.num, x.den, count)), rationalToThe(integer(x.den), BigInt(count)));
  }
  const base = inexact(x);
  let product: Real = ONE;
  for (let k = 0; k < count; k++) product = multiply(product, add(base, integer(k)));
  return product;
}

function fitsExactly(factors: bigint, largest: bigint): boolean {
  return Number(factors) * Math.max(1, log2Estimate(largest) - 1.4) <= maxNumeratorBits();
}

/** Whole numbers give factorials, and halves give multiples of √π. */
function exactGamma(x: Rational): Real | undefined {
  const whole = wholeValue(x);
  if (whole !== undefined) {
    return fitsExactly(whole, whole) ? integer(progressionProduct(1n, 1n, Number(whole) - 1)) : undefined;
  }
  const steps = wholeValue(rational(2n * x.num - x.den, 2n * x.den));
  return steps !== undefined && steps >= 0n && steps < 150n
    ? multiply(risingProduct(HALF, Number(steps)), ROOT_PI)
    : undefined;
}

function rejectPole(x: Real): void {
  const value = scalarOf(x);
  const whole = value.kind === "rational" ? wholeValue(value) : undefined;
  if (whole !== undefined && whole <= 0n) {
    throw domainError("gamma has poles at 0, -1, -2, …, so a negative whole number has no factorial.");
  }
}

/** π / sin(πx), which is Γ(x) · Γ(1 - x). */
function reflection(x: Real): Real {
  return divide(PI, sin(multiply(PI, x)));
}

export function gamma(x: Real): Real {
  rejectPole(x);
  // Γ rises from 2 on, and the ends give a far tighter bound than Stirling's series on a wide ball.
  if (x.kind === "ball" && isWide(x) && estimate(lowerEnd(x)) > 2) return acrossEnds(x, (end) => toBall(gamma(end)));
  const near = estimate(x);
  if (near < -0.25) return divide(reflection(x), gamma(subtract(ONE, x)));
  const exact = x.kind === "rational" ? exactGamma(x) : undefined;
  if (exact) return exact;
  const steps = Math.max(0, Math.ceil(stirlingThreshold() - near));
  if (precision() > LONG_PRECISION && steps > 0 && x.kind !== "jet" && radiusMagnitude(toBall(x)) < -8) {
    const whole = Math.max(0, Math.floor(near - 0.5));
    const rest = subtract(x, integer(whole));
    return multiply(longGamma(rest), risingProduct(rest, whole));
  }
  return withExtraBits(lossIn(x), () => divide(exp(stirling(add(x, integer(steps)))), risingProduct(x, steps)));
}

/** ln Γ(x) is about x · ln x, and only its bits after the point give digits of Γ(x). */
export function lossIn(x: Real): number {
  return 10 + Math.min(Math.max(0, sizeInBits(x)), 2 ** 12);
}

/** ln |Γ(x)|. */
export function lnGamma(x: Real): Real {
  rejectPole(x);
  const near = estimate(x);
  if (near < -0.25) return subtract(ln(abs(reflection(x))), lnGamma(subtract(ONE, x)));
  return near < stirlingThreshold() ? ln(abs(gamma(x))) : stirling(x);
}

export function factorial(x: Real): Real {
  return gamma(add(x, ONE));
}

function wholeCounts(name: string, n: Real, k: Real): [bigint, bigint] {
  const [total, chosen] = [toBigInt(n), toBigInt(k)];
  if (total === undefined || chosen === undefined || total < 0n || chosen < 0n) {
    throw domainError(`${name}(n, k) needs whole numbers of at least 0. For others, write it with gamma.`);
  }
  return [total, chosen];
}

/** n! / (n - k)!, times 1 / k! for combinations. */
function selections(n: bigint, k: bigint, isUnordered: boolean): Real {
  if (k > n) return ZERO;
  if (fitsExactly(k, n)) {
    const ordered = progressionProduct(n, -1n, Number(k));
    return isUnordered
      ? integer(floorRational(rational(ordered, progressionProduct(1n, 1n, Number(k)))))
      : integer(ordered);
  }
  const lnFactorial = (m: bigint): Real => lnGamma(integer(m + 1n));
  return withExtraBits(lossIn(integer(n)), () =>
    exp(subtract(subtract(lnFactorial(n), lnFactorial(n - k)), isUnordered ? lnFactorial(k) : ZERO)),
  );
}

export function comb(n: Real, k: Real): Real {
  const [total, chosen] = wholeCounts("comb", n, k);
  return chosen > total ? ZERO : selections(total, 2n * chosen > total ? total - chosen : chosen, true);
}

export function perm(n: Real, k: Real): Real {
  return selections(...wholeCounts("perm", n, k), false);
}
