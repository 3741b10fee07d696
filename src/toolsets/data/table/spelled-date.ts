import type { CalendarDate } from "../../../math/dates/date.ts";
import { tryParseDate } from "../../../math/dates/parse.ts";
import { MathError } from "../../../math/errors.ts";

/** How to read a date whose year does not come first, or has two digits. */
export type DateOrder = "dmy" | "mdy" | "ymd";

export const DATE_ORDERS: readonly DateOrder[] = ["dmy", "mdy", "ymd"];

const THREE_NUMBERS = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d?)(?![\d.])(.*)$/;
const SHORT_YEAR_AFTER_MONTH = /^(\d\d?[- ][a-z]{3,9}[- ])(\d\d)(?![\d:])/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const JAPANESE_CLOCK = /午([前後]) ?(\d\d?:[\d:]+)/;
/** Excel's rule: 00 to 29 are this century's years. */
const FIRST_OLD_YEAR = 30;

/** Undefined for text that is no date in this order, and for a day that does not exist. */
export function readSpelledDate(text: string, order: DateOrder): CalendarDate | undefined {
  const yearFirst = withYearFirst(
    text.normalize("NFKC").replace(WEEKDAY, "").replace(JAPANESE_CLOCK, asEnglishClock),
    order,
  );
  try {
    return yearFirst === undefined ? undefined : tryParseDate(yearFirst);
  } catch (error) {
    if (error instanceof MathError) return undefined;
    throw error;
  }
}

/** The first day of a month that is named without a day: `2027-01`, `2027年1月`, `January 2027`. */
export function readSpelledMonth(text: string): CalendarDate | undefined {
  const plain = text.normalize("NFKC");
  const firstDay = plain
    .replace(/^(\d{4})[-/](\d\d?)$/, "$1-$2-1")
    .replace(/年\d\d?月$/, "$&1日")
    .replace(/^[a-z]{3,9}\.? \d{4}$/i, "1 $&");
  return firstDay === plain ? undefined : readSpelledDate(firstDay, "ymd");
}

function asEnglishClock(_: string, half: string, time: string): string {
  return `${time.replace(/^0?0:/, "12:")} ${half === "前" ? "AM" : "PM"}`;
}

function withYearFirst(text: string, order: DateOrder): string | undefined {
  const [, first, separator, second, third = "", time] = THREE_NUMBERS.exec(text) ?? [];
  if (first === undefined) return text.replace(SHORT_YEAR_AFTER_MONTH, (_, start, year) => start + fullYear(year));
  const [year = "", month, day] = {
    dmy: [third, second, first],
    mdy: [third, first, second],
    ymd: [first, second, third],
  }[order];
  // Nobody who writes dates with points puts the month first.
  if (year.length === 1 || (order === "mdy" && separator === ".")) return undefined;
  return `${fullYear(year)}-${month}-${day}${time}`;
}

function fullYear(year: string): string {
  return year.length === 2 ? `${Number(year) < FIRST_OLD_YEAR ? 20 : 19}${year}` : year;
}
