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

/** Puts backticks round names such as `unit price` and `金額(円)`, which the parser would take apart. */
export function respellForTable(source: string, columns: readonly Column[]): string {
  const awkward = columns
    .map(({ name }) => name)
    .filter((name) => !PLAIN_NAME.test(name) && /\p{L}/u.test(name))
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const names = awkward.length > 0 ? String.raw`|(?<![\p{L}\p{N}_.])(${awkward.join("|")})(?![\p{L}\p{N}_(（])` : "";
  return source.replace(
    new RegExp(String.raw`${QUOTED}|(count\s*\(\s*\*\s*\))|\bis\s+(not\s+)?(null|empty|blank)\b${names}`, "giu"),
    (whole, countAll, not, isNull, name) => {
      if (countAll) return "count()";
      if (isNull) return not ? '!= ""' : '== ""';
      return typeof name === "string" ? `\`${name}\`` : whole;
    },
  );
}
