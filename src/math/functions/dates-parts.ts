import { type CalendarDate, dayNumber, daysInMonth, isoWeekday, partsOf, plainDate } from "../dates/date.ts";
import { formatEraDate, formatEraYear } from "../dates/eras.ts";
import { integer } from "../number/index.ts";
import { type Builtin, builtin } from "./builtin.ts";
import { anyItem, date, wholeBetween } from "./parameters.ts";
import { isReal } from "./value.ts";

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const JAPANESE_WEEKDAYS = "月火水木金土日";

export const calendarYear = wholeBetween(1, 9999);

function dayOfYear(of: CalendarDate): number {
  return of.day - dayNumber(partsOf(of).year, 1, 0);
}

/** A week belongs to the year that holds its Thursday. */
function isoWeek({ day }: CalendarDate): number {
  return Math.ceil(dayOfYear(plainDate(day + 4 - isoWeekday(day))) / 7);
}

/** A function of one date, with its result for the afternoon of Saturday 2027-01-02. */
function part(names: string, help: string, result: string, read: (of: CalendarDate) => number | string): Builtin {
  const [name = "", ...aliases] = names.split(" ");
  return builtin({
    name,
    aliases,
    parameters: { date },
    help,
    example: [`${name}(2027-01-02T15:30)`, result],
    evaluate({ date }) {
      const value = read(date);
      return typeof value === "number" ? integer(value) : value;
    },
  });
}

// biome-ignore format: one function a line
export const datePartBuiltins: readonly Builtin[] = [
  part("year", "The year of a date.", "2027", (of) => partsOf(of).year),
  part("month", "The month of a date, from 1 to 12.", "1", (of) => partsOf(of).month),
  part("day", "The day of the month.", "2", (of) => partsOf(of).day),
  part("hour", "The hour on the clock, from 0 to 23.", "15", ({ time = 0 }) => Math.floor(time / 3_600_000)),
  part("minute", "The minute on the clock.", "30", ({ time = 0 }) => Math.floor(time / 60_000) % 60),
  part("quarter", "The quarter of the calendar year, from 1 to 4.", "1", (of) => Math.ceil(partsOf(of).month / 3)),
  part("weekday day_of_week dayofweek dayname", "The day of the week, by name.", "Saturday", ({ day }) => WEEKDAYS[isoWeekday(day) - 1] ?? ""),
  part("youbi 曜日", "The day of the week, in Japanese.", "土曜日", ({ day }) => `${JAPANESE_WEEKDAYS[isoWeekday(day) - 1]}曜日`),
  part("isoweekday", "The day of the week, from 1 for Monday to 7 for Sunday.", "6", ({ day }) => isoWeekday(day)),
  part("isoweek isoweeknum week_number", "The ISO 8601 week. Early January may lie in the last week of the year before.", "53", isoWeek),
  part("day_of_year dayofyear", "The day of the year, from 1.", "2", dayOfYear),
  part("days_in_month", "The length of a date's month.", "31", (of) => daysInMonth(partsOf(of).year, partsOf(of).month)),
  builtin({
    name: "wareki",
    aliases: ["和暦"],
    parameters: { date_or_year: anyItem },
    help: "A date, or a year, in the Japanese eras; also `date to 和暦`.",
    example: ["wareki(2027-01-02)", "令和9年1月2日"],
    evaluate({ date_or_year: value }) {
      const subject = "The argument of wareki()";
      return isReal(value) ? formatEraYear(calendarYear.read(value, subject)) : formatEraDate(date.read(value, subject));
    },
  }),
  builtin({
    name: "isleap",
    aliases: ["is_leap_year", "isleapyear"],
    parameters: { year: anyItem },
    help: "Whether a year, or the year of a date, has a 29 February.",
    example: ["isleap(2100)", "false"],
    evaluate({ year }) {
      const subject = "year in isleap()";
      const number = isReal(year) ? calendarYear.read(year, subject) : partsOf(date.read(year, subject)).year;
      return daysInMonth(number, 2) === 29;
    },
  }),
];
