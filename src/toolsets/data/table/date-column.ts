import { type Cell, cellText } from "../../../files/tables/sheet.ts";
import {
  type CalendarDate,
  DAY_MS,
  dayNumber,
  formatDate,
  fromWallClock,
  plainDate,
} from "../../../math/dates/date.ts";
import { ToolError } from "../../../tool/tool-error.ts";
import { type Column, type Reading, readCells, readingOf } from "./column.ts";
import { DATE_ORDERS, type DateOrder, readSpelledDate, readSpelledMonth } from "./spelled-date.ts";
import { quote } from "./wording.ts";

const ORDER_NAMES: Readonly<Record<DateOrder, string>> = { dmy: "day", mdy: "month", ymd: "year" };
const ORDER_MATTERS = /^[\d０-９]{1,2}[-/.／．－][\d０-９]/;
/** A spreadsheet's day numbers from 1954 to 2119. */
const SERIAL = /^[2-7]\d{4}(?:\.\d+)?$/;
const EIGHT_DIGITS = /^((?:19|20)\d\d)([01]\d)([0-3]\d)$/;
const NAME_OF_DATES = /(?<!to)(?:^|[\s_-])(?:date|datum)$|^date[\s_]|(?:日付|日時|年月日|[文引注上生始了荷入求払]日)$/i;
const SERIAL_ZERO = dayNumber(1899, 12, 30);

export function readDates(column: Column): Reading<CalendarDate> {
  const order = orderOf(column);
  const notes = new Set(order ? [`${column.name} is read with the ${ORDER_NAMES[order]} first.`] : []);
  const values = readCells(column, (cell) => {
    const text = cellText(cell);
    const month = readSpelledMonth(text);
    if (month) {
      notes.add(`${column.name} holds months, each of which counts as its first day.`);
      return month;
    }
    if (!SERIAL.test(text)) return readSpelledDate(text.replace(EIGHT_DIGITS, "$1-$2-$3"), order ?? "dmy");
    notes.add(`${column.name} holds a spreadsheet's day numbers, which are read as dates: 45658 is 2025-01-01.`);
    const day = SERIAL_ZERO + Number(text);
    return Number.isInteger(day) ? plainDate(day) : fromWallClock(Math.round((day * DAY_MS) / 1000) * 1000);
  });
  return readingOf(values, "a date with a year", [...notes]);
}

/** Dates without their times, to compare with a day. */
export function withoutTimes(dates: Reading<CalendarDate>, { rows }: Column): Reading<CalendarDate> {
  const days = rows.map((_, position) => {
    const date = dates.values.at(position);
    return date?.time === undefined ? date : plainDate(date.day);
  });
  return { ...dates, values: days };
}

/** Under a name such as `order date`, 45658 and 20250101 are dates that have lost their format. */
export function areDayNumbers(name: string, cells: readonly Cell[]): boolean {
  return NAME_OF_DATES.test(name) && cells.map(cellText).every((text) => SERIAL.test(text) || EIGHT_DIGITS.test(text));
}

/** The one order that makes dates of the most cells. Undefined if no cell depends on it. */
function orderOf(column: Column): DateOrder | undefined {
  const texts = new Set(
    readCells(column, (cell: Cell) =>
      typeof cell === "string" && ORDER_MATTERS.test(cell) ? cell.replace(/\s.*/, "") : undefined,
    ),
  );
  const spelled = [...texts].filter((text) => text !== undefined);
  const readings = DATE_ORDERS.map((order) => {
    const dates = spelled.map((text) => readSpelledDate(text, order));
    return { order, dates, count: dates.filter(Boolean).length };
  });
  const most = Math.max(...readings.map(({ count }) => count));
  const [first, ...rivals] = readings.filter(({ count }) => count === most);
  if (!first || most === 0) return undefined;

  const differs = (at: number): boolean => rivals.some(({ dates }) => dates[at]?.day !== first.dates[at]?.day);
  const at = spelled.findIndex((_, index) => differs(index));
  if (at < 0) return first.order;
  const chosen = [first, ...rivals].find(({ order }) => order === column.locale?.dateOrder);
  if (chosen) return chosen.order;
  const choices = new Set([first, ...rivals].flatMap(({ dates }) => dates[at] ?? []).map(formatDate));
  throw new ToolError(
    "ambiguous_date",
    `${quote(spelled[at] ?? "")} in column ${column.name} could be ${[...choices].join(" or ")}, and no other cell tells which. ` +
      "Give locale: en-US for the month first, en-GB for the day first, or ja-JP for a two-digit year first.",
  );
}
