import { charge, productCost } from "../budget.ts";
import { exponentOf, scaleUp } from "./doubles.ts";

const SMALL_INTEGERS: (bigint | undefined)[] = new Array(4096);

/** BigInt(k) for a count k ≥ 0. The conversion costs as much as the shift that it usually feeds, hence the table. */
export function big(k: number): bigint {
  if (k >= SMALL_INTEGERS.length) return BigInt(k);
  SMALL_INTEGERS[k] ??= BigInt(k);
  return SMALL_INTEGERS[k];
}

/** floor(n · 2^k), for k of either sign. */
export function shift(n: bigint, k: number): bigint {
  if (k === 0) return n;
  return k > 0 ? n << big(k) : n >> big(-k);
}

export function absolute(n: bigint): bigint {
  return n < 0n ? -n : n;
}

export function floorDivide(n: bigint, positive: bigint): bigint {
  return n < 0n ? (n + 1n) / positive - 1n : n / positive;
}

let lastLongLength = 1024;

/** The number of bits in |n|. */
export function bitLength(n: bigint): number {
  const rounded = Math.abs(Number(n));
  if (rounded < 2 ** 53) return rounded === 0 ? 0 : exponentOf(rounded);
  if (rounded < 2 ** 1000) {
    const bits = exponentOf(rounded);
    const mayHaveRoundedUp = rounded === scaleUp(1, bits - 1);
    return mayHaveRoundedUp && absolute(n) >> big(bits - 1) === 0n ? bits - 1 : bits;
  }
  // Long numbers come in runs of about one length, and a good guess saves the walk over all their digits.
  const size = absolute(n);
  let skipped = lastLongLength - 500;
  let head = size >> big(skipped);
  if (head === 0n || Number(head) >= 2 ** 1000) {
    skipped = size.toString(16).length * 4 - 500;
    head = size >> big(skipped);
  }
  lastLongLength = skipped + bitLength(head);
  return lastLongLength;
}

/** An estimate of log2 |n|, for sizes and first guesses. */
export function log2Estimate(n: bigint): number {
  const rounded = Math.abs(Number(n));
  if (rounded < Number.POSITIVE_INFINITY) return Math.log2(rounded);
  const skipped = bitLength(n) - 64;
  return skipped + Math.log2(Math.abs(Number(n >> big(skipped))));
}

const POWERS_OF_TEN: (bigint | undefined)[] = new Array(1200);

export function powerOfTen(k: number): bigint {
  if (k >= POWERS_OF_TEN.length) {
    charge(productCost(2 * k));
    return (5n ** BigInt(k)) << BigInt(k);
  }
  POWERS_OF_TEN[k] ??= 10n ** BigInt(k);
  return POWERS_OF_TEN[k];
}

/** first · (first + step) · … with `count` factors, split in halves so that the large products are balanced. */
export function progressionProduct(first: bigint, step: bigint, count: number): bigint {
  if (count > 16) {
    const half = count >> 1;
    const left = progressionProduct(first, step, half);
    const right = progressionProduct(first + big(half) * step, step, count - half);
    charge(1000 + productCost(bitLength(right)));
    return left * right;
  }
  let product = 1n;
  for (let k = 0, factor = first; k < count; k++, factor += step) product *= factor;
  return product;
}

/** An integer less than 1 from √n, where n > 0 has `bits` bits or one fewer. */
export function nearSquareRoot(n: bigint, bits: number): bigint {
  if (bits <= 100) return BigInt(Math.round(Math.sqrt(Number(n)))); // IEEE 754 bounds sqrt: off by 1/2 + 1/4 at most.
  // The root of the top half is off by under 2^(k+1), and Newton's step leaves at most the square of that over √n,
  // which is below 1/2, on the high side; the floor takes off less than 1.
  const k = (bits >> 2) - 2;
  const head = nearSquareRoot(n >> big(2 * k), bits - 2 * k);
  charge(productCost(bits / 2));
  return (head << big(k - 1)) + (n >> big(k + 1)) / head;
}

/** floor(n^(1/degree)) for n > 0. */
export function integerRoot(n: bigint, degree: number): bigint {
  const bits = bitLength(n);
  if (degree === 2) {
    const near = nearSquareRoot(n, bits);
    return near * near > n ? near - 1n : near;
  }
  if (bits <= degree) return 1n;
  const lower = big(degree - 1);
  const improve = (x: bigint): bigint => {
    charge(4 * productCost(bits / 2));
    return (lower * x + n / x ** lower) / big(degree);
  };
  const dropped = Math.floor(bits / degree / 2) - 4;
  const guess =
    dropped < 20
      ? BigInt(Math.ceil(2 ** (log2Estimate(n) / degree)))
      : (integerRoot(n >> big(dropped * degree), degree) + 1n) << big(dropped);
  // By the inequality of the means a step from any guess lands at or above the floor, and falls until it gets there.
  let root = improve(guess);
  while (root ** big(degree) > n) root = improve(root);
  return root;
}
