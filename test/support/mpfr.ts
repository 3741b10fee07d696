// MPFR, compiled to WebAssembly, as an oracle that shares no code with the engine.
import { init } from "gmp-wasm";

/** mid · 2^exp */
export interface Dyadic {
  readonly mid: bigint;
  readonly exp: number;
}

export const ROUNDING = { nearest: 0, up: 2, down: 3, away: 4 } as const;

const { binding: mpfr } = await init();
const functions = mpfr as unknown as Record<string, (...args: number[]) => number>;
const scratch = mpfr.malloc(8);
let made: number[] = [];

function fresh(bits: number): number {
  const x = mpfr.mpfr_t();
  mpfr.mpfr_init2(x, bits);
  made.push(x);
  return x;
}

/** Frees every number that `run` made. */
export function withMpfr<T>(run: () => T): T {
  try {
    return run();
  } finally {
    for (const x of made) {
      mpfr.mpfr_clear(x);
      mpfr.mpfr_t_free(x);
    }
    made = [];
  }
}

export function fromDecimal(text: string, bits: number): number {
  const x = fresh(bits);
  mpfr.mpfr_set_string(x, text, 10, ROUNDING.nearest);
  return x;
}

export function fromDyadic({ mid, exp }: Dyadic): number {
  const hex = mid.toString(16);
  const x = fresh(4 * hex.length);
  mpfr.mpfr_set_string(x, `${hex}p${exp}`, 16, ROUNDING.nearest);
  return x;
}

/** Calls mpfr_NAME, such as "sin" or "const_pi". */
export function apply(
  name: string,
  args: readonly number[],
  bits: number,
  rounding: number = ROUNDING.nearest,
): number {
  const result = fresh(bits);
  const signSlot = name === "lgamma" ? [scratch] : [];
  (functions[`mpfr_${name}`] as (...args: number[]) => number)(result, ...signSlot, ...args, rounding);
  return result;
}

export function isFiniteNumber(x: number): boolean {
  return mpfr.mpfr_number_p(x) !== 0;
}

export function compareNumbers(a: number, b: number): number {
  return mpfr.mpfr_cmp(a, b);
}

/** The e with 2^(e-1) ≤ |x| < 2^e. */
export function exponent(x: number): number {
  return mpfr.mpfr_zero_p(x) ? Number.NEGATIVE_INFINITY : mpfr.mpfr_get_exp(x);
}

/** A finite x rounded to `count` digits, as "-1234e5" for -0.1234 × 10^5, with no closing zeros. */
export function toDigits(x: number, count: number): string {
  const pointer = mpfr.mpfr_get_str(0, scratch, 10, count, x, ROUNDING.nearest);
  const text = Buffer.from(mpfr.mem.subarray(pointer, mpfr.mem.indexOf(0, pointer))).toString();
  mpfr.mpfr_free_str(pointer);
  return `${text.replace(/0+$/, "")}e${mpfr.memView.getInt32(scratch, true)}`;
}
