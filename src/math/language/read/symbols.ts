// Typeset mathematics, and the marks for feet, minutes of arc and clock times.
import { CONVENTION, NUMBER_START, type Rule, rule } from "./rule.ts";

const DECIMAL = String.raw`\d{1,20}(?:\.\d{1,20})?`;
const PRIME = "['′’]";
const DOUBLE_PRIME = `(?:["″”]|'')`;
const FRACTION = "[¼-¾⅐-⅞]";

function ascii(text: string): string {
  return text.normalize("NFKC").replace("−", "-").replace("⁄", "/");
}

function withUnits(...units: readonly string[]): (match: RegExpExecArray) => string {
  return (match) => units.map((unit, index) => (match[index + 1] ? `${match[index + 1]} ${unit} ` : "")).join("");
}

export function symbolRules(): Rule[] {
  return [
    rule("[⁺⁻]?[⁰¹²³⁴-⁹]+", ([all]) => `^${ascii(all)} `),
    rule("(?<=log)[₀-₉]+", ([all]) => `_${ascii(all)} `),
    rule("[₀-₉]+", ([all]) => ascii(all)),
    rule(`${NUMBER_START}(\\d{1,20}) ?(${FRACTION})`, ([, whole, part = ""]) => `(${whole} + ${ascii(part)})`),
    rule(FRACTION, ([all]) => `(${ascii(all)})`),
    rule(
      `${NUMBER_START}(\\d{1,3})° ?(${DECIMAL})${PRIME}(?: ?(${DECIMAL})${DOUBLE_PRIME})?`,
      withUnits("deg", "arcmin", "arcsec"),
    ),
    rule(`${NUMBER_START}()(${DECIMAL})${DOUBLE_PRIME}`, withUnits("ft", "inch"), CONVENTION),
    rule(
      `${NUMBER_START}(${DECIMAL})${PRIME}(?:[ -]?(${DECIMAL})${DOUBLE_PRIME}|(${DECIMAL}))?`,
      withUnits("ft", "inch", "inch"),
      CONVENTION,
    ),
    rule(
      String.raw`(?<![\d.:])(\d{1,3}):([0-5]\d)(?::([0-5]\d(?:\.\d{1,9})?))?(?![\d:])`,
      withUnits("h", "min", "s"),
      CONVENTION,
    ),
    rule(String.raw`(?<=\d)[\u2009\u202f](?=\d{3}(?!\d))`, ""),
    rule("π", " pi "),
    rule("∞", " inf "),
    rule("[✕✖⨯]", "×"),
    rule("[∗⋆]", "*"),
    rule("[⋅∙•・･]", "·"),
    rule("[÷∕⁄]", "/"),
    rule("[−–—‐‑‒]", "-"),
    rule("[≤≦]", "<="),
    rule("[≥≧]", ">="),
    rule("≠", "!="),
    rule("[→⇒]", " to "),
    rule("[º˚]", "°"),
    rule(String.raw`[\u200b-\u200f\u2060\ufeff\ufe0f]`, ""),
  ];
}
