import { charge } from "../budget.ts";
import { asTail } from "../number/incomplete-gamma.ts";
import {
  betaTail,
  betaWeight,
  bitLength,
  comb,
  compare,
  divide,
  gammaTail,
  gammaWeight,
  HALF,
  integer,
  isRational,
  isSame,
  isZero,
  lowestTerms,
  multiply,
  ONE,
  power,
  precision,
  type Rational,
  type Real,
  rational,
  subtract,
  type Tail,
  ZERO,
} from "../number/index.ts";

export interface Discrete {
  /** P(X ≤ k) or P(X > k). */
  tail(tail: Tail, k: bigint): Real;
  mass(k: bigint): Real;
}

/** Σ C(n, j) · p^j · (1 - p)^(n-j) for j up to k, in whole numbers over one denominator. */
function exactBinomialSum(n: bigint, { num, den }: Rational, k: bigint): Real {
  let term = (den - num) ** n;
  let total = term;
  for (let j = 0n; j < k; j++) {
    charge(2000);
    term = (term * (n - j) * num) / ((j + 1n) * (den - num));
    total += term;
  }
  return rational(total, den ** n);
}

export function binomial(n: bigint, p: Real): Discrete {
  const q = subtract(ONE, p);
  const chance = isRational(p) && !p.large ? lowestTerms(p) : undefined;
  // Exact while that is cheap, or once a tie has called for more precision.
  const isSmall = (den: bigint): boolean => Number(n) * bitLength(den) <= 16 * precision();
  return {
    tail(tail, k) {
      if (k < 0n || (k < n && isZero(q))) return asTail(tail, "lower", ZERO);
      if (k >= n) return asTail(tail, "lower", ONE);
      // By symmetry. A median's tie could not be decided on balls.
      if (2n * k + 1n === n && isSame(p, HALF)) return HALF;
      if (chance && isSmall(chance.den)) return asTail(tail, "lower", exactBinomialSum(n, chance, k));
      return betaTail(tail === "lower" ? "upper" : "lower", integer(k + 1n), integer(n - k), divide(p, q));
    },
    mass(k) {
      if (k < 0n || k > n) return ZERO;
      if (k === 0n || k === n || !chance || isZero(p) || isZero(q) || isSmall(chance.den)) {
        return multiply(comb(integer(n), integer(k)), multiply(power(p, integer(k)), power(q, integer(n - k))));
      }
      return multiply(betaWeight(integer(k), integer(n - k), divide(p, q)), rational(n, k * (n - k)));
    },
  };
}

export function poisson(mean: Real): Discrete {
  return {
    tail: (tail, k) =>
      k < 0n ? asTail(tail, "lower", ZERO) : gammaTail(tail === "lower" ? "upper" : "lower", integer(k + 1n), mean),
    mass(k) {
      if (k < 0n || isZero(mean)) return k === 0n ? ONE : ZERO;
      return divide(gammaWeight(integer(k + 1n), mean), mean);
    },
  };
}

/** The least k ≥ 0 with P(X ≤ k) ≥ p, for 0 < p < 1. */
export function discreteQuantile(distribution: Discrete, p: Real): Real {
  const isEnough = (k: bigint): boolean => compare(distribution.tail("lower", k), p) >= 0;
  let [below, enough] = [-1n, 0n];
  while (!isEnough(enough)) [below, enough] = [enough, 2n * enough + 1n];
  while (enough - below > 1n) {
    const middle = (below + enough) / 2n;
    if (isEnough(middle)) enough = middle;
    else below = middle;
  }
  return integer(enough);
}
