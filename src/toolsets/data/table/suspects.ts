import { cellText, type Sheet } from "../../../files/tables/sheet.ts";
import { roughValue, sampleCells, shapeOf } from "./shape.ts";

/** How much a row's label says. */
export type Wording = "certain" | "total" | "mentions total" | "average" | "none";

/** A row that may be a total. */
export interface Suspect {
  /** Among the table's rows. */
  readonly position: number;
  readonly label: string;
  readonly wording: Wording;
  /** Whether it lacks a name, date or serial number that ordinary rows have. */
  readonly hasGaps: boolean;
  /** Whether it has no name or date besides its label. */
  readonly isBare: boolean;
}

export interface Layout {
  readonly width: number;
  readonly numberColumns: readonly number[];
  /** Columns of names, dates or serial numbers that most rows fill. */
  readonly keyColumns: readonly number[];
}

const ROWS_SEEN = 200;
/** A quick test that every wording passes. */
const HINT = /[計均総体]|tota|sum|gesamt|average|mean|avg|ｔｏｔａ/i;
const WORDINGS: readonly [Wording, RegExp][] = [
  [
    "certain",
    /^(?:総?合計|[小中総累]?計|総合?[額数]|合計金?額|税[込抜]合計|(?:grand|sub|sous) ?totals?|zwischensumme|gesamtsumme)$/,
  ],
  ["total", /^(?:totals?|sum|summe|gesamt|insgesamt|totale|totaal|totalt|全体)$/],
  ["average", /^(?:平均値?|average|mean|avg)$/],
  ["mentions total", /\b(?:sub)?totals?\b|summe\b|^gesamt|^sum of|[合小総]計|(?<![時会設家統推生度重量圧力速])計$/],
];

export function readLayout(sheet: Sheet, rows: readonly number[], width: number): Layout {
  const top = rows.slice(0, ROWS_SEEN);
  const columns = Array.from({ length: width }, (_, column) => column);
  const numberColumns = columns.filter((column) => {
    const shapes = sampleCells(sheet, top, column).map(shapeOf);
    return shapes.length > 0 && shapes.filter((shape) => shape === "number").length * 2 >= shapes.length;
  });
  const isKey = (column: number): boolean => !numberColumns.includes(column) || (column === 0 && width > 1);
  const isFilled = (column: number): boolean => sampleCells(sheet, top, column).length * 2 >= top.length;
  return { width, numberColumns, keyColumns: columns.filter((column) => isKey(column) && isFilled(column)) };
}

/** Rows with a telling label, rows with no label at all, and the last row, whatever its language calls it. */
export function findSuspects(sheet: Sheet, rows: readonly number[], layout: Layout): Suspect[] {
  const { width, keyColumns } = layout;
  const suspects: Suspect[] = [];
  for (let position = 0; position < rows.length; position++) {
    const row = rows[position] as number;
    const labelled = findLabel(sheet, row, width);
    const mayBeUnknownLabel = position === rows.length - 1 && towers(sheet, rows, layout);
    if (!labelled && !mayBeUnknownLabel && sheet.cell(row, keyColumns[0] ?? 0) !== "") continue;

    const keys = keyColumns.filter((column) => column !== labelled?.column).map((column) => sheet.cell(row, column));
    const hasGaps = keys.some((key) => key === "" || key === "-");
    const names = keys.filter((key) => key !== "" && key !== "-" && shapeOf(key) !== "number").map(cellText);
    if (labelled) suspects.push({ position, ...labelled, hasGaps, isBare: names.length === 0 });
    else if (mayBeUnknownLabel ? names.length <= 1 && !names.some(isDate) : names.length === 0 && hasGaps) {
      suspects.push({ position, label: names.join(), wording: "none", hasGaps, isBare: true });
    }
  }
  return suspects;
}

function isDate(text: string): boolean {
  return shapeOf(text) === "date";
}

function findLabel(
  sheet: Sheet,
  row: number,
  width: number,
): { column: number; label: string; wording: Wording } | undefined {
  for (let column = 0; column < width; column++) {
    const label = sheet.cell(row, column);
    if (typeof label !== "string" || !HINT.test(label)) continue;
    const words = label
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .replace(/(?<=[^ -~]) (?=[^ -~])/g, "")
      .trim();
    const [wording] = WORDINGS.find(([, pattern]) => pattern.test(words)) ?? [];
    if (wording) return { column, label, wording };
  }
  return undefined;
}

/** Whether the last row could be the sum of the others. It spares a long table the adding up. */
function towers(sheet: Sheet, rows: readonly number[], { numberColumns }: Layout): boolean {
  const size = (row: number, column: number): number => Math.abs(roughValue(sheet.cell(row, column)));
  const last = rows.at(-1) ?? 0;
  const top = rows.slice(0, ROWS_SEEN);
  return (
    rows.length <= ROWS_SEEN ||
    numberColumns.some(
      (column) =>
        size(last, column) > Math.abs(top.reduce((sum, row) => sum + roughValue(sheet.cell(row, column)), 0)) / 2,
    )
  );
}
