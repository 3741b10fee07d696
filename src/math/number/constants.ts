import { charge, productCost } from "../budget.ts";
import { type Ball, makeBall, roundBall } from "./ball.ts";
import { big, bitLength } from "./integers.ts";
import { precision, withPrecision } from "./precision.ts";

/** Keeps the most precise value so far. It is replaced only by a finished one, so a time limit cannot spoil it. */
export function cachedBall(compute: () => Ball): () => Ball {
  let best: Ball | undefined;
  let bestPrecision = 0;
  return () => {
    if (best === undefined || bestPrecision < precision()) {
      // The margin serves the slightly higher precisions that functions use inside.
      const bits = precision() + 96;
      best = withPrecision(bits, compute);
      bestPrecision = bits - 16;
    }
    return roundBall(best);
  };
}

/** Σ 1 / ((2k+1) · square^(k - from + 1)) over from ≤ k < to, as sum / (odds · power). */
function splitSum(square: bigint, from: number, to: number): { sum: bigint; odds: bigint; power: bigint } {
  if (to - from === 1) return { sum: 1n, odds: big(2 * from + 1), power: square };
  const middle = (from + to) >> 1;
  const left = splitSum(square, from, middle);
  const right = splitSum(square, middle, to);
  charge(6 * productCost(bitLength(right.odds)));
  return {
    sum: left.sum * right.odds * right.power + right.sum * left.odds,
    odds: left.odds * right.odds,
    power: left.power * right.power,
  };
}

/** Σ weight · atan(1/n), or with atanh for sign 1. */
function machinSum(sign: bigint, terms: readonly (readonly [weight: number, n: number])[]): Ball {
  const bits = precision();
  let total = 0n;
  let rad = 0;
  for (const [weight, n] of terms) {
    const square = BigInt(n * n);
    const { sum, odds, power } = splitSum(sign * square, 0, Math.ceil(bits / (bitLength(square) - 1)));
    charge(3 * productCost(bits, bitLength(sum)));
    total += BigInt(weight) * (((sum * sign * BigInt(n)) << big(bits)) / (odds * power));
    // The terms left out fall geometrically from below 2^-bits / n: one unit for them and one for the division.
    rad += 2 * Math.abs(weight);
  }
  return makeBall(total, rad, -bits);
}

/** Størmer's formula. */
export const piBall = cachedBall(() =>
  machinSum(-1n, [
    [176, 57],
    [28, 239],
    [-48, 682],
    [96, 12943],
  ]),
);

export const ln2Ball = cachedBall(() =>
  machinSum(1n, [
    [18, 26],
    [-2, 4801],
    [8, 8749],
  ]),
);
