import { holidaysOf } from "../dates/holidays.ts";
import { addWorkdays, countWorkdays, isWorkday, type WorkCalendar, workCalendar } from "../dates/workdays.ts";
import { integer } from "../number/index.ts";
import { type Builtin, builtin, type Parameter } from "./builtin.ts";
import { date, flatten, optional, text, wholeBetween } from "./parameters.ts";
import type { Value } from "./value.ts";

function isCountry(value: Value): value is string {
  return typeof value === "string" && !/\d/.test(value);
}

/** A country, dates, lists of dates, or nothing. */
const daysOff: Parameter<WorkCalendar, "rest"> = {
  manner: "rest",
  absent: { value: workCalendar([], []) },
  read(values, subject) {
    const given = flatten(values);
    const dates = given.filter((value) => !isCountry(value)).map((value) => date.read(value, `Each of ${subject}`));
    return workCalendar(given.filter(isCountry), dates);
  },
};

export const workdayBuiltins: readonly Builtin[] = [
  builtin({
    name: "workdays",
    aliases: ["networkdays", "business_days", "working_days", "営業日数"],
    parameters: { start: date, end: date, days_off: daysOff },
    help: 'Mondays to Fridays from start to end, both counted. days_off may hold "JP", for Japanese holidays, and dates.',
    example: ['workdays(2027-04-26, 2027-05-07, "JP")', "6"],
    evaluate: ({ start, end, days_off }) => integer(countWorkdays(start, end, days_off)),
  }),
  builtin({
    name: "workday",
    aliases: ["add_workdays", "add_business_days"],
    parameters: { start: date, count: wholeBetween(-1_000_000, 1_000_000), days_off: daysOff },
    help: "The date some working days after start, or before it. days_off is as in workdays.",
    example: ['workday(2027-04-28, 3, "JP")', "2027-05-07"],
    evaluate: ({ start, count, days_off }) => addWorkdays(start, count, days_off),
  }),
  builtin({
    name: "isworkday",
    aliases: ["is_workday", "is_business_day"],
    parameters: { date, days_off: daysOff },
    help: "Whether a date is a working day. days_off is as in workdays.",
    example: ['isworkday(2027-01-11, "JP")', "false"],
    evaluate: ({ date, days_off }) => isWorkday(date, days_off),
  }),
  builtin({
    name: "holiday",
    aliases: ["祝日"],
    parameters: { date, country: optional(text, "JP") },
    help: "The name of the Japanese national holiday on a date, or false.",
    example: ["holiday(2027-01-11)", "成人の日"],
    evaluate: ({ date, country }) => holidaysOf(country).nameOf(date.day) ?? false,
  }),
];
