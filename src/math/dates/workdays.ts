import { charge } from "../budget.ts";
import { type CalendarDate, isoWeekday, plainDate } from "./date.ts";
import { holidaysOf } from "./holidays.ts";

/** Whether a day, counted from 1970-01-01, is worked. */
export type WorkCalendar = (day: number) => boolean;

const DAY_COST = 40;

/** Mondays to Fridays, less the countries' holidays and any other days off. */
export function workCalendar(countries: readonly string[], daysOff: readonly CalendarDate[]): WorkCalendar {
  const holidays = countries.map(holidaysOf);
  const off = new Set(daysOff.map(({ day }) => day));
  return (day) => {
    charge(DAY_COST);
    return !holidays.some((known) => known.nameOf(day)) && isoWeekday(day) <= 5 && !off.has(day);
  };
}

/** Both ends count. The count is negative where `end` is before `start`, as in a spreadsheet. */
export function countWorkdays(start: CalendarDate, end: CalendarDate, isWorked: WorkCalendar): number {
  if (end.day < start.day) return -countWorkdays(end, start, isWorked);
  let count = 0;
  for (let day = start.day; day <= end.day; day++) if (isWorked(day)) count++;
  return count;
}

/** The day `count` working days after `start`, which does not count itself. */
export function addWorkdays(start: CalendarDate, count: number, isWorked: WorkCalendar): CalendarDate {
  let date = plainDate(start.day);
  for (let left = Math.abs(count); left > 0; left -= isWorked(date.day) ? 1 : 0)
    date = plainDate(date.day + Math.sign(count));
  return date;
}
