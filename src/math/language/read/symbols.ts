// Typeset mathematics.
import { AMOUNT, CONVENTION, NUMBER_START, type Rule, rule, SELF_EVIDENT, type Spellings } from "./rule.ts";

const FRACTION = "[¼-¾⅐-⅞]";

const SIGNS: readonly (readonly [pattern: string, plain: string])[] = [
  ["[✕✖⨯]", "×"],
  ["[∗⋆]", "*"],
  ["[⋅∙•]", "·"],
  // Between digits this dot may be a decimal point, or the / key of a Japanese keyboard.
  [String.raw`(?<!\d)[・･]|[・･](?!\d)`, "·"],
  ["[∕⁄]", "/"],
  ["[−–—‐‑‒]", "-"],
  ["[≤≦]", "<="],
  ["[≥≧]", ">="],
  ["≠", "!="],
  ["[→⇒]", " to "],
  ["[º˚]", "°"],
  [String.raw`[\u200b-\u200f\u2060\ufeff\ufe0f]`, ""],
];

function ascii(text: string): string {
  return text.normalize("NFKC").replace("−", "-").replace("⁄", "/");
}

function rules(): Rule[] {
  return [
    rule(String.raw`(?<![\d)\p{L}])[³⁴]√`, ([all]) => (all === "³√" ? "∛" : "∜")),
    rule("[⁺⁻]?[⁰¹²³⁴-⁹]+", ([all]) => `^${ascii(all)} `),
    rule("(?<=log)[₀-₉]+", ([all]) => `_${ascii(all)} `),
    rule("[₀-₉]+", ([all]) => ascii(all)),
    rule(`${NUMBER_START}(\\d{1,20}) ?(${FRACTION})`, ([, whole, part = ""]) => `(${whole} + ${ascii(part)})`),
    rule(FRACTION, ([all]) => `(${ascii(all)})`),
    rule(String.raw`(?<=\d)[\u2009\u202f'’](?=\d{3}(?!\d))`, ""),
    rule("π", " pi "),
    rule("∞", " inf "),
    rule(`${NUMBER_START}(${AMOUNT}) ?‰`, "$1e-1% ", CONVENTION),
    rule(String.raw`(sin|cos|tan)(?=[\d.]{1,20}[°度])`, "$1 "),
    ...SIGNS.map(([pattern, plain]) => rule(pattern, plain, SELF_EVIDENT)),
  ];
}

export const SYMBOLS: Spellings = {
  hint: /[^\n -~×÷√\u3040-\u30fa\u30fc\u4e00-\u9fff]|\d['度]/,
  rules,
};
