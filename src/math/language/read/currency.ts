// Money is a plain number here. A sign is dropped, once it is known that all signs agree.
import { AFTER_AMOUNT } from "./japanese.ts";
import { KANJI_SCALES } from "./kanji-numerals.ts";
import { AMOUNT, NUMBER_START, type Rule, rule, type Spellings } from "./rule.ts";

const SIGN = "[$¥€£₩₹]";

const NAMES: Readonly<Record<string, string>> = {
  $: "USD|usd|[dD]ollars?|ドル",
  "¥": "JPY|jpy|[yY]en|円",
  "€": "EUR|eur|[eE]uros?|ユーロ",
  "£": "GBP|gbp",
};

const SCALES: Readonly<Record<string, string>> = { k: "e3", m: "e6", b: "e9", bn: "e9" };

const CURRENCY_WORD = `(?:${Object.values(NAMES).join("|")})(?![A-Za-z_])`;

const CURRENCY = new RegExp(`^(?:${CURRENCY_WORD}|CNY|KRW|CHF|CAD|AUD|INR)$`);

export function currencyAdvice(name: string): string | undefined {
  return CURRENCY.test(name) ? "To change money, use convert_currency." : undefined;
}

// The closing space keeps $10/4 kg from being read as a fraction of a kilogram.
function amount([, , digits = "", scale = ""]: RegExpExecArray): string {
  return `${digits.replaceAll(",", "")}${SCALES[scale.toLowerCase()] ?? ""} `;
}

function rules(): Rule[] {
  const bySign = { currency: ([, sign = ""]: RegExpExecArray): string => sign };
  return [
    rule(String.raw`(${SIGN}) ?(${AMOUNT})(?:(bn|[kKmMbB])\b|(?![\d_.eE]|\{,\}| ?[${KANJI_SCALES}]))`, amount, bySign),
    rule(`(?:US(?=[$]))?(${SIGN})`, " ", bySign),
    rule(`${NUMBER_START}(?<!,)()(${AMOUNT})(?= ?(?:${CURRENCY_WORD}))`, amount),
    ...Object.entries(NAMES).map(([sign, names]) =>
      rule(`(?:${AFTER_AMOUNT}|(?<=illion | to ))(?:${names})(?![A-Za-z_])`, " ", { currency: () => sign }),
    ),
  ];
}

export const CURRENCIES: Spellings = {
  hint: new RegExp(`${SIGN}|${CURRENCY_WORD}`),
  rules,
};
