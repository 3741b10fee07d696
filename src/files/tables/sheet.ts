import { ToolError } from "../../tool/tool-error.ts";

/** A number that its file marks as one, so that no spelling of it is in doubt: `-1234.5`, `1e-7`. */
export interface NumberCell {
  readonly digits: string;
}

/** Text is trimmed, and an empty cell is "". A workbook's dates are ISO text, and its errors such text as `#N/A`. */
export type Cell = string | NumberCell;

/** Stands for a formula whose value the workbook does not hold. */
export const UNCALCULATED = "#UNCALCULATED!";

/** Rows of cells, counted from 0. Empty rows are kept, so row 0 is the one that a spreadsheet numbers 1. */
export interface Sheet {
  readonly height: number;
  /** What parts the cells, if the sheet is delimited text. */
  readonly delimiter?: string;
  /** In a workbook: for each row in which a formula adds up other rows of its own column, that column. */
  readonly columnSums?: ReadonlyMap<number, number>;
  /** The number of cells that the file gives this row. */
  width(row: number): number;
  /** "" beyond the row's end. */
  cell(row: number, column: number): Cell;
}

export interface Workbook {
  /** Visible sheets first. A CSV file has one, whose name is "". */
  readonly sheetNames: readonly string[];
  read(sheetName: string): Promise<Sheet>;
}

export function sheetOf(rows: readonly (readonly Cell[])[], delimiter?: string): Sheet {
  return {
    height: rows.length,
    delimiter,
    width: (row) => rows[row]?.length ?? 0,
    cell: (row, column) => rows[row]?.[column] ?? "",
  };
}

export function cellText(cell: Cell): string {
  return typeof cell === "string" ? cell : cell.digits;
}

export function rowTexts(sheet: Sheet, row: number): string[] {
  return Array.from({ length: sheet.width(row) }, (_, column) => cellText(sheet.cell(row, column)));
}

export function unreadable(message: string): ToolError {
  return new ToolError("unreadable_file", message);
}
