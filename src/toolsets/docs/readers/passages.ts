import { abridge } from "../../../tool/abridge.ts";
import type { Passage } from "../document.ts";
import { type Block, countLineBreaks } from "./block.ts";

// Sizes are in bytes of UTF-8, because a byte of Japanese says about as much as a byte of English.
/** Paragraphs are joined up to this size. */
const USUAL_BYTES = 1200;
/** A paragraph is kept whole up to this size. */
const MOST_BYTES = 2400;
const HEADING_LENGTH = 200;
/** Where to cut, the best place first: after a paragraph, a sentence, a line, a word, and at last anywhere. */
const CUTS = [/\n[ \t]*\n/g, /[。！？]\n?|[.!?]\s/g, /\n/g, /\s/g, /.{1,200}/gsu];
const LEADING_BLANK_LINES = /^[ \t\n]{0,100}\n/;

type Heading = NonNullable<Block["heading"]>;

/** Cuts a document at its headings and pages, and wherever else a passage would grow too long. */
export function toPassages(blocks: readonly Block[], untitled: string): Passage[] {
  const passages: Passage[] = [];
  let headings: Heading[] = [];
  let lead: Block[] = [];
  let body: Block[] = [];
  let size = 0;

  function flush(): void {
    // A heading with nothing under it is its own body.
    const [first] = body.length > 0 ? body : lead;
    if (!first) return;
    const names = new Set(headings.map(({ name }) => abridge(name, HEADING_LENGTH)).filter(Boolean));
    const leadText = textOf(lead);
    passages.push({
      title: [...names].join(" > ") || untitled,
      text: leadText + textOf(body),
      bodyStart: body.length > 0 ? leadText.length : 0,
      line: first.line,
      page: first.page,
    });
    lead = [];
    body = [];
    size = 0;
  }

  for (const block of blocks) {
    const { heading } = block;
    if (heading) {
      if (body.length > 0 || heading.level <= (headings.at(-1)?.level ?? -1)) flush();
      headings = [...headings.filter(({ level }) => level < heading.level), heading];
    }
    if (block.text === "") continue;
    if (heading && Buffer.byteLength(block.text) <= USUAL_BYTES) {
      lead.push(block);
      continue;
    }
    for (const piece of piecesOf(block)) {
      const bytes = Buffer.byteLength(piece.text);
      const isBlank = bytes < HEADING_LENGTH && piece.text.trim() === "";
      if (body[0] && ((size + bytes > USUAL_BYTES && !isBlank) || piece.page !== body[0].page)) flush();
      (isBlank && body.length === 0 ? lead : body).push(piece);
      size += bytes;
    }
  }
  flush();
  return passages;
}

function textOf(blocks: readonly Block[]): string {
  return blocks.map(({ text }) => text).join("");
}

function piecesOf({ text, line, page, verbatim }: Block): Block[] {
  const [blank = ""] = LEADING_BLANK_LINES.exec(text) ?? [];
  let next = line;
  return [blank, ...cut(text.slice(blank.length), USUAL_BYTES, 0)].filter(Boolean).map((piece) => {
    const block = { text: piece, line: next, page };
    if (verbatim && next) next += countLineBreaks(piece);
    return block;
  });
}

function cut(text: string, mostBytes: number, depth: number): string[] {
  const pattern = CUTS[depth];
  if (!pattern || Buffer.byteLength(text) <= mostBytes) return [text];
  const ends = [...Array.from(text.matchAll(pattern), (match) => match.index + match[0].length), text.length];
  return ends.flatMap((end, at) => cut(text.slice(ends[at - 1] ?? 0, end), MOST_BYTES, depth + 1));
}
