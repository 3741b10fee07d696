import { MathError } from "../errors.ts";

/** A day of the Gregorian calendar, perhaps with a time on the clock. It is plain JSON, and is stored as it is. */
export interface CalendarDate {
  readonly kind: "date";
  /** Days since 1970-01-01. */
  readonly day: number;
  /** Milliseconds since midnight, as the clock on the wall shows them. */
  readonly time?: number;
  /** Milliseconds by which that clock is ahead of UTC. Without it the time belongs to no place. */
  readonly offset?: number;
  /** The IANA zone that decides `offset`. */
  readonly zone?: string;
}

export interface DateParts {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

export const DAY_MS = 86_400_000;

const FIRST_DAY = -719_162; // 0001-01-01
const LAST_DAY = 2_932_896; // 9999-12-31
const DAYS_IN_400_YEARS = 146_097;

export function plainDate(day: number): CalendarDate {
  if (!(day >= FIRST_DAY && day <= LAST_DAY)) {
    throw new MathError("date_range", "Dates run from 0001-01-01 to 9999-12-31, and this one falls outside.");
  }
  return { kind: "date", day };
}

/** The date and time that a clock shows, from milliseconds since it showed 1970-01-01T00:00. */
export function fromWallClock(milliseconds: number): CalendarDate {
  const { day } = plainDate(Math.floor(milliseconds / DAY_MS));
  return { kind: "date", day, time: milliseconds - day * DAY_MS };
}

export function wallClock({ day, time = 0 }: CalendarDate): number {
  return day * DAY_MS + time;
}

/** A month or a day past its end runs on into the next. */
export function dayNumber(year: number, month: number, day: number): number {
  // Date.UTC reads years under 100 as 19xx, and the calendar repeats every 400 years.
  return Date.UTC(year + 400, month - 1, day) / DAY_MS - DAYS_IN_400_YEARS;
}

export function daysInMonth(year: number, month: number): number {
  return dayNumber(year, month + 1, 1) - dayNumber(year, month, 1);
}

export function dateOf(year: number, month: number, day: number): CalendarDate {
  if (month < 1 || month > 12)
    throw new MathError("invalid_date", `There is no month ${month}. Write year, month, day.`);
  const date = plainDate(dayNumber(year, month, day));
  if (day < 1 || (day > 28 && day > daysInMonth(year, month))) {
    throw new MathError(
      "invalid_date",
      `Day ${day} does not exist: month ${month} of ${year} has ${daysInMonth(year, month)} days.`,
    );
  }
  return date;
}

export function partsOf({ day }: CalendarDate): DateParts {
  const date = new Date(day * DAY_MS);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

/** 1 for Monday to 7 for Sunday. */
export function isoWeekday(day: number): number {
  return ((((day + 3) % 7) + 7) % 7) + 1;
}

export function formatOffset(offset: number): string {
  return `${offset < 0 ? "-" : "+"}${new Date(Math.abs(offset)).toISOString().slice(11, 19).replace(/:00$/, "")}`;
}

/** ISO 8601, with the zone in brackets as RFC 9557 adds it. */
export function formatDate(date: CalendarDate): string {
  const iso = new Date(wallClock(date)).toISOString();
  if (date.time === undefined) return iso.slice(0, 10);
  const offset = date.offset === undefined ? "" : formatOffset(date.offset);
  return `${iso.replace(/(\.000)?Z$/, "")}${offset}${date.zone ? `[${date.zone}]` : ""}`;
}

/** Negative where `a` is earlier. A time with no zone is read on the other's clock. */
export function compareDates(a: CalendarDate, b: CalendarDate): number {
  const offsets = a.offset === undefined || b.offset === undefined ? 0 : a.offset - b.offset;
  return Math.sign(wallClock(a) - wallClock(b) - offsets);
}
