import { cellText, type Sheet } from "../../../files/tables/sheet.ts";
import { charge } from "../../../math/budget.ts";
import { ToolError } from "../../../tool/tool-error.ts";
import { type Body, findBody } from "./body.ts";
import { type Column, type Reading, readCells, readingOf } from "./column.ts";
import { areDayNumbers, readDates, withoutTimes } from "./date-column.ts";
import { findHeader, type Header } from "./header.ts";
import type { Locale } from "./locale.ts";
import { nameColumns } from "./names.ts";
import { isCode, readBareNumbers, readNumbers } from "./number-column.ts";
import { commonest, readAnyNumber, readBoolean, sampleCells, shapeOf } from "./shape.ts";
import { fold, readFolded, readLabels } from "./text-column.ts";
import { listRows } from "./wording.ts";

/** What most of a column's cells are. */
export type Kind = "number" | "date" | "boolean" | "text";

const READERS = {
  number: readNumbers,
  "bare number": readBareNumbers,
  date: readDates,
  day: (column: Column) => withoutTimes(readDates(column), column),
  boolean: (column: Column) =>
    readingOf(
      readCells(column, (cell) => readBoolean(cellText(cell))),
      "true or false",
    ),
  text: readLabels,
  folded: readFolded,
} satisfies Record<string, (column: Column) => Reading>;

/** A way to read a column. What an expression does with the column decides which is used. */
export type View = keyof typeof READERS;

const MOST_KEPT_CELLS = 4_000_000;
const NANOSECONDS_A_CELL = 200;

/** The data of a sheet. Each column is read when a question first needs it, and kept for the next. */
export class Table {
  /** The sheet's rows that are data. */
  readonly rows: readonly number[];
  readonly columns: readonly Column[];
  readonly notes: readonly string[];
  readonly body: Body;
  readonly #sheet: Sheet;
  readonly #locale: Locale | undefined;
  readonly #header: Header;
  readonly #kinds = new Map<Column, Kind>();
  readonly #readings = new Map<string, Reading>();

  constructor(sheet: Sheet, locale: Locale | undefined, header = findHeader(sheet), body = findBody(sheet, header)) {
    this.#sheet = sheet;
    this.#locale = locale;
    this.#header = header;
    this.body = body;
    const rows = body.totals.size > 0 ? body.rows.filter((row) => !body.totals.has(row)) : body.rows;
    this.rows = rows;
    this.columns = nameColumns(header.names, body.width, (index) =>
      rows.some((row) => sheet.cell(row, index) !== ""),
    ).map((named) => ({ ...named, sheet, rows, locale }));
    if (this.columns.length === 0)
      throw new ToolError("empty_table", "The table is empty: it has no header and no rows.");
    const totals =
      body.totals.size > 0 ? [`Left out, as totals or summaries: ${listRows([...body.totals.keys()])}.`] : [];
    this.notes = [...header.notes, ...totals, ...body.notes];
  }

  /** The table with those totals as data whose folded label is given: whoever asks for "Total" by name wants it. */
  including(labels: ReadonlySet<string>): Table {
    const totals = new Map([...this.body.totals].filter(([, label]) => label === "" || !labels.has(fold(label))));
    if (totals.size === this.body.totals.size) return this;
    return new Table(this.#sheet, this.#locale, this.#header, { ...this.body, totals });
  }

  kindOf(column: Column): Kind {
    const kind = this.#kinds.get(column) ?? findKind(column);
    this.#kinds.set(column, kind);
    return kind;
  }

  /** A reading that is wanted only once is not kept. */
  read(column: Column, view: View, wanted?: "once"): Reading {
    const key = `${column.index} ${view}`;
    const kept = this.#readings.get(key);
    if (kept) return kept;
    charge(this.rows.length * NANOSECONDS_A_CELL);
    if (wanted) return READERS[view](column);
    if (this.#readings.size * this.rows.length >= MOST_KEPT_CELLS) this.#readings.clear();
    const reading = READERS[view](column);
    this.#readings.set(key, reading);
    return reading;
  }
}

function findKind({ name, sheet, rows, index }: Column): Kind {
  const cells = sampleCells(sheet, rows, index);
  const shapes = cells.map(shapeOf);
  const kind = commonest(shapes.filter((shape) => shape !== "text" && shape !== "empty"));
  if (!kind || shapes.filter((shape) => shape === kind).length * 2 < shapes.length) return "text";
  if (kind !== "number") return kind;
  if (areDayNumbers(name, cells)) return "date";
  // Seats 1A, 2B and 3C are names, not amounts of A, B and C.
  const units = new Set(cells.map((cell) => readAnyNumber(cell)?.unit.replace(/.*\p{Sc}/u, "")).filter(Boolean));
  return cells.some(isCode) || units.size > 2 ? "text" : "number";
}
