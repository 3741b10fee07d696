import { MathError } from "../../errors.ts";
import { add, compare, decimal, integer, multiply, ONE, print, type Real, ZERO } from "../../number/index.ts";

export const KANJI_DIGITS = "〇一二三四五六七八九";
export const KANJI_SCALES = "十百千万億兆京";

const EXPONENTS = [1, 2, 3, 4, 8, 12, 16];
const MYRIAD = 4;
const PART = new RegExp(`([^${KANJI_SCALES}]*)([${KANJI_SCALES}]|$)`, "g");

function digitsOf(written: string): Real | undefined {
  const digits = written.replace(/[, ]/g, "").replace(/[^\d.]/g, (kanji) => String(KANJI_DIGITS.indexOf(kanji)));
  return digits === "" ? undefined : decimal(digits);
}

/** The decimal digits of 3万5000, 1.5億 or 百二十. Numbers are grouped by myriads, with 千百十 inside each group. */
export function readKanjiNumeral(written: string): string {
  let total: Real = ZERO;
  let group: Real | undefined;
  // Each part must be smaller than the scale before it: 3万5万 and 1万20000 are slips.
  let [groupLimit, partLimit]: (Real | undefined)[] = [];
  const below = (value: Real, limit: Real | undefined): Real => {
    if (!limit || compare(value, limit) < 0) return value;
    throw new MathError("syntax_error", `The parts of ${written} are out of order. Write it in digits.`);
  };
  for (const [, digits = "", kanji] of written.matchAll(PART)) {
    const exponent = kanji ? (EXPONENTS[KANJI_SCALES.indexOf(kanji)] ?? 0) : 0;
    const scale = integer(10n ** BigInt(exponent));
    const count = digitsOf(digits);
    if (exponent > 0 && exponent < MYRIAD) {
      group = add(group ?? ZERO, below(multiply(count ?? ONE, scale), partLimit));
      partLimit = scale;
      continue;
    }
    if (count) group = add(group ?? ZERO, below(count, partLimit));
    total = add(total, below(multiply(group ?? (kanji ? ONE : ZERO), scale), groupLimit));
    [group, groupLimit, partLimit] = [undefined, scale, undefined];
  }
  return print(total, written.length + 20).text;
}
