// A PDF says only where its characters are drawn. Paragraphs and headings are inferred from gaps and sizes.

import { type Block, headingBlock } from "./block.ts";

/** Characters drawn together, as PDF.js reports them. */
export interface Run {
  readonly str: string;
  readonly hasEOL: boolean;
  readonly transform: readonly number[];
}

interface Paragraph {
  text: string;
  readonly size: number;
  readonly page: number;
}

interface Line extends Paragraph {
  readonly y: number;
}

/** In multiples of the type size. */
const PARAGRAPH_GAP = 1.9;
const HEADING_SCALE = 1.15;
const HEADING_LENGTH = 120;
const LOWEST_LEVEL = 6;

// Fonts draw a kanji and the radical that looks like it with one glyph, and PDF writers often name the radical.
const RADICALS = /[\u2e80-\u2fdf]/g;
/** Those that Unicode's normalisation leaves alone. */
const KANJI_OF_RADICALS = new Map(
  "⺠民 ⻁虎 ⻄西 ⻑長 ⻘青 ⻝食 ⻣骨 ⻤鬼 ⻨麦 ⻩黄 ⻫斉 ⻭歯 ⻯竜 ⻲亀".split(" ").map((pair) => [pair[0], pair[1]]),
);
const SPACED_OUT = /(?<!\S)(?:[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー] )+[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー](?!\S)/gu;

export function layOut(pages: readonly (readonly Run[])[]): Block[] {
  const paragraphs = pages.flatMap((runs, at) => paragraphsOf(linesOf(runs, at + 1)));
  const bodySize = commonestSize(paragraphs);
  const isHeading = ({ text, size }: Paragraph): boolean =>
    size >= bodySize * HEADING_SCALE && text.length <= HEADING_LENGTH && /\p{L}{2}/u.test(text);
  const sizes = [...new Set(paragraphs.filter(isHeading).map(({ size }) => size))].sort((a, b) => b - a);

  return paragraphs.map((paragraph) => {
    const { text, size, page } = paragraph;
    if (!isHeading(paragraph)) return { text: `${text}\n\n`, page };
    return headingBlock(Math.min(sizes.indexOf(size) + 1, LOWEST_LEVEL), text.replaceAll("\n", " "), { page });
  });
}

function linesOf(runs: readonly Run[], page: number): Line[] {
  const lines: Line[] = [];
  let line: Run[] = [];
  for (const [at, run] of runs.entries()) {
    line.push(run);
    if (!run.hasEOL && at < runs.length - 1) continue;
    const longest = line.reduce((a, b) => (b.str.trim().length > a.str.trim().length ? b : a));
    const [, , c = 0, d = 0, , y = 0] = longest.transform;
    const text = tidy(line.map(({ str }) => str).join(""));
    if (text) lines.push({ text, size: Math.round(Math.hypot(c, d) * 2) / 2, y, page });
    line = [];
  }
  return lines;
}

function tidy(text: string): string {
  return text
    .replace(RADICALS, (radical) => KANJI_OF_RADICALS.get(radical) ?? radical.normalize("NFKC"))
    .replace(SPACED_OUT, (word) => word.replaceAll(" ", ""))
    .trim();
}

function paragraphsOf(lines: readonly Line[]): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  for (const [at, line] of lines.entries()) {
    const above = lines[at - 1];
    const last = paragraphs.at(-1);
    if (last && above?.size === line.size && Math.abs(above.y - line.y) <= line.size * PARAGRAPH_GAP) {
      const endsInHyphen = /\p{Ll}-$/u.test(above.text.slice(-2)) && /^\p{Ll}/u.test(line.text);
      last.text = endsInHyphen ? last.text.slice(0, -1) + line.text : `${last.text}\n${line.text}`;
    } else paragraphs.push({ ...line });
  }
  return paragraphs;
}

function commonestSize(paragraphs: readonly Paragraph[]): number {
  const characters = new Map<number, number>();
  for (const { text, size } of paragraphs) characters.set(size, (characters.get(size) ?? 0) + text.length);
  return [...characters].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}
