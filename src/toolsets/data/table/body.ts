import { type Cell, cellText, rowTexts, type Sheet } from "../../../files/tables/sheet.ts";
import { abridge } from "../../../tool/abridge.ts";
import { ToolError } from "../../../tool/tool-error.ts";
import type { Header } from "./header.ts";
import { commonest, shapeOf } from "./shape.ts";
import { findTotals, type Totals } from "./totals.ts";
import { listRows } from "./wording.ts";

/** The rows of a sheet that belong to its table. */
export interface Body extends Totals {
  /** With the totals still among them. */
  readonly rows: readonly number[];
  readonly width: number;
  readonly notes: readonly string[];
}

const REMARK = /^(?:[※*＊#]|[(（]?(?:注|出典|資料|備考|単位)|以上$|(?:notes?|source|generated|exported)\b)/i;

export function findBody(sheet: Sheet, header: Header): Body {
  const rows: number[] = [];
  const repeatedHeaders: number[] = [];
  const heading = header.row === undefined ? [] : rowTexts(sheet, header.row);
  const keyColumn = Math.max(0, heading.findIndex(Boolean));
  let width = header.names.length;
  for (let row = header.firstDataRow; row < sheet.height; row++) {
    const key = sheet.cell(row, keyColumn);
    if ((key === "" || isRule(key)) && filledCells(sheet, row).every((text) => text === "-" || isRule(text))) continue;
    const isHeader =
      key === heading[keyColumn] && heading.every((name, column) => cellText(sheet.cell(row, column)) === name);
    (isHeader ? repeatedHeaders : rows).push(row);
    width = Math.max(width, sheet.width(row));
  }

  const remarks = rows.splice(endOfData(sheet, rows, keyColumn));
  if (sheet.delimiter) checkWidths(sheet, rows, header.row ?? header.firstDataRow);
  const notes = [
    repeatedHeaders.length > 0 && `Left out, as repeats of the header: ${listRows(repeatedHeaders)}.`,
    remarks.length > 0 && `Left out, as remarks below the table: ${listRows(remarks)}.`,
  ];
  return { rows, width, ...findTotals(sheet, rows, width), notes: notes.filter((note) => note !== false) };
}

/** The dashes under the header of a Markdown table. */
function isRule(cell: Cell): boolean {
  return typeof cell === "string" && cell[1] === "-" && /^:?-{2,}:?$/.test(cell);
}

function filledCells(sheet: Sheet, row: number): string[] {
  return rowTexts(sheet, row).filter(Boolean);
}

/** Remarks are lone texts in the first column at the end, set off by a gap or by a sign such as ※. */
function endOfData(sheet: Sheet, rows: readonly number[], firstColumn: number): number {
  let end = rows.length;
  if (!rows.slice(0, 100).some((row) => filledCells(sheet, row).length > 1)) return end;
  for (let index = end - 1; index > 0; index--) {
    const row = rows[index] as number;
    const first = sheet.cell(row, firstColumn);
    if (shapeOf(first) !== "text" || filledCells(sheet, row).length > 1) break;
    if (rows[index - 1] !== row - 1 || REMARK.test(cellText(first))) end = index;
  }
  return end;
}

/** An unquoted `1,200` makes two cells of one, and moves every later cell into the wrong column. */
function checkWidths(sheet: Sheet, rows: readonly number[], headerRow: number): void {
  const width = sheet.width(headerRow);
  // Some programs end each row of data, but not the header, with a delimiter.
  const usual = Math.max(width, commonest(rows.slice(0, 100).map((row) => sheet.width(row))) ?? 0);
  const spills = (row: number): boolean => rowTexts(sheet, row).slice(width).some(Boolean);
  const long = rows.find((row) => sheet.width(row) > width && (sheet.width(row) > usual || spills(row)));
  if (long === undefined) return;
  throw new ToolError(
    "ragged_row",
    `Row ${long + 1} has ${sheet.width(long)} cells, but the header in row ${headerRow + 1} has ${width}: ` +
      `${abridge(rowTexts(sheet, long).join(sheet.delimiter), 120)}. Put quotation marks around any value that holds ${JSON.stringify(sheet.delimiter)}.`,
  );
}
