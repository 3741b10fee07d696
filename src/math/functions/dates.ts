import { addMonths, dateDifference, monthsBetween, onDay } from "../dates/arithmetic.ts";
import { type CalendarDate, dateOf, daysInMonth, partsOf, wallClock } from "../dates/date.ts";
import { atInstant, today, toZone } from "../dates/zones.ts";
import { domainError } from "../errors.ts";
import { integer, rational, ZERO } from "../number/index.ts";
import { knownUnit } from "../units/lookup.ts";
import { quantity } from "../units/quantity.ts";
import { type Builtin, builtin } from "./builtin.ts";
import { calendarYear, datePartBuiltins } from "./dates-parts.ts";
import { workdayBuiltins } from "./dates-workdays.ts";
import { total } from "./lists.ts";
import { anyItem, date, optional, real, text, wholeBetween } from "./parameters.ts";

const monthCount = wholeBetween(-120_000, 120_000);
const sixtieths = optional(wholeBetween(0, 59), 0);
const amount = optional(real, ZERO);

function yearsBetween(start: CalendarDate, end: CalendarDate): number {
  return Math.trunc(monthsBetween(start, end) / 12);
}

const DIFFERENCES: Readonly<Record<string, (start: CalendarDate, end: CalendarDate) => number>> = {
  y: yearsBetween,
  m: monthsBetween,
  d: (start, end) => end.day - start.day,
  ym: (start, end) => monthsBetween(start, end) % 12,
  md: (start, end) => end.day - addMonths(start, monthsBetween(start, end)).day,
  yd: (start, end) => end.day - addMonths(start, 12 * yearsBetween(start, end)).day,
};

export const dateBuiltins: readonly Builtin[] = [
  builtin({
    name: "date",
    aliases: ["datetime", "datetime.date", "datetime.datetime", "日付"],
    parameters: {
      text_or_year: anyItem,
      month: optional(wholeBetween(1, 12)),
      day: optional(wholeBetween(1, 31)),
      hour: optional(wholeBetween(0, 23)),
      minute: sixtieths,
      second: sixtieths,
    },
    help: 'A date from text such as "2027/1/2", "Jan 2, 2027" or "令和9年1月2日", or from its year, month and day.',
    example: ['date("令和9年1月2日")', "2027-01-02"],
    evaluate({ text_or_year, month, day, hour, minute, second }) {
      if (month === undefined) return date.read(text_or_year, "The argument of date()");
      if (day === undefined) throw domainError("date() needs the day too, as in date(2027, 1, 2).");
      const start = dateOf(calendarYear.read(text_or_year, "The year in date()"), month, day);
      return hour === undefined ? start : { ...start, time: ((hour * 60 + minute) * 60 + second) * 1000 };
    },
  }),
  builtin({
    name: "timedelta",
    aliases: ["datetime.timedelta"],
    parameters: {
      days: amount,
      seconds: amount,
      microseconds: amount,
      milliseconds: amount,
      minutes: amount,
      hours: amount,
      weeks: amount,
    },
    help: "A span of time, as Python writes it.",
    example: ["2027-01-02 + timedelta(weeks=2, days=1)", "2027-01-17"],
    evaluate: (spans) => total(Object.entries(spans).map(([unit, count]) => quantity(count, knownUnit(unit)))),
  }),
  builtin({
    name: "age",
    aliases: ["年齢"],
    parameters: { birth: date, on: optional(date) },
    help: "Whole years from a birth to a date, or to today. Someone born on 29 February turns on 1 March in other years.",
    example: ["age(1990-06-15, 2027-01-02)", "36"],
    evaluate({ birth, on }, { now }) {
      const end = on ?? today(now);
      if (end.day < birth.day) throw domainError("In age(birth, on), the birth must come first.");
      return integer(yearsBetween(birth, end));
    },
  }),
  builtin({
    name: "days_between",
    aliases: ["daysbetween"],
    parameters: { start: date, end: date },
    help: "The same as end - start, counting whole days.",
    example: ["days_between(2027-01-02, 2027-12-25)", "357 days"],
    evaluate: ({ start, end }) => dateDifference({ kind: "date", day: end.day }, { kind: "date", day: start.day }),
  }),
  builtin({
    name: "days",
    parameters: { end: date, start: date },
    help: "The count of days from start to end as a plain number, with the end first as in a spreadsheet.",
    example: ["days(2027-12-25, 2027-01-02)", "357"],
    evaluate: ({ end, start }) => integer(end.day - start.day),
  }),
  builtin({
    name: "datedif",
    parameters: { start: date, end: date, unit: text },
    help: 'Whole years ("Y"), months ("M") or days ("D") between dates; "YM", "MD" and "YD" give what is left over.',
    example: ['datedif(2020-04-01, 2027-01-02, "M")', "81"],
    evaluate({ start, end, unit }) {
      const key = unit.toLowerCase().replace(/^(y)ears?$|^(m)onths?$|^(d)ays?$/, "$1$2$3");
      const difference = Object.hasOwn(DIFFERENCES, key) ? DIFFERENCES[key] : undefined;
      if (!difference) throw domainError('The unit in datedif() must be "Y", "M", "D", "YM", "MD" or "YD".');
      if (end.day < start.day) throw domainError("In datedif(start, end, unit), the start must come first.");
      return integer(difference(start, end));
    },
  }),
  builtin({
    name: "edate",
    aliases: ["add_months"],
    parameters: { start: date, months: monthCount },
    help: "The same day some months later, or that month's last day if it is shorter.",
    example: ["edate(2027-01-31, 1)", "2027-02-28"],
    evaluate: ({ start, months }) => onDay(start, addMonths(start, months)),
  }),
  builtin({
    name: "eomonth",
    aliases: ["end_of_month", "月末"],
    parameters: { start: date, months: optional(monthCount, 0) },
    help: "The last day of the month, or of one some months later.",
    example: ["eomonth(2028-01-15, 1)", "2028-02-29"],
    evaluate({ start, months }) {
      const { year, month } = partsOf(addMonths(start, months));
      return dateOf(year, month, daysInMonth(year, month));
    },
  }),
  builtin({
    name: "unixtime",
    aliases: ["timestamp"],
    parameters: { moment: date },
    help: "Seconds from 1970-01-01T00:00Z to a time that has a zone.",
    example: ["unixtime(2027-01-02T09:00[Asia/Tokyo])", "1798848000"],
    evaluate: ({ moment }) => rational(BigInt(wallClock(toZone(moment, "UTC"))), 1000n),
  }),
  builtin({
    name: "from_unixtime",
    aliases: ["fromtimestamp"],
    parameters: { seconds: wholeBetween(-62_135_596_800, 253_402_300_799), zone: optional(text, "UTC") },
    help: "The time that many seconds after 1970-01-01T00:00Z, in UTC or another zone.",
    example: ['from_unixtime(1798848000, "Asia/Tokyo")', "2027-01-02T09:00:00+09:00[Asia/Tokyo]"],
    evaluate: ({ seconds, zone }) => atInstant(seconds * 1000, zone),
  }),
  ...datePartBuiltins,
  ...workdayBuiltins,
];
