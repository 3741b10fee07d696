import {
  add,
  compare,
  decimal,
  integer,
  multiply,
  negate,
  ONE,
  parseDecimal,
  type Real,
  rational,
  ZERO,
} from "../../../math/number/index.ts";

export type DecimalMark = "." | ",";

export interface SpelledNumber {
  readonly value: Real;
  /** What stood beside the digits: a currency, `%`, `kg`, or "". */
  readonly unit: string;
}

/** The unit of `7:30`, which is read as 7.5. */
export const HOURS = "hours:minutes";

/** `1,234` and `1.234` can be read with either decimal mark. */
export const OPEN_TO_BOTH = /^[^\d.,]*[1-9]\d{0,2}[.,]\d{3}(?![\d.,])/;

export const PLAIN = /^-?\d{1,30}(?:\.\d{1,30})?$/;
const EVERYDAY = /^(-?)([¥$]?)([1-9]\d{0,2}(?:,\d{3}){0,9}(?:\.\d{1,9})?)$/;
const LONGEST = 120;
const PARTS = /^([^\d.,]*)((?:[.,]?\d(?:[\d.,'’兆億万千百]| (?=\d))*)(?:e[+-]?\d{1,3})?)(\D*|[^\d\s-]+[23])$/i;
/** Excel's accounting format shows zero as `$ -`. */
const ACCOUNTING_ZERO = /^(?:([\p{Sc}\\])\s*-|-\s*(\p{Sc}))$/u;
/** `10²` and `①` would normalise to 102 and 1. The ² of `m²` is part of a unit. */
const NOT_A_DIGIT = /(?<!\p{L})\p{No}/u;
const CLOCK = /^(-?)(\d{1,5}):([0-5]\d)(?::([0-5]\d))?$/;
const UNIT = /^[\p{L}\p{Sc}%‰°][\p{L}/°$]{0,11}[23.]?$/u;
const CURRENCY = /^(?:[A-Z]{0,2}\p{Sc}|USD|EUR|GBP|CHF|CNY|CAD|AUD|KRW|INR|SEK|NOK|DKK|PLN|kr\.?|zł|元|ドル)$/u;
/** Shift_JIS has its yen sign where ASCII has the backslash, and no euro sign where Windows-1252 has one. */
const SAME_CURRENCY: Readonly<Record<string, string>> = {
  円: "¥",
  "\\": "¥",
  JPY: "¥",
  yen: "¥",
  EUR: "€",
  "\u0080": "€",
  USD: "$",
  US$: "$",
  GBP: "£",
};
const DIGITS: Readonly<Record<DecimalMark, RegExp>> = {
  ".": /^(?:\d*|[1-9]\d{0,2}([,'’ ])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?(?:e[+-]?\d+)?$/i,
  ",": /^(?:\d*|[1-9]\d{0,2}([.'’ ])\d{3}(?:\1\d{3})*)(?:,\d+)?(?:e[+-]?\d+)?$/i,
};
const POWERS: Readonly<Record<string, number>> = { 兆: 12, 億: 8, 千万: 7, 百万: 6, 万: 4, 千: 3, "": 0 };

/** Reads a number as people and spreadsheets write it: `¥1,200`, `▲200`, `(200)`, `200-`, `1 234,5`, `12%`, `3万`. */
export function readSpelledNumber(text: string, mark: DecimalMark): SpelledNumber | undefined {
  if (mark === "." && PLAIN.test(text)) return { value: decimal(text), unit: "" };
  // A short cut for what most large files hold.
  const [, minus, currency = "", grouped] = (mark === "." && EVERYDAY.exec(text)) || [];
  if (grouped) return { value: decimal(minus + grouped.replaceAll(",", "")), unit: currency };
  if (text.length > LONGEST || NOT_A_DIGIT.test(text)) return undefined;
  const normal = normalise(text);
  const [, before = "", digits, after = ""] = PARTS.exec(normal) ?? [];
  if (digits === undefined) return readClock(normal);

  const signs = `${before.replace(/[^-+▲△(]/g, "")}#${after.replace(/[^-)]/g, "")}`;
  const isNegative = ["-#", "▲#", "△#", "(#)", "#-"].includes(signs);
  const unit = readUnit(before.replace(/[-+▲△(]/g, "").trim(), after.replace(/[-)]/g, "").trim());
  const size = readMagnitude(digits, mark);
  if (size === undefined || unit === undefined || !(isNegative || signs === "#" || signs === "+#")) return undefined;
  // In Japanese, ¥1,200- ends the amount, so that no digit can be added. It is no minus sign.
  const value = isNegative && !(signs === "#-" && unit === "¥") ? negate(size) : size;
  return { value: unit === "%" ? multiply(value, rational(1n, 100n)) : value, unit };
}

function normalise(text: string): string {
  return (
    text
      .normalize("NFKC")
      // Invisible signs, and the apostrophe that keeps a spreadsheet from converting a number.
      .replace(/\p{Cf}|^'/gu, "")
      .replace(/[−‐–—]|^ー/g, "-")
      .replace(ACCOUNTING_ZERO, (_, before, after) => `${before ?? after}0`)
      // In Switzerland and Germany, 100.- and 100,- are whole amounts.
      .replace(/(?<=\d)[.,]--?(?=\D*$)/, "")
  );
}

/** The mark that a text proves, by being a number with it and not with the other. */
export function provedMark(text: string): DecimalMark | undefined {
  if (!/[.,．，]/.test(text) || OPEN_TO_BOTH.test(text)) return undefined;
  const [point, comma] = [readSpelledNumber(text, "."), readSpelledNumber(text, ",")];
  return point && !comma ? "." : comma && !point ? "," : undefined;
}

export function isCurrency(unit: string): boolean {
  return CURRENCY.test(unit);
}

/** Only a currency may stand before a number: `about 200` is a remark. */
function readUnit(before: string, after: string): string | undefined {
  const [prefix, suffix] = [before, after].map((sign) =>
    Object.hasOwn(SAME_CURRENCY, sign) ? SAME_CURRENCY[sign] : sign,
  );
  if (prefix) return isCurrency(prefix) && (!suffix || suffix === prefix) ? prefix : undefined;
  return !suffix || UNIT.test(suffix) ? suffix : undefined;
}

/** Digits, or several runs of them as in `1億2000万`. */
function readMagnitude(digits: string, mark: DecimalMark): Real | undefined {
  const parts = digits.split(/([兆億万千百]+)/);
  if (parts.length === 1) return readDigits(digits, mark);
  let total: Real = ZERO;
  let limit: Real | undefined;
  for (let index = 0; index < parts.length && (parts[index] || index < parts.length - 1); index += 2) {
    const [count, power] = [readDigits(parts[index] ?? "", mark), POWERS[parts[index + 1] ?? ""]];
    if (count === undefined || power === undefined) return undefined;
    const scale = power === 0 ? ONE : integer(10 ** power);
    if (limit && compare(multiply(count, scale), limit) >= 0) return undefined;
    total = add(total, multiply(count, scale));
    limit = scale;
  }
  return total;
}

function readDigits(digits: string, mark: DecimalMark): Real | undefined {
  if (!DIGITS[mark].test(digits)) return undefined;
  return parseDecimal(mark === "." ? digits.replace(/[,'’ ]/g, "") : digits.replace(/[.'’ ]/g, "").replace(",", "."));
}

function readClock(text: string): SpelledNumber | undefined {
  const [, sign, hours, minutes, seconds = 0] = CLOCK.exec(text) ?? [];
  if (hours === undefined) return undefined;
  const total = Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
  return { value: rational(BigInt(sign ? -total : total), 3600n), unit: HOURS };
}
