// What is done to an argument's text before the calculator's parser sees it.

import { QUOTED } from "../../../math/language/read/respell.ts";
import type { Column } from "../table/column.ts";

/** One expression of a list, and the name of its result. */
export interface Phrase {
  readonly label: string;
  readonly source: string;
}

const BRACKET_OR_COMMA = new RegExp(String.raw`${QUOTED}|[(\[{（]|[)\]}）]|、|(?<!\d)[,，]|[,，](?!\d{3}(?!\d))`, "gu");
const NAMED = /^(?:([\p{L}_][\p{L}\p{N}_]*)\s*=(?!=)\s*([^;\n]+)|(.+)\s+as\s+[`"]?([^`"]+)[`"]?)$/isu;
const PLAIN_NAME = /^[a-z_]\w*$/i;

type Respelling = readonly [pattern: string, replacement: string];

const OPERAND = String.raw`(?:${QUOTED}|[^\s()]+)`;
const FOREIGN_FORMS: readonly Respelling[] = [
  [String.raw`\bcount\s*\(\s*\*\s*\)`, "count()"],
  [String.raw`\bcount\s*\(\s*distinct\s+`, "count_distinct("],
  [String.raw`\bis\s+not\s+(?:null|empty|blank)\b`, '!= ""'],
  [String.raw`\bis\s+(?:null|empty|blank)\b`, '== ""'],
  [
    String.raw`(?<![^\s(])(?<x>${OPERAND}|\w+\([^()]*\))\s+between\s+(?<low>${OPERAND})\s+and\s+(?<high>${OPERAND})`,
    "($<x> >= $<low> and $<x> <= $<high>)",
  ],
  ["かつ", " and "],
  ["または", " or "],
];

/** `sum(a), total = sum(b), mean(c) as average` is three phrases. */
export function splitPhrases(text: string): Phrase[] {
  return splitAtCommas(text).map(toPhrase);
}

/** Not inside brackets, quotes or a number such as 1,200. */
export function splitAtCommas(text: string): string[] {
  const pieces: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: sign, index } of text.matchAll(BRACKET_OR_COMMA)) {
    if ("([{（".includes(sign)) depth++;
    else if (")]}）".includes(sign)) depth--;
    else if (depth === 0 && ",，、".includes(sign)) {
      pieces.push(text.slice(start, index));
      start = index + 1;
    }
  }
  return [...pieces, text.slice(start)].map((piece) => piece.trim()).filter(Boolean);
}

function toPhrase(piece: string): Phrase {
  const [, name, value, aliased, alias] = NAMED.exec(piece) ?? [];
  // region = "East" compares.
  if (value && /^["'「]/.test(value)) return { label: piece, source: piece };
  return { label: name ?? alias ?? piece.replaceAll("`", ""), source: value ?? aliased ?? piece };
}

/** Puts backticks round names such as `unit price` and `金額(円)`, which the parser would take apart, and respells SQL. */
export function respellForTable(source: string, columns: readonly Column[]): string {
  const awkward = columns
    .map(({ name }) => name)
    .filter((name) => !PLAIN_NAME.test(name) && /\p{L}/u.test(name))
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const name = String.raw`(?<![\p{L}\p{N}_.])(?:${awkward.join("|")})(?![\p{L}\p{N}_(（])`;
  const respellings: readonly Respelling[] = awkward.length > 0 ? [[name, "`$&`"], ...FOREIGN_FORMS] : FOREIGN_FORMS;
  return respellings.reduce(outsideQuotes, source);
}

function outsideQuotes(source: string, [pattern, replacement]: Respelling): string {
  return source.replace(new RegExp(`(?<wanted>${pattern})|${QUOTED}`, "giu"), (whole, wanted) =>
    wanted === undefined ? whole : whole.replace(new RegExp(pattern, "iu"), replacement),
  );
}
