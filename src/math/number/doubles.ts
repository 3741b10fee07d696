// Doubles hold radii and sizes. Only + - * / touch a bound: IEEE 754 puts each within 2^-53 of the truth.

/** Multiplying by these makes up for the rounding of some thirty operations on positive doubles. */
export const UP = 1 + 2 ** -48;
export const DOWN = 1 - 2 ** -48;

const REACH = 1000;
const POWERS_OF_TWO = new Float64Array(2 * REACH + 1).fill(1);
for (let k = 1, power = 2; k <= REACH; k++, power *= 2) {
  POWERS_OF_TWO[REACH + k] = power;
  POWERS_OF_TWO[REACH - k] = 1 / power;
}

/** value · 2^k: exact for |k| ≤ 1000, and no smaller in size beyond. */
export function scaleUp(value: number, k: number): number {
  if (k > REACH) return value === 0 ? 0 : value * Number.POSITIVE_INFINITY;
  return value * (POWERS_OF_TWO[k < -REACH ? 0 : k + REACH] as number);
}

const view = new DataView(new ArrayBuffer(8));

/** The e with 2^(e-1) ≤ |value| < 2^e; very negative for zero. */
export function exponentOf(value: number): number {
  view.setFloat64(0, value);
  return ((view.getUint16(0) >> 4) & 0x7ff) - 1022;
}

/** value · 2^k over the whole range of doubles, in two steps so that neither factor overflows. */
export function scaleDouble(value: number, k: number): number {
  const half = Math.max(-REACH, Math.min(REACH, Math.trunc(k / 2)));
  return scaleUp(scaleUp(value, half), k - half);
}
