// The one kernel under exp, ln, sin and atan. Terms are summed in blocks with integer coefficients (rectangular
// splitting), so that a term costs a short multiplication and only a block costs a long one.
import { charge, productCost } from "../budget.ts";
import { type Ball, magnitude, makeBall, midpointAt, radiusAt, tooWide } from "./ball.ts";
import { UP } from "./doubles.ts";
import { big, bitLength, shift } from "./integers.ts";
import { precision } from "./precision.ts";

/** With m terms: (Σ weights[i] · x^i + carry · x^m · the later blocks) / divisor. */
interface Block {
  readonly weights: readonly bigint[];
  readonly carry: bigint;
  readonly divisor: bigint;
  /** carry / divisor ≤ 2^-gain. */
  readonly gain: number;
}

/** Below this, the shifts cost more than the shorter products save. */
const WORTH_DROPPING = 256;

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

  return (x) => {
    const smallness = -magnitude(x);
    if (smallness < 1) throw tooWide();
    // Bits far below the radius of x would be noise.
    const bits = Math.min(precision(), x.rad === 0 ? precision() : 16 - x.exp) + 8;
    const length = blockLength(bits / (smallness + 4));
    blocksByLength[length] ??= [];
    const blocks = blocksByLength[length];

    const base = midpointAt(x, -bits);
    const powers = [1n << big(bits), base];
    charge(length * productCost(bits));
    for (let i = 2; i <= length; i++) powers.push(((powers[i - 1] as bigint) * base) >> big(bits));

    // `gained` counts the bits by which a block's terms are smaller than the first, and so need not carry.
    let count = 0;
    let gained = 0;
    for (; gained < bits; count++) {
      blocks[count] ??= makeBlock(ratio, count * length, length);
      gained += (blocks[count] as Block).gain + length * smallness;
    }
    let total = 0n;
    let laterDropped = 0;
    for (let index = count - 1; index >= 0; index--) {
      const { weights, carry, divisor, gain } = blocks[index] as Block;
      gained -= gain + length * smallness;
      const dropped = gained < WORTH_DROPPING ? 0 : gained;
      charge(productCost(bits - dropped) + length * productCost(bits - dropped, 64));
      if (total !== 0n) total = shift(total * shift(powers[length] as bigint, -dropped), laterDropped - bits) * carry;
      for (let i = 0; i < length; i++) total += (weights[i] as bigint) * shift(powers[i] as bigint, -dropped);
      total /= divisor;
      laterDropped = dropped;
    }
    // Coefficients are at most 1 and |x| ≤ 1/2. So the slope is at most 4, and the tail is under twice its first term.
    // In a block's own units each power is off by under 3, and so the block by 3·length + 8.
    return makeBall(total, (4 * radiusAt(x, -bits) + count * (3 * length + 8) + 2) * UP, -bits);
  };
}

/** A power of two near the square root of the number of terms. */
function blockLength(terms: number): number {
  let length = 2;
  while (3 * length * length < terms) length *= 2;
  return length;
}

/** How far below 1, in bits, to bring an argument: each bit costs a multiplication and saves some terms. */
export function reductionBits(): number {
  return Math.max(1, Math.floor(1.2 * Math.cbrt(precision())) - 4);
}
