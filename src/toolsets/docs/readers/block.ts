/** What a reader makes of a file: headings and the text between them. In order, blocks add up to the whole text. */
export interface Block {
  readonly text: string;
  /** Level 0 is the document's own title. */
  readonly heading?: { readonly level: number; readonly name: string };
  readonly line?: number;
  readonly page?: number;
  /** The text is the file's own, so its lines are the file's lines. */
  readonly verbatim?: boolean;
}

/** A heading for a format that has no source text to show, written as Markdown writes it. */
export function headingBlock(level: number, name: string, place: Pick<Block, "line" | "page"> = {}): Block {
  return { text: `${"#".repeat(Math.max(level, 1))} ${name}\n\n`, heading: { level, name }, ...place };
}

export function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
