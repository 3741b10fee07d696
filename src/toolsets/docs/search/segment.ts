import type { Document, DocumentSummary, Passage } from "../document.ts";
import { firstAtLeast, type Postings } from "./postings.ts";

/** A segment's bytes are the lengths of these columns and of the posting lists, then all of those, then the strings. */
export const COLUMNS = [
  "terms",
  "listStarts",
  /** Each document's first passage, and then the number of passages. */
  "firstPassages",
  "termCounts",
  "bodyStarts",
  "lines",
  "pages",
  /** The end of each string, negated if it is in UTF-16. A document has four, and then two for each passage. */
  "stringEnds",
] as const;

export type Columns = Postings & Readonly<Record<(typeof COLUMNS)[number], Int32Array>>;

/**
 * The index and the text of some documents, which never change. It is one block of shared memory, so a worker hands it
 * over without a copy, and the cache stores it as it is.
 */
export class Segment {
  readonly buffer: SharedArrayBuffer;
  readonly columns: Columns;
  readonly documentCount: number;
  readonly passageCount: number;
  readonly termCount: number;
  readonly #strings: Buffer;

  constructor(buffer: SharedArrayBuffer) {
    const lengths = new Int32Array(buffer, 0, COLUMNS.length + 1);
    let offset = lengths.byteLength;
    const columns = COLUMNS.map((name, at) => {
      const column = new Int32Array(buffer, offset, lengths[at]);
      offset += column.byteLength;
      return [name, column];
    });
    this.buffer = buffer;
    const lists = new Uint8Array(buffer, offset, lengths.at(-1));
    this.columns = { ...Object.fromEntries(columns), lists };
    this.#strings = Buffer.from(buffer, offset + lists.length);
    this.documentCount = this.columns.firstPassages.length - 1;
    this.passageCount = this.columns.termCounts.length;
    this.termCount = this.columns.termCounts.reduce((sum, count) => sum + count, 0);
  }

  passage(number: number): Passage {
    const { bodyStarts, lines, pages } = this.columns;
    const first = (this.documentOf(number) + 1) * 4 + number * 2;
    return {
      title: this.#string(first),
      text: this.#string(first + 1),
      bodyStart: bodyStarts[number] as number,
      line: lines[number] || undefined,
      page: pages[number] || undefined,
    };
  }

  summary(document: number): DocumentSummary {
    const first = document * 4 + this.firstPassage(document) * 2;
    return {
      source: this.#string(first),
      stamp: this.#string(first + 1),
      title: this.#string(first + 2),
      problem: this.#string(first + 3),
    };
  }

  document(document: number): Document {
    const first = this.firstPassage(document);
    const length = this.firstPassage(document + 1) - first;
    return { ...this.summary(document), passages: Array.from({ length }, (_, at) => this.passage(first + at)) };
  }

  firstPassage(document: number): number {
    return this.columns.firstPassages[document] as number;
  }

  documentOf(passage: number): number {
    return firstAtLeast(this.columns.firstPassages, passage + 1) - 1;
  }

  #string(number: number): string {
    const { stringEnds } = this.columns;
    const end = stringEnds[number] as number;
    return this.#strings.toString(end < 0 ? "utf16le" : "utf8", Math.abs(stringEnds[number - 1] ?? 0), Math.abs(end));
  }
}
