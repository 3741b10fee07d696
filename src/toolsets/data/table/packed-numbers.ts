import { isRational, type Real, rational } from "../../../math/number/index.ts";
import { powerOfTen } from "../../../math/number/integers.ts";
import type { Values } from "./column.ts";

/** A double holds every whole number of this many digits. */
const MOST_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: MOST_DIGITS + 1 }, (_, places) => powerOfTen(places));
const LIMIT = powerOfTen(MOST_DIGITS);
const [MINUS, POINT, DIGIT_ZERO] = [45, 46, 48];

/**
 * A column of exact numbers. A short decimal takes nine bytes, as its digits and the number of its places, where a
 * million fractions of BigInts would take 80 MB and keep the garbage collector busy.
 */
export class PackedNumbers implements Values<Real> {
  /** NaN where the number is in `#others`, or there is none. */
  readonly #digits: Float64Array;
  readonly #places: Uint8Array;
  readonly #others = new Map<number, Real>();

  constructor(length: number) {
    this.#digits = new Float64Array(length).fill(Number.NaN);
    this.#places = new Uint8Array(length);
  }

  at(position: number): Real | undefined {
    const digits = this.#digits[position] as number;
    if (Number.isNaN(digits)) return this.#others.get(position);
    return rational(BigInt(digits), POWERS_OF_TEN[this.#places[position] as number] as bigint);
  }

  set(position: number, value: Real): void {
    const places = isRational(value) && -LIMIT < value.num && value.num < LIMIT ? POWERS_OF_TEN.indexOf(value.den) : -1;
    if (places >= 0 && isRational(value)) this.#put(position, Number(value.num), places);
    else this.#others.set(position, value);
  }

  /** Takes such text as `-1200.50` without a BigInt. False for any other spelling, and for leading zeros. */
  setPlain(position: number, text: string): boolean {
    const start = text.charCodeAt(0) === MINUS ? 1 : 0;
    if (text.length === start || text.length - start > MOST_DIGITS) return false;
    let [digits, point] = [0, -1];
    for (let at = start; at < text.length; at++) {
      const digit = text.charCodeAt(at) - DIGIT_ZERO;
      if (digit >= 0 && digit <= 9 && !(at === start + 1 && digits === 0 && point < 0)) digits = digits * 10 + digit;
      else if (digit === POINT - DIGIT_ZERO && point < 0 && at > start) point = at;
      else return false;
    }
    this.#put(position, start === 1 ? -digits : digits, point < 0 ? 0 : text.length - 1 - point);
    return true;
  }

  #put(position: number, digits: number, places: number): void {
    this.#digits[position] = digits;
    this.#places[position] = places;
  }
}
