import type { Document } from "../document.ts";
import { Inverter } from "./inverter.ts";
import { COLUMNS, type Columns } from "./segment.ts";
import { termsOf } from "./terms.ts";

/** A passage's own heading is also in its text, and so counts three times. */
const TITLE_WEIGHT = 2;

/** Indexes documents as they come and copies their text, so that none of them has to be kept. */
export class SegmentBuilder {
  readonly #inverter = new Inverter();
  #strings = Buffer.allocUnsafe(1 << 16);
  #stringBytes = 0;
  #numbers = emptyColumns();

  /** The bytes of text so far. */
  get size(): number {
    return this.#stringBytes;
  }

  add({ source, stamp, title, problem, passages }: Document): void {
    const { firstPassages, termCounts, bodyStarts, lines, pages } = this.#numbers;
    for (const text of [source, stamp, title, problem]) this.#write(text);
    // A file's name often says what its headings take for granted.
    const pathTerms = termsOf(source.replace(/\.\w+$/, "")).slice();
    for (const { title, text, bodyStart, line = 0, page = 0 } of passages) {
      this.#write(title);
      this.#write(text);
      termCounts.push(
        this.#index(termsOf(text), 1) + this.#index(termsOf(title), TITLE_WEIGHT) + this.#index(pathTerms, 1),
      );
      this.#inverter.endPassage();
      bodyStarts.push(bodyStart);
      lines.push(line);
      pages.push(page);
    }
    firstPassages.push(termCounts.length);
  }

  /** Gives the bytes of a `Segment`, and leaves the builder empty for the next. */
  finish(): SharedArrayBuffer {
    const { lists, ...postings } = this.#inverter.finish();
    const numbers = { ...this.#numbers, ...postings };
    const columns = COLUMNS.map((name) => new Int32Array(numbers[name]));
    const lengths = Int32Array.from([...columns, lists], ({ length }) => length);
    const parts = [lengths, ...columns, lists, this.#strings.subarray(0, this.#stringBytes)];

    const bytes = new Uint8Array(new SharedArrayBuffer(parts.reduce((size, part) => size + part.byteLength, 0)));
    let offset = 0;
    for (const { buffer, byteOffset, byteLength } of parts) {
      bytes.set(new Uint8Array(buffer, byteOffset, byteLength), offset);
      offset += byteLength;
    }
    this.#stringBytes = 0;
    this.#numbers = emptyColumns();
    return bytes.buffer;
  }

  #index(terms: Int32Array, weight: number): number {
    this.#inverter.add(terms, weight);
    return terms.length * weight;
  }

  /** Japanese is a third smaller in UTF-16, and English is half the size in UTF-8. */
  #write(text: string): void {
    const needed = this.#stringBytes + text.length * 2;
    if (needed > this.#strings.length) this.#strings = Buffer.concat([this.#strings], needed * 2);
    const isWide = Buffer.byteLength(text) > text.length * 2;
    this.#stringBytes += this.#strings.write(text, this.#stringBytes, isWide ? "utf16le" : "utf8");
    this.#numbers.stringEnds.push(isWide ? -this.#stringBytes : this.#stringBytes);
  }
}

function emptyColumns(): Record<Exclude<keyof Columns, "terms" | "listStarts" | "lists">, number[]> {
  return { firstPassages: [0], termCounts: [], bodyStarts: [], lines: [], pages: [], stringEnds: [] };
}
