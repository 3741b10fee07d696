import { ToolError } from "../../tool/tool-error.ts";
import type { Sheet } from "./sheet.ts";

const [QUOTE, EQUALS, LINE_FEED, RETURN] = [34, 61, 10, 13];
const MAX_CELLS = 2 ** 25;

/**
 * Notes where each cell lies, and cuts one out only when it is asked for: a question reads few of a large file's
 * columns. Undefined if a quotation opens or closes where RFC 4180 does not allow it: that takes a lenient parser.
 */
export function indexPlainText(text: string, delimiter: string): Sheet | undefined {
  const separator = delimiter.charCodeAt(0);
  const cellStarts = new Offsets();
  const rowStarts = new Offsets();
  let rowIsOpen = false;

  for (let start = 0; start < text.length || rowIsOpen; ) {
    if (!rowIsOpen) rowStarts.push(cellStarts.length);
    cellStarts.push(start);
    let end = start;
    let code = text.charCodeAt(end);
    if (code === QUOTE) {
      do end = text.indexOf('"', end + 1) + 1;
      while (end > 0 && text.charCodeAt(end) === QUOTE);
      code = text.charCodeAt(end);
      if (end === 0 || (end < text.length && code !== separator && code !== LINE_FEED && code !== RETURN)) return;
    }
    while (end < text.length && code !== separator && code !== LINE_FEED && code !== RETURN) {
      // The inch mark of `5" disk` is plain text, but a quotation after spaces is not.
      if (code === QUOTE && text.slice(start, end).trim() === "") return;
      code = text.charCodeAt(++end);
    }
    rowIsOpen = code === separator;
    start = end + (code === RETURN && text.charCodeAt(end + 1) === LINE_FEED ? 2 : 1);
    if (start >= text.length && !rowIsOpen) {
      rowStarts.push(cellStarts.length);
      cellStarts.push(start);
    }
  }
  return indexedSheet(text, delimiter, cellStarts.values(), rowStarts.values());
}

/** Exports write `="007"` so that a spreadsheet keeps the zeros. */
export function withoutFormula(text: string): string {
  return text.charCodeAt(0) === EQUALS ? text.replace(/^="([^"]*)"$/, "$1").trim() : text;
}

/** Each list of starts closes with one more entry, where a next cell or row would start. */
function indexedSheet(text: string, delimiter: string, cellStarts: Uint32Array, rowStarts: Uint32Array): Sheet {
  const height = Math.max(0, rowStarts.length - 1);
  const width = (row: number): number =>
    row < height ? (rowStarts[row + 1] as number) - (rowStarts[row] as number) : 0;
  return {
    height,
    delimiter,
    width,
    cell(row: number, column: number): string {
      if (column >= width(row)) return "";
      const index = (rowStarts[row] as number) + column;
      const cell = text.slice(cellStarts[index], (cellStarts[index + 1] as number) - 1).trim();
      return withoutFormula(cell.charCodeAt(0) === QUOTE ? cell.slice(1, -1).replaceAll('""', '"').trim() : cell);
    },
  };
}

/** A growing list that costs four bytes an entry. */
class Offsets {
  #store = new Uint32Array(1024);
  length = 0;

  push(offset: number): void {
    if (this.length === this.#store.length) {
      if (this.length >= MAX_CELLS)
        throw new ToolError("file_too_large", "The table has over 32 million cells. Split it.");
      const larger = new Uint32Array(this.length * 2);
      larger.set(this.#store);
      this.#store = larger;
    }
    this.#store[this.length++] = offset;
  }

  values(): Uint32Array {
    return this.#store.subarray(0, this.length);
  }
}
