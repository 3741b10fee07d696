import { cellText, UNCALCULATED } from "../../../files/tables/sheet.ts";
import { charge } from "../../../math/budget.ts";
import { MathError } from "../../../math/errors.ts";
import { isList, type Value } from "../../../math/functions/value.ts";
import { Undecided } from "../../../math/number/index.ts";
import { ToolError } from "../../../tool/tool-error.ts";
import { type Column, cellAt, type Reading } from "../table/column.ts";
import { isCode } from "../table/number-column.ts";
import { readAnyNumber } from "../table/shape.ts";
import type { Table } from "../table/table.ts";
import { listRows, quote, spellName } from "../table/wording.ts";
import { NoValue } from "./no-value.ts";

/** What came of a question's rows. */
export interface Tally {
  readonly rows_used: number;
  readonly rows_empty: number;
}

/** Where in its table a question is, and what it has met there. Rows are named by their position in the table. */
export class Cursor {
  readonly table: Table;
  /** Milliseconds since 1970, for `today`. */
  readonly now: number;
  /** The rows that an aggregate such as sum() gathers. */
  group: readonly number[] = [];
  /** The row that a column's name stands for. */
  position = 0;
  readonly notes = new Set<string>();
  readonly #used: Uint8Array;
  readonly #skipped = new Map<Column, Uint8Array>();

  constructor(table: Table, now: number) {
    this.table = table;
    this.now = now;
    this.#used = new Uint8Array(table.rows.length);
  }

  /** As a spreadsheet numbers it. */
  get rowNumber(): number {
    return (this.table.rows[this.position] ?? 0) + 1;
  }

  cell(column: Column, reading: Reading): Value | NoValue {
    return (
      reading.values.at(this.position) ??
      new NoValue(column, cellAt(column, this.position) === "" ? undefined : reading)
    );
  }

  /** The value in one row. Undefined, and noted, if it needs an empty cell. Any other lack of a value is refused. */
  valueAt(position: number, read: () => Value | NoValue): Value | undefined {
    charge(20);
    this.position = position;
    let value: Value | NoValue;
    try {
      value = read();
    } catch (error) {
      if (!(error instanceof NoValue)) throw this.#inThisRow(error);
      value = error;
    }
    if (!(value instanceof NoValue)) {
      if (!isList(value)) return value;
      throw new ToolError("wrong_type", "This gives a whole list for each row. Inside a row, a column is one value.");
    }
    if (value.misfit) throw this.#stray(value.column, value.misfit);
    const skipped = this.#skipped.get(value.column) ?? new Uint8Array(this.#used.length);
    this.#skipped.set(value.column, skipped);
    skipped[position] = 1;
    return undefined;
  }

  use(position: number): void {
    this.#used[position] = 1;
  }

  /** The rows that mean(x) gathers for a condition are not thereby used in the result. */
  forgetUse(): void {
    this.#used.fill(0);
  }

  tally(): Tally {
    const skipped = [...this.#skipped.values()];
    let [used, empty] = [0, 0];
    for (let position = 0; position < this.#used.length; position++) {
      used += this.#used[position] as number;
      if (skipped.length > 0 && skipped.some((flags) => flags[position])) empty++;
    }
    return { rows_used: used, rows_empty: empty };
  }

  emptyCellNotes(): string[] {
    return [...this.#skipped].map(
      ([{ name, rows }, flags]) => `${name} is empty in ${listRows(rows.filter((_, at) => flags[at]))}.`,
    );
  }

  #inThisRow(error: unknown): unknown {
    if (!(error instanceof MathError) || error instanceof Undecided || error.code === "time_limit") return error;
    return new ToolError(error.code, `In row ${this.rowNumber}: ${error.message}`);
  }

  #stray(column: Column, { expected }: Reading): ToolError {
    const [cell, name] = [cellAt(column, this.position), spellName(column.name)];
    const text = quote(cellText(cell));
    const fault = `Row ${this.rowNumber} has ${text} in column ${name}`;
    if (expected.includes("number") && isCode(cell)) {
      return new ToolError(
        "stray_cell",
        `${fault}, which is a code: it has leading zeros. To calculate with it, write number(${name}).`,
      );
    }
    if (cell === UNCALCULATED) {
      return new ToolError(
        "stray_cell",
        `Row ${this.rowNumber} has a formula in column ${name} that was never calculated. Open the file in a spreadsheet and save it.`,
      );
    }
    const otherWay = !expected.includes("number")
      ? ""
      : readAnyNumber(cell)?.unit
        ? `, or ignore units with number(${name})`
        : `, or count it as 0 with number(${name}, 0)`;
    return new ToolError(
      "stray_cell",
      `${fault}, which is not ${expected}. Correct the cell, or leave it out with where: ${name} != ${text}${otherWay}.`,
    );
  }
}
