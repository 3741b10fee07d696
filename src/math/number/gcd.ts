import { charge, productCost } from "../budget.ts";
import { absolute, big, bitLength } from "./integers.ts";

const DOUBLE_LIMIT = 2n ** 53n;

export function gcd(a: bigint, b: bigint): bigint {
  return gcdAbove(a, b, 0n) as bigint;
}

/** The gcd, or undefined as soon as it is known to be below `least`: every remainder is a multiple of it. */
export function gcdAbove(first: bigint, second: bigint, least: bigint): bigint | undefined {
  let a = absolute(first);
  let b = absolute(second);
  if (a < b) [a, b] = [b, a];
  while (a >= DOUBLE_LIMIT && b !== 0n) {
    if (b < least) return undefined;
    [a, b] = lehmerStep(a, b);
  }
  const divisor = b === 0n ? a : BigInt(doubleGcd(Number(a), Number(b)));
  return divisor < least ? undefined : divisor;
}

function doubleGcd(a: number, b: number): number {
  return b === 0 ? a : doubleGcd(b, a % b);
}

/** As many of Euclid's steps as the leading 50 bits decide, applied at once (Knuth's Algorithm 4.5.2 L). */
function lehmerStep(a: bigint, b: bigint): [bigint, bigint] {
  const bits = bitLength(a);
  charge(500 + bits / 4);
  let x = Number(a >> big(bits - 50));
  let y = Number(b >> big(bits - 50));
  let [p, q, r, s] = [1, 0, 0, 1];
  while (y + r !== 0 && y + s !== 0) {
    const quotient = Math.floor((x + p) / (y + r));
    if (quotient !== Math.floor((x + q) / (y + s))) break;
    [p, r] = [r, p - quotient * r];
    [q, s] = [s, q - quotient * s];
    [x, y] = [y, x - quotient * y];
  }
  if (q !== 0) return [BigInt(p) * a + BigInt(q) * b, BigInt(r) * a + BigInt(s) * b];
  charge(3 * productCost(bits - bitLength(b), bitLength(b)));
  return [b, a % b];
}
