import type { Document } from "../document.ts";
import { Inverter } from "./inverter.ts";
import { COLUMNS, type Columns } from "./segment.ts";
import { termsOf } from "./terms.ts";

/** A passage's own heading is also in its text, and so counts three times. */
const TITLE_WEIGHT = 2;

// One for all segments, which spares the garbage collector its arrays.
const inverter = new Inverter();

/** The bytes of a `Segment`. */
export function buildSegment(documents: readonly Document[]): SharedArrayBuffer {
  const passages = documents.flatMap((document) => document.passages);
  const strings = [
    ...passages.flatMap(({ title, text }) => [title, text]),
    ...documents.flatMap(({ source, stamp, title, problem }) => [source, stamp, title, problem]),
  ];
  const columns = {
    ...invert(documents, passages.length),
    bodyStarts: Int32Array.from(passages, ({ bodyStart }) => bodyStart),
    lines: Int32Array.from(passages, ({ line = 0 }) => line),
    pages: Int32Array.from(passages, ({ page = 0 }) => page),
    stringEnds: measure(strings),
  };
  return pack(columns, strings);
}

function invert(
  documents: readonly Document[],
  passageCount: number,
): Omit<Columns, "bodyStarts" | "lines" | "pages" | "stringEnds"> {
  const firstPassages = new Int32Array(documents.length + 1);
  const termCounts = new Int32Array(passageCount);
  let passage = 0;
  const add = (terms: Int32Array, weight: number): number => {
    inverter.add(terms, weight);
    return terms.length * weight;
  };

  for (const [at, { source, passages }] of documents.entries()) {
    // A file's name often says what its headings take for granted.
    const pathTerms = termsOf(source.replace(/\.\w+$/, "")).slice();
    for (const { title, text } of passages) {
      termCounts[passage] = add(termsOf(text), 1) + add(termsOf(title), TITLE_WEIGHT) + add(pathTerms, 1);
      inverter.endPassage();
      passage++;
    }
    firstPassages[at + 1] = passage;
  }
  return { ...inverter.finish(), firstPassages, termCounts };
}

/** Japanese is a third smaller in UTF-16, and English is half the size in UTF-8. */
function measure(strings: readonly string[]): Int32Array {
  let end = 0;
  return Int32Array.from(strings, (text) => {
    const narrow = Buffer.byteLength(text);
    const wide = text.length * 2;
    end += Math.min(narrow, wide);
    return wide < narrow ? -end : end;
  });
}

function pack(columns: Columns, strings: readonly string[]): SharedArrayBuffer {
  const arrays = [...COLUMNS.map((name) => columns[name]), columns.lists];
  const parts = [Int32Array.from(arrays, ({ length }) => length), ...arrays];
  const { stringEnds } = columns;
  const buffer = new SharedArrayBuffer(
    parts.reduce((size, part) => size + part.byteLength, Math.abs(stringEnds.at(-1) ?? 0)),
  );
  const bytes = Buffer.from(buffer);
  let offset = 0;
  for (const part of parts) {
    bytes.set(new Uint8Array(part.buffer), offset);
    offset += part.byteLength;
  }
  for (const [at, text] of strings.entries()) {
    offset += bytes.write(text, offset, (stringEnds[at] as number) < 0 ? "utf16le" : "utf8");
  }
  return buffer;
}
