// The first pass: the many spellings become one, so that the tokenizer and the parser need know only that one.

import { charge } from "../../budget.ts";
import { ERA_NAME } from "../../dates/eras.ts";
import { dateLiteralAt } from "../../dates/parse.ts";
import { MathError } from "../../errors.ts";
import { CODE } from "./code.ts";
import { CURRENCIES } from "./currency.ts";
import { ENGLISH } from "./english.ts";
import { JAPANESE, PARTICLE } from "./japanese.ts";
import { JAPANESE_TIMES } from "./japanese-times.ts";
import { LATEX } from "./latex.ts";
import { MARKS } from "./marks.ts";
import { NUMERALS } from "./numerals.ts";
import { noteConvention, noteSpelling, type Remarks } from "./remarks.ts";
import { type Rule, rule } from "./rule.ts";
import { SYMBOLS } from "./symbols.ts";

export interface Respelled {
  readonly text: string;
  /** For each offset in `text`, and its end, the offset in the source. Absent where nothing moved. */
  readonly origins?: readonly number[];
}

/** No opening quote is passed over, so a text full of unclosed ones is still read in linear time. */
export const QUOTED = String.raw`(?<!\\)(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|“[^“”\n]*”|‘[^‘’\n]*’|「[^「」\n]*」|\x60[^\x60\n]*\x60`;

/** Where rules of two families apply at one place, the earlier family's wins. */
const FAMILIES = [CODE, NUMERALS, LATEX, ENGLISH, JAPANESE_TIMES, JAPANESE, CURRENCIES, MARKS, SYMBOLS];

const BEYOND_ARITHMETIC = /[^\d .+*/^()×÷√-]/;
const ANY_HINT = new RegExp(FAMILIES.map(({ hint }) => hint.source).join("|"));
const DATE_START = String.raw`\d{4}(?=[-年])|${ERA_NAME}`;
const WORD = /(?<!\d)\p{L}[\p{L}\d_]{0,63}/uy;
const WIDE_TO_ASCII = 0xfee0;

interface Rulebook {
  readonly rules: readonly Rule[];
  /** Finds the next place where any rule applies. */
  readonly finder: RegExp;
}

/** By the families that they hold, one digit for each. */
const rulebooks = new Map<string, Rulebook>();

function rulebookFor(text: string): Rulebook {
  const families = FAMILIES.filter(({ hint }) => hint.test(text));
  const key = families.map((family) => FAMILIES.indexOf(family)).join("");
  const known = rulebooks.get(key);
  if (known) return known;
  const rules = [
    rule(`${QUOTED}|#.*`, "$0"),
    ...families.flatMap((family) => family.rules()),
    // No rule may look inside a name, such as the column 千葉の売上.
    rule(String.raw`(?<!\d)[\p{L}_](?:(?!${PARTICLE}|π)[\p{L}\p{M}\d_])*`, "$0"),
  ];
  const finder = new RegExp([DATE_START, ...rules.map(({ pattern }) => pattern.source)].join("|"), "gu");
  rulebooks.set(key, { rules, finder });
  return { rules, finder };
}

/** Full-width forms become ASCII, one character for one. */
function narrow(source: string): string {
  return source.replace(/[！-～￥￡\u3000\u00a0]/g, (wide) =>
    wide >= "！" && wide <= "～" ? String.fromCharCode(wide.charCodeAt(0) - WIDE_TO_ASCII) : wide.normalize("NFKC"),
  );
}

function plainText({ plain }: Rule, match: RegExpExecArray): string {
  return typeof plain === "string" ? plain.replace(/\$(\d)/g, (_, group) => match[Number(group)] ?? "") : plain(match);
}

function firstMatch(rules: readonly Rule[], text: string, index: number): [Rule, RegExpExecArray] | undefined {
  for (const candidate of rules) {
    candidate.pattern.lastIndex = index;
    const match = candidate.pattern.exec(text);
    if (match) return [candidate, match];
  }
  return undefined;
}

function mixedCurrencies(first: string, second: string): MathError {
  return new MathError(
    "mixed_currencies",
    `${first} and ${second} are different currencies. Convert one with convert_currency, or leave the signs out.`,
  );
}

/** A variable's name stays as it is, even if it looks like a spelling, as the column 令和5年 does. */
function variableAt(text: string, index: number, isVariable: (name: string) => boolean): string | undefined {
  WORD.lastIndex = index;
  const word = WORD.exec(text)?.[0];
  return word && isVariable(word) ? word : undefined;
}

export function respell(source: string, remarks: Remarks, isVariable: (name: string) => boolean): Respelled {
  if (!BEYOND_ARITHMETIC.test(source) || !ANY_HINT.test(source)) return { text: source };
  const narrowed = narrow(source);
  const { rules, finder } = rulebookFor(narrowed);

  const origins: number[] = [];
  let text = "";
  let copied = 0;
  const copyUpTo = (end: number): void => {
    text += narrowed.slice(copied, end);
    while (copied < end) origins.push(copied++);
  };

  finder.lastIndex = 0;
  for (let found = finder.exec(narrowed); found; found = finder.exec(narrowed)) {
    charge(2000);
    const start = found.index;
    const kept = dateLiteralAt(narrowed, start) ?? variableAt(narrowed, start, isVariable);
    const [applied, match] = (kept ? undefined : firstMatch(rules, narrowed, start)) ?? [];
    const end = start + (kept ?? match?.[0] ?? found[0]).length;
    finder.lastIndex = end;
    if (!applied || !match || applied.plain === "$0") continue;
    try {
      const named = applied.currency?.(match);
      remarks.currency ??= named;
      if (named && remarks.currency !== named) throw mixedCurrencies(remarks.currency ?? "", named);
      const plain = plainText(applied, match);
      copyUpTo(start);
      text += plain;
      for (let count = plain.length; count > 0; count--) origins.push(start);
    } catch (error) {
      if (error instanceof MathError) error.place = { start, end };
      throw error;
    }
    copied = end;
    if (applied.reading !== "plain") (applied.reading === "convention" ? noteConvention : noteSpelling)(remarks);
  }
  copyUpTo(narrowed.length);
  origins.push(source.length);
  return { text, origins };
}
