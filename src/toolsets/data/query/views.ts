// How a column is read depends on what is done with it: `code = "A12"` reads text, and `month(day)` reads dates.

import { cellText } from "../../../files/tables/sheet.ts";
import type { CalendarDate } from "../../../math/dates/date.ts";
import { tryParseDate } from "../../../math/dates/parse.ts";
import { isDate } from "../../../math/functions/value.ts";
import type { Node } from "../../../math/language/syntax.ts";
import { descendants } from "../../../math/language/tree.ts";
import { ToolError } from "../../../tool/tool-error.ts";
import { type Column, cellAt } from "../table/column.ts";
import { sampleCells, shapeOf } from "../table/shape.ts";
import type { Table, View } from "../table/table.ts";
import { quote, spellName } from "../table/wording.ts";
import type { Cursor } from "./cursor.ts";

/** What an expression does with a column. */
export type Use = View | "calculate" | "order" | "label" | "as it is";

export function viewFor(use: Use, column: Column, cursor: Cursor): View {
  const kind = cursor.table.kindOf(column);
  switch (use) {
    case "as it is":
      return kind;
    // Read as numbers, a text column's first word is refused with its row.
    case "calculate":
      return kind === "text" ? "number" : kind;
    case "order":
      return kind === "text" &&
        sampleCells(column.sheet, column.rows, column.index).some((cell) => shapeOf(cell) === "number")
        ? "number"
        : kind;
    case "label":
      return labelView(column, cursor);
    default:
      return use;
  }
}

/** As a label, 101 and A12 are both good, and 3月 is better than 3. */
function labelView(column: Column, { table, notes }: Cursor): View {
  const kind = table.kindOf(column);
  const stray = kind === "text" ? undefined : firstStray(table, column);
  if (stray !== undefined) {
    const text = quote(cellText(cellAt(column, stray)));
    notes.add(`${column.name} is read as text, since row ${(table.rows[stray] ?? 0) + 1} has ${text}.`);
  }
  return stray !== undefined || /^\p{L}/u.test(table.read(column, kind).unit ?? "") ? "text" : kind;
}

function firstStray(table: Table, column: Column): number | undefined {
  const { values, hasGaps } = table.read(column, table.kindOf(column));
  if (!hasGaps) return undefined;
  const position = column.rows.findIndex((_, at) => values.at(at) === undefined && cellAt(column, at) !== "");
  return position < 0 ? undefined : position;
}

export function textsIn(node: Node): string[] {
  const items = node.type === "list" ? node.items : [node];
  return items.flatMap((item) => (item.type === "literal" && typeof item.value === "string" ? item.value : []));
}

function datesIn(node: Node): CalendarDate[] {
  if (node.type === "literal" && isDate(node.value)) return [node.value];
  return textsIn(node).flatMap((text) => tryParseDate(text) ?? []);
}

/** The view in which a column is compared with the other operands. */
export function viewToCompare(column: Column, others: readonly Node[], isOrdering: boolean, table: Table): View {
  const kind = table.kindOf(column);
  const texts = others.flatMap(textsIn);
  const leaves = others.flatMap(descendants);
  const dates = (kind === "date" ? leaves : others).flatMap(datesIn);
  const isFixed = leaves.every(
    (node) => node.type !== "variable" && !(node.type === "constant" && node.constant.name === "now"),
  );
  // A sale at 15:00 on the 31st is still `<= 2027-01-31`.
  if (dates.length > 0 || (kind === "date" && texts.length === 0)) {
    return isFixed && dates.every(({ time }) => time === undefined) ? "day" : "date";
  }
  if (texts.length === 0) return kind !== "text" ? kind : isFixed ? "bare number" : "folded";
  const partialDate = texts.find((text) => /^\d{4}(?:[-/年]\d\d?月?|年)?$/.test(text));
  if (kind === "date" && partialDate) {
    const name = spellName(column.name);
    throw new ToolError(
      "wrong_type",
      `${quote(partialDate)} is not a day. Write yearmonth(${name}) = "2027-01", or year(${name}) = 2027.`,
    );
  }
  if (kind === "text") return "folded";
  const fits = texts.every((text) => shapeOf(text) === kind) && kind !== "boolean";
  return isOrdering || (fits && firstStray(table, column) === undefined) ? kind : "folded";
}
