// Typeset mathematics.
import { NUMBER_START, type Rule, rule } from "./rule.ts";

const FRACTION = "[¼-¾⅐-⅞]";

function ascii(text: string): string {
  return text.normalize("NFKC").replace("−", "-").replace("⁄", "/");
}

export function symbolRules(): Rule[] {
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
    rule("[✕✖⨯]", "×"),
    rule("[∗⋆]", "*"),
    rule("[⋅∙•]", "·"),
    // Between digits this dot may be a decimal point, or the / key of a Japanese keyboard.
    rule(String.raw`(?<!\d)[・･]|[・･](?!\d)`, "·"),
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
