import { charge } from "../budget.ts";
import { type CalendarDate, isoWeekday, plainDate } from "./date.ts";
import { type Holidays, holidaysOf } from "./holidays.ts";

/** Mondays to Fridays are worked, except for these. */
export interface WorkCalendar {
  readonly holidays: readonly Holidays[];
  readonly daysOff: ReadonlySet<number>;
}

const DAY_COST = 40;
const HOLIDAY_TABLE_COST = 3000;
/** 1970-01-05 */
const A_MONDAY = 4;

export function workCalendar(countries: readonly string[], daysOff: readonly CalendarDate[]): WorkCalendar {
  return { holidays: countries.map(holidaysOf), daysOff: new Set(daysOff.map(({ day }) => day)) };
}

function isWeekday(day: number): boolean {
  return isoWeekday(day) <= 5;
}

/** Counted from a fixed Monday, so that two such counts subtract. */
function weekdaysBefore(day: number): number {
  return 5 * Math.floor((day - A_MONDAY) / 7) + Math.min(isoWeekday(day) - 1, 5);
}

export function isWorkday({ day }: CalendarDate, { holidays, daysOff }: WorkCalendar): boolean {
  charge(DAY_COST);
  return !holidays.some((known) => known.nameOf(day)) && isWeekday(day) && !daysOff.has(day);
}

/** Both ends count. The count is negative where `end` is before `start`, as in a spreadsheet. */
export function countWorkdays(start: CalendarDate, end: CalendarDate, calendar: WorkCalendar): number {
  if (end.day < start.day) return -countWorkdays(end, start, calendar);
  const { holidays, daysOff } = calendar;
  charge(HOLIDAY_TABLE_COST * holidays.length + DAY_COST * (daysOff.size + 1));
  const off = new Set([...daysOff, ...holidays.flatMap((known) => known.between(start.day, end.day))]);
  const lost = [...off].filter((day) => day >= start.day && day <= end.day && isWeekday(day));
  return weekdaysBefore(end.day + 1) - weekdaysBefore(start.day) - lost.length;
}

/** The day `count` working days after `start`, which does not count itself. */
export function addWorkdays(start: CalendarDate, count: number, calendar: WorkCalendar): CalendarDate {
  let date = plainDate(start.day);
  let left = Math.abs(count);
  while (left > 0) {
    date = plainDate(date.day + Math.sign(count));
    if (isWorkday(date, calendar)) left--;
  }
  return date;
}
