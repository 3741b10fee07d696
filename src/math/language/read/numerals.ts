// Numbers whose base is named beside them, and repeating decimals.
import { CONVENTION, type Rule, refused, rule, type Spellings } from "./rule.ts";

const BASES: Readonly<Record<string, number>> = { binary: 2, bin: 2, octal: 8, oct: 8, hexadecimal: 16, hex: 16 };

const START = String.raw`(?<![\w.])`;
const DIGITS = String.raw`[\dA-Fa-f]{1,256}`;
const BASE = String.raw`(${Object.keys(BASES).join("|")})|base (\d\d?)`;

function inBase(digits = "", base: string | number = ""): string {
  return `from_base("${digits}", ${String(base).normalize("NFKC")})`;
}

/** 0.1666… is 0.1 + 6/90. */
function repeating([, head = "", cycle = ""]: RegExpExecArray): string {
  const places = head.length - head.indexOf(".") - 1;
  return `(${head}0 + ${cycle}/${"9".repeat(cycle.length)}${"0".repeat(places)})`;
}

function rules(): Rule[] {
  return [
    rule(
      String.raw`${START}(?:\((${DIGITS})\)|(\d{1,256}|${DIGITS}(?=₁₆|_\{16\})))(?:([₀-₉]{1,2})(?![₀-₉CP])|_\{(\d\d?)\})`,
      ([, bracketed, bare, subscript, braced]) => inBase(bracketed ?? bare, subscript ?? braced),
      CONVENTION,
    ),
    rule(
      String.raw`${START}(${DIGITS}) (?:\((?:${BASE})\)|(?:from )?(?:${BASE})(?![\w(]| \())`,
      ([, digits, word, number, bareWord, bareNumber]) =>
        inBase(digits, BASES[word ?? bareWord ?? ""] ?? number ?? bareNumber),
      CONVENTION,
    ),
    rule(String.raw`(?<![\d.])(2|8|16)進[数法]の? ?(${DIGITS})`, ([, base, digits]) => inBase(digits, base)),
    refused(
      String.raw`${START}(\d{1,256})_(2|8|16)(?![\w.])`,
      ([all, digits, base]) => `The _ in ${all} could mark a base. Write ${inBase(digits, base)} or ${digits}${base}.`,
    ),
    rule(String.raw`${START}(\d{1,40}\.\d{0,40})\\(?:overline|bar|dot)\{(\d{1,40})\}(?!\d|\\dot)`, repeating),
  ];
}

export const NUMERALS: Spellings = {
  hint: /[₀-₉進]|_[{128]|\\(?:overline|bar|dot)|[\dA-Fa-f] (?:from |\()?(?:bin|oct|hex|base )/,
  rules,
};
