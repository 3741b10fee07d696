import { KANJI_SCALES, readKanjiNumeral } from "../../math/language/read/kanji-numerals.ts";
import { decimal, integer, multiply, print, type Real, round, toBigInt } from "../../math/number/index.ts";
import { abridge } from "../../tool/abridge.ts";
import { ToolError } from "../../tool/tool-error.ts";

/** With these limits an amount is always exact, and cheap to work with. */
const LONGEST_AMOUNT = 60;
const DIGITS = String.raw`(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d+)?`;
const PLAIN = new RegExp(String.raw`^[+-]?(?:${DIGITS}|\.\d+)(?:e[+-]?\d\d?)?$`, "i");
const IN_MYRIADS = new RegExp(`^(?:${DIGITS}[${KANJI_SCALES}]+)+(?:${DIGITS})?$`);

/** Reads 1234.5, 1,234.5 or 3万5000. */
export function readAmount(typed: string): Real {
  // Normalising would turn 10² into 102.
  const text = /\p{No}/u.test(typed) ? "" : typed.normalize("NFKC").trim().replace("−", "-");
  if (text.length <= LONGEST_AMOUNT && PLAIN.test(text)) return decimal(text.replaceAll(",", ""));
  if (text.length <= LONGEST_AMOUNT && IN_MYRIADS.test(text)) return decimal(readKanjiNumeral(text));
  throw new ToolError(
    "invalid_amount",
    `amount "${abridge(typed)}" is not a number of up to ${LONGEST_AMOUNT} characters. Write it as in 1234.56, with no currency sign.`,
  );
}

/** Rounds half away from zero. The text has every decimal place, as a price does. */
export function roundAmount(amount: Real, places: number): { text: string; json: number | string } {
  const units = toBigInt(round(multiply(amount, integer(10 ** places)))) ?? 0n;
  const digits = String(units < 0n ? -units : units).padStart(places + 1, "0");
  const whole = digits.slice(0, digits.length - places);
  const text = `${units < 0n ? "-" : ""}${whole}${places > 0 ? "." : ""}${digits.slice(whole.length)}`;
  const { json } = print(decimal(text));
  return { text, json: typeof json === "number" ? json : text };
}
