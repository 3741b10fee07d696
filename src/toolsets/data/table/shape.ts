import type { Cell, Sheet } from "../../../files/tables/sheet.ts";
import { estimate, ZERO } from "../../../math/number/index.ts";
import { DATE_ORDERS, readSpelledDate } from "./spelled-date.ts";
import { type DecimalMark, PLAIN, provedMark, readSpelledNumber, type SpelledNumber } from "./spelled-number.ts";

/** What a cell looks like, taken alone. */
export type Shape = "empty" | "number" | "date" | "boolean" | "text";

const SAMPLE_SIZE = 300;

export function shapeOf(cell: Cell): Shape {
  if (cell === "") return "empty";
  if (typeof cell !== "string" || PLAIN.test(cell)) return "number";
  if (readBoolean(cell) !== undefined) return "boolean";
  if (!/[\d０-９\p{Sc}\\]/u.test(cell)) return "text";
  if (DATE_ORDERS.some((order) => readSpelledDate(cell, order))) return "date";
  return readAnyNumber(cell) ? "number" : "text";
}

export function readBoolean(text: string): boolean | undefined {
  return /^(?:true|false)$/i.test(text) ? text.length === 4 : undefined;
}

/** With whichever decimal mark fits. Good enough to judge a table's layout, and never used for a result. */
export function readAnyNumber(cell: Cell): SpelledNumber | undefined {
  if (typeof cell !== "string") return readSpelledNumber(cell.digits, ".");
  return readSpelledNumber(cell, ".") ?? readSpelledNumber(cell, ",");
}

/** Reads a column's figures well enough to check a total. A cell that is no number is 0. */
export function roughReader(sheet: Sheet, rows: readonly number[], column: number): (row: number) => number {
  const mark = markShownIn(sheet, rows, column) ?? ".";
  return (row) => {
    const cell = sheet.cell(row, column);
    if (typeof cell !== "string") return Number(cell.digits);
    const plain = mark === "." ? Number(cell) : Number.NaN;
    return Number.isFinite(plain) ? plain : estimate(readSpelledNumber(cell, mark)?.value ?? ZERO);
  };
}

/** The decimal mark that a sample of the column proves, if any. */
export function markShownIn(sheet: Sheet, rows: readonly number[], column: number): DecimalMark | undefined {
  return commonest(
    sampleCells(sheet, rows, column).flatMap((cell) => (typeof cell === "string" && provedMark(cell)) || []),
  );
}

/** Filled cells from all parts of a column, however sparse it is. */
export function sampleCells(sheet: Sheet, rows: readonly number[], column: number): Cell[] {
  const stride = Math.ceil(rows.length / SAMPLE_SIZE);
  const cells: Cell[] = [];
  for (let index = 0; index < rows.length; ) {
    const cell = sheet.cell(rows[index] as number, column);
    if (cell !== "") cells.push(cell);
    index += cell === "" ? 1 : stride;
  }
  return cells;
}

/** The item that occurs most, and the earliest of those that tie. */
export function commonest<T>(items: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
