// The one kernel under exp, ln, sin and atan. Terms are summed in blocks with integer coefficients (rectangular
// splitting), so that a term costs a short multiplication and only a block costs a long one.
import { charge, productCost } from "../budget.ts";
import { type Ball, magnitude, makeBall, midpointAt, radiusAt, tooWide } from "./ball.ts";
import { UP } from "./doubles.ts";
import { big, bitLength } from "./integers.ts";
import { precision } from "./precision.ts";

/** With m terms: (Σ weights[i] · x^i + carry · x^m · the later blocks) / divisor. */
interface Block {
  readonly weights: readonly bigint[];
  readonly carry: bigint;
  readonly divisor: bigint;
  /** carry / divisor ≤ 2^-gain. */
  readonly gain: number;
}

/** The k-th coefficient over the one before, as a fraction of at most 1. */
type Ratio = (k: number) => readonly [num: number, den: number];

function makeBlock(ratio: Ratio, first: number, length: number): Block {
  let weights: bigint[] = [];
  let carry = 1n;
  let divisor = 1n;
  for (let k = first + 1; k <= first + length; k++) {
    const [num, den] = ratio(k);
    weights = [...weights, carry].map((weight) => weight * BigInt(den));
    carry *= BigInt(num);
    divisor *= BigInt(den);
  }
  return { weights, carry, divisor, gain: bitLength(divisor / carry) - 1 };
}

/** The function 1 + r(1)·x + r(1)·r(2)·x² + …, for |x| < 1/2. */
export function powerSeries(ratio: Ratio): (x: Ball) => Ball {
  const blocksByLength: Block[][] = [];

  /** Enough blocks that the first term left out is below 2^-bits, where |x| < 2^-smallness. */
  function blocksFor(length: number, smallness: number, bits: number): Block[] {
    blocksByLength[length] ??= [];
    const known = blocksByLength[length];
    let count = 0;
    for (let gained = 0; gained < bits; count++) {
      known[count] ??= makeBlock(ratio, count * length, length);
      gained += (known[count] as Block).gain + length * smallness;
    }
    return known.slice(0, count);
  }

  return (x) => {
    const smallness = -magnitude(x);
    if (smallness < 1) throw tooWide();
    // Bits far below the radius of x would be noise.
    const bits = Math.min(precision(), x.rad === 0 ? precision() : 16 - x.exp) + 8;
    const point = big(bits);
    const length = blockLength(bits / (smallness + 4));
    const blocks = blocksFor(length, smallness, bits);
    charge((length + blocks.length) * productCost(bits) + blocks.length * length * productCost(bits, 64));

    const base = midpointAt(x, -bits);
    const powers = [1n << point, base];
    const highest = blocks.length > 1 ? length : length - 1;
    for (let i = 2; i <= highest; i++) powers.push(((powers[i - 1] as bigint) * base) >> point);

    let total = 0n;
    for (let index = blocks.length - 1; index >= 0; index--) {
      const { weights, carry, divisor } = blocks[index] as Block;
      if (total !== 0n) total = ((total * (powers[length] as bigint)) >> point) * carry;
      for (let i = 0; i < length; i++) total += (weights[i] as bigint) * (powers[i] as bigint);
      total /= divisor;
    }
    // Coefficients are at most 1 and |x| ≤ 1/2. So the slope is at most 4; each power is off by under 2 units, and a
    // block by 2·length + 6 plus half of the next one's error; and the tail is under twice its first term.
    return makeBall(total, (4 * radiusAt(x, -bits) + 4 * length + 14) * UP, -bits);
  };
}

/** A power of two near the square root of the number of terms. */
function blockLength(terms: number): number {
  let length = 2;
  while (2 * length * length < terms) length *= 2;
  return length;
}

/** How far below 1, in bits, to bring an argument: each bit costs a multiplication and saves some terms. */
export function reductionBits(): number {
  return Math.max(1, Math.floor(1.3 * Math.cbrt(precision())) - 4);
}
