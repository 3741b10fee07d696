// A PDF says only where its characters are drawn. Paragraphs and headings are inferred from gaps and sizes.

import { type Block, headingBlock } from "./block.ts";
import { type Line, linesOf, type Run } from "./pdf-lines.ts";

interface Paragraph {
  text: string;
  readonly size: number;
  readonly page: number;
}

/** In multiples of the type size. */
const PARAGRAPH_GAP = 1.9;
const HEADING_SCALE = 1.15;
const HEADING_LENGTH = 120;
const LOWEST_LEVEL = 6;

export function layOut(pages: readonly (readonly Run[])[]): Block[] {
  const paragraphs = pages.flatMap((runs, at) => paragraphsOf(linesOf(runs), at + 1));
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

function paragraphsOf(lines: readonly Line[], page: number): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  for (const [at, line] of lines.entries()) {
    const before = lines[at - 1];
    const last = paragraphs.at(-1);
    if (last && before && followsOn(line, before)) last.text += `\n${line.text}`;
    else paragraphs.push({ text: line.text, size: line.size, page });
  }
  return paragraphs;
}

function followsOn(line: Line, before: Line): boolean {
  const gap = before.isColumn ? before.x - line.x : before.y - line.y;
  return before.size === line.size && Math.abs(gap) <= line.size * PARAGRAPH_GAP;
}

function commonestSize(paragraphs: readonly Paragraph[]): number {
  const characters = new Map<number, number>();
  for (const { text, size } of paragraphs) characters.set(size, (characters.get(size) ?? 0) + text.length);
  return [...characters].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}
