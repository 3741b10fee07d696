import { decimal, multiply, parseDecimal, type Real } from "../../../math/number/index.ts";
import { PREFIXES } from "../../../math/units/catalogue/prefixes.ts";
import { sameDimension } from "../../../math/units/dimension.ts";
import { findUnit } from "../../../math/units/lookup.ts";
import { readName } from "../../../math/units/names.ts";
import { rescale, type Unit } from "../../../math/units/unit.ts";

/** A number and what was typed after it: `4k7Ω` is 4.7 and "kΩ". */
export interface Typed {
  readonly number: Real;
  readonly suffix: string;
}

const MAX_LENGTH = 60;
/** 4k7, 4R7, R47 and 3V3: a letter stands for the decimal point. Not so in 1m30s, which is why few units may follow. */
const LETTER_AS_POINT = /^([+-]?\d*)([pnuμmkGRVAΩ])(\d+) ?([ΩRFHVA]|Hz|ohms?|オーム)?$/i;
/** Normalising would turn 10² into 102. */
const RAISED_OR_ENCLOSED_DIGIT = /\p{No}/u;
// A first group of 0, as in 0,125, shows a decimal comma, which is refused.
const NUMBER_AND_SUFFIX = /^([+-]?(?:[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?|\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,3})?) ?(\D*)$/i;
/** SPICE's mega, and the capitals that can be no other prefix of a part. */
const LOOSE_PREFIXES: Readonly<Record<string, string>> = { MEG: "M", K: "k", U: "u", N: "n", P: "p" };
const PART_PREFIXES = PREFIXES.filter(
  ({ base, exponent }) => base === 10 && exponent % 3 === 0 && exponent >= -12 && exponent <= 9,
);

export function splitTyped(text: string): Typed | undefined {
  if (text.length > MAX_LENGTH || RAISED_OR_ENCLOSED_DIGIT.test(text)) return undefined;
  const normal = text.normalize("NFKC").replace("−", "-").replace(/^\s*±/, "").replace(/\s+/g, " ").trim();
  const [, whole, letter = "", fraction, rest = ""] = LETTER_AS_POINT.exec(normal) ?? [];
  const [, digits = "", suffix = ""] = NUMBER_AND_SUFFIX.exec(normal) ?? [];
  const number = parseDecimal(fraction ? `${whole}.${fraction}` : digits.replaceAll(",", ""));
  if (!number) return undefined;
  if (!fraction) return { number, suffix };
  return { number, suffix: /r/i.test(letter) && rest ? rest : letter + rest };
}

/** The unit of this name, unless there is none or more than one. R is the ohm. */
export function unitNamed(name: string): Unit | undefined {
  return readName(name)?.kind === "ambiguous" ? undefined : findUnit(name === "R" ? "Ω" : name);
}

function likeUnit(name: string, wanted: Unit): Unit | undefined {
  const spellings = name.length === 1 ? [name, name.toUpperCase()] : [name];
  return spellings.map(unitNamed).find((unit) => unit && sameDimension(unit.dimension, wanted.dimension));
}

/** The value in `unit`, if the suffix is a like unit, a prefix, or both. */
export function valueIn({ number, suffix }: Typed, unit: Unit): Real | undefined {
  const text = suffix.replace(
    /^(?:[mM][eE][gG](?![aA])|[KUNP])/,
    (start) => LOOSE_PREFIXES[start.toUpperCase()] ?? start,
  );
  // PF is picofarads here, but K alone may be kelvins.
  const whole = likeUnit(suffix.length > 1 ? text : suffix, unit);
  if (whole) return rescale(number, whole, unit);
  for (const { symbols, names, exponent } of PART_PREFIXES) {
    for (const start of [...names, ...symbols].filter((spelling) => text.startsWith(spelling))) {
      const rest = text.slice(start.length).trim();
      const named = rest === "" ? unit : likeUnit(rest, unit);
      if (named) return rescale(multiply(number, decimal(`1e${exponent}`)), named, unit);
    }
  }
  return undefined;
}
