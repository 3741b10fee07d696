import type { Cell, Sheet } from "../../../files/tables/sheet.ts";
import type { Value } from "../../../math/functions/value.ts";
import type { Locale } from "./locale.ts";

/** A column, with all that reading it takes. Its cells are numbered by position among `rows`. */
export interface Column {
  readonly name: string;
  readonly index: number;
  readonly sheet: Sheet;
  readonly rows: readonly number[];
  readonly locale: Locale | undefined;
}

export interface Values<T> {
  /** Undefined where a cell is empty, and where it is a stray that cannot be read so. */
  at(position: number): T | undefined;
}

/** A column read as one kind of value. */
export interface Reading<T extends Value = Value> {
  readonly values: Values<T>;
  /** Whether some row has no value. */
  readonly hasGaps: boolean;
  /** What the values are, to set against a stray: "a number", "an amount in ¥". */
  readonly expected: string;
  readonly unit?: string;
  readonly notes: readonly string[];
}

/** Columns repeat their texts, but one that does not would only fill the memory. */
const MOST_REMEMBERED = 20_000;

export function cellAt({ sheet, rows, index }: Column, position: number): Cell {
  return sheet.cell(rows[position] as number, index);
}

/** Reads each filled cell. */
export function readCells<T>(column: Column, read: (cell: Cell) => T | undefined): (T | undefined)[] {
  const valueIn = remembering(read);
  return column.rows.map((row) => {
    const cell = column.sheet.cell(row, column.index);
    return cell === "" ? undefined : valueIn(cell);
  });
}

/** Equal texts are read once, and share their value. */
export function remembering<T>(read: (cell: Cell) => T | undefined): (cell: Cell) => T | undefined {
  const remembered = new Map<Cell, T | undefined>();
  return (cell) => {
    if (typeof cell !== "string" || remembered.size >= MOST_REMEMBERED) return read(cell);
    const known = remembered.get(cell);
    if (known !== undefined) return known;
    const value = read(cell);
    remembered.set(cell, value);
    return value;
  };
}

export function readingOf<T extends Value>(
  values: readonly (T | undefined)[],
  expected: string,
  notes: readonly string[] = [],
): Reading<T> {
  return { values, hasGaps: values.includes(undefined), expected, notes };
}

/** The first filled cell that passes the test, from any row. */
export function findText(column: Column, test: (text: string) => boolean): { text: string; row: number } | undefined {
  for (const row of column.rows) {
    const text = column.sheet.cell(row, column.index);
    if (typeof text === "string" && text !== "" && test(text)) return { text, row };
  }
  return undefined;
}
