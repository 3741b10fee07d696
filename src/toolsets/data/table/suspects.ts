import { type Cell, cellText, type Sheet } from "../../../files/tables/sheet.ts";
import { roughReader, sampleCells, shapeOf } from "./shape.ts";
import { type Wording, wordingOf } from "./total-words.ts";

/** A row that may be a total. */
export interface Suspect {
  /** Among the table's rows. */
  readonly position: number;
  readonly label: string;
  readonly wording: Wording | "formula" | "none";
  /** Whether it lacks a name, date or serial number that ordinary rows have. */
  readonly hasGaps: boolean;
  /** Whether it has no name, date or serial number besides its label. */
  readonly isBare: boolean;
}

export interface Layout {
  /** Without a summary that stands beside the table, past an empty column. */
  readonly columns: readonly number[];
  /** The first, if it numbers the rows. */
  readonly serialColumn: number | undefined;
  readonly numberColumns: readonly number[];
  /** Columns of names, dates or serial numbers that most rows fill. */
  readonly keyColumns: readonly number[];
}

interface Label {
  readonly column: number;
  readonly label: string;
  readonly wording: Suspect["wording"];
}

/** More rows than this below the grand total are no footer. */
export const LONGEST_FOOTER = 12;
const ROWS_SEEN = 200;

export function readLayout(sheet: Sheet, rows: readonly number[], width: number): Layout {
  const top = rows.slice(0, ROWS_SEEN);
  const shapes = Array.from({ length: width }, (_, column) => sampleCells(sheet, top, column).map(shapeOf));
  const hasNumbers = shapes.map((seen) => seen.filter((shape) => shape === "number").length * 2 >= (seen.length || 1));
  const isGap = (column: number): boolean =>
    shapes[column]?.length === 0 && hasNumbers.slice(1, column).includes(true) && !hasNumbers[column + 1];
  const all = [...shapes.keys()];
  const columns = all.slice(0, all.find(isGap));
  const isKey = (column: number): boolean => !hasNumbers[column] || (column === 0 && width > 1);
  const serialColumn = hasNumbers[0] && hasNumbers.includes(true, 1) && countsUp(sheet, top) ? 0 : undefined;
  return {
    columns,
    serialColumn,
    numberColumns: columns.filter((column) => hasNumbers[column] && column !== serialColumn),
    keyColumns: columns.filter((column) => isKey(column) && (shapes[column]?.length ?? 0) * 2 >= top.length),
  };
}

function countsUp(sheet: Sheet, rows: readonly number[]): boolean {
  const firsts = rows.map((row) => cellText(sheet.cell(row, 0))).filter((text) => /^\d+$/.test(text));
  return firsts.length > 1 && firsts.every((text, index) => Number(text) === index + 1);
}

/** Rows with a telling label or formula, rows with no label at all, and the end rows, whatever they are called. */
export function findSuspects(sheet: Sheet, rows: readonly number[], layout: Layout): Suspect[] {
  const findLabel = labelFinder(sheet, layout);
  const firstKey = layout.keyColumns[0] ?? 0;
  const suspects: Suspect[] = [];
  for (let position = 0; position < rows.length; position++) {
    const row = rows[position] as number;
    const labelled = findLabel(row);
    const isAtEnd = position === 0 || position === rows.length - 1;
    const mayBeUnknownLabel = isAtEnd && towers(sheet, row, rows, layout);
    if (!labelled && !mayBeUnknownLabel && sheet.cell(row, firstKey) !== "") continue;

    const keys = layout.keyColumns.filter((key) => key !== labelled?.column).map((key) => sheet.cell(row, key));
    const hasGaps = keys.some(isBlank);
    const names = keys.filter((key) => !isBlank(key) && shapeOf(key) !== "number").map(cellText);
    const isNumbered = layout.serialColumn !== undefined && shapeOf(sheet.cell(row, layout.serialColumn)) === "number";
    const isUnnamed = mayBeUnknownLabel ? names.length <= 1 && !names.some(isDate) : names.length === 0 && hasGaps;
    // Max is a name, and 視聴率 an item, unless it is in the footer.
    if (labelled?.wording === "statistic" && position < rows.length - LONGEST_FOOTER) continue;
    if (labelled) suspects.push({ position, ...labelled, hasGaps, isBare: names.length === 0 && !isNumbered });
    else if (isUnnamed && !isNumbered) {
      suspects.push({ position, label: names.join(), wording: "none", hasGaps, isBare: true });
    }
  }
  return suspects;
}

function isBlank(cell: Cell): boolean {
  return cell === "" || cell === "-";
}

function isDate(text: string): boolean {
  return shapeOf(text) === "date";
}

function labelFinder(sheet: Sheet, { columns, numberColumns }: Layout): (row: number) => Label | undefined {
  const wordColumns = columns.filter((column) => column === 0 || !numberColumns.includes(column));
  const otherColumns = columns.filter((column) => !wordColumns.includes(column));
  const wordingAt = (row: number, column: number): Wording | undefined => wordingOf(cellText(sheet.cell(row, column)));
  const labelAt = (row: number, column: number): Label | undefined => {
    const wording = wordingAt(row, column);
    // Quarters that follow one another are the data.
    const isPeriod = wording === "quarter" || wording === "half";
    if (!wording || (isPeriod && [row - 1, row + 1].some((next) => next >= 0 && wordingAt(next, column) === wording)))
      return undefined;
    return { column, label: cellText(sheet.cell(row, column)), wording };
  };
  return (row) => {
    let [found, hasGaps]: [Label | undefined, boolean] = [undefined, false];
    for (const column of wordColumns) {
      if (sheet.cell(row, column) === "") hasGaps = true;
      else found ??= labelAt(row, column);
    }
    // A label stands among the numbers only where the names are left out.
    if (hasGaps) for (const column of otherColumns) found ??= labelAt(row, column);
    const summed = sheet.columnSums?.get(row);
    if (summed === undefined || !columns.includes(summed)) return found;
    return { column: summed, label: "", ...found, wording: "formula" };
  };
}

/** Whether a row could be the sum of the others. It spares a long table the adding up. */
function towers(sheet: Sheet, row: number, rows: readonly number[], { numberColumns }: Layout): boolean {
  const others = rows.slice(1, ROWS_SEEN);
  return (
    rows.length <= ROWS_SEEN ||
    numberColumns.some((column) => {
      const figureIn = roughReader(sheet, others, column);
      return Math.abs(figureIn(row)) > Math.abs(others.reduce((sum, other) => sum + figureIn(other), 0)) / 2;
    })
  );
}
