import { MathError } from "../errors.ts";
import { integer, isZero, type Real, rational, subtract, toBigInt } from "../number/index.ts";
import { monthsIn } from "../units/arithmetic.ts";
import { sameDimension, TIME } from "../units/dimension.ts";
import { knownUnit } from "../units/lookup.ts";
import { describeUnit, mismatch } from "../units/mismatch.ts";
import { asQuantity, type Measure, type Quantity, quantity } from "../units/quantity.ts";
import { isDayOrLonger, rescale } from "../units/unit.ts";
import {
  type CalendarDate,
  DAY_MS,
  dayNumber,
  daysInMonth,
  fromWallClock,
  partsOf,
  plainDate,
  wallClock,
} from "./date.ts";
import { addWorkdays, workCalendar } from "./workdays.ts";
import { atInstant, placeInZone } from "./zones.ts";

const HOUR_MS = 3_600_000n;

function whole(count: Real, what: string): number {
  const value = toBigInt(count);
  if (value === undefined) throw new MathError("invalid_span", `A date moves by whole ${what}.`);
  return Number(value);
}

/** The same day of a later month, or that month's last day if it is shorter. */
export function addMonths(date: CalendarDate, months: number): CalendarDate {
  const { year, month, day } = partsOf(date);
  return plainDate(dayNumber(year, month + months, Math.min(day, daysInMonth(year, month + months))));
}

/** Whole calendar months from `start` to `end`. A month is complete when its day of the month comes round, as with ages. */
export function monthsBetween(start: CalendarDate, end: CalendarDate): number {
  if (end.day < start.day) return -monthsBetween(end, start);
  const [from, to] = [partsOf(start), partsOf(end)];
  return (to.year - from.year) * 12 + to.month - from.month - (to.day < from.day ? 1 : 0);
}

/** The same time on the clock, on another day. */
export function onDay(date: CalendarDate, { day }: CalendarDate): CalendarDate {
  if (day === date.day) return date;
  if (date.zone === undefined) return { ...date, day };
  return placeInZone({ kind: "date", day, time: date.time ?? 0 }, date.zone);
}

function afterElapsed(date: CalendarDate, milliseconds: number): CalendarDate {
  if (milliseconds === 0) return date;
  const moved = fromWallClock(wallClock(date) + milliseconds);
  if (date.zone !== undefined) return atInstant(wallClock(moved) - (date.offset ?? 0), date.zone);
  return date.time === undefined && moved.time === 0 ? plainDate(moved.day) : { ...date, ...moved };
}

function move(date: CalendarDate, span: Quantity, direction: 1 | -1): CalendarDate {
  const { magnitude, unit } = span;
  if (sameDimension(unit.dimension, knownUnit("workday").dimension)) {
    const calendar = workCalendar(unit.label === "営業日" ? ["JP"] : [], []);
    return onDay(date, addWorkdays(date, direction * whole(magnitude, "working days"), calendar));
  }
  if (!sameDimension(unit.dimension, TIME)) {
    throw mismatch(
      `A date moves by a time, such as 30 days or 1 month, not by ${describeUnit(unit)}.`,
      unit,
      knownUnit("day"),
    );
  }
  const months = monthsIn(span);
  const rest = isZero(months) ? magnitude : subtract(magnitude, rescale(months, knownUnit("month"), unit));
  const elapsed = direction * whole(rescale(rest, unit, knownUnit("ms")), "milliseconds");
  const start = isZero(months)
    ? date
    : addMonths(
        date,
        direction * whole(months, "months, since they differ in length. Add months and days one after the other"),
      );
  // Days follow the calendar and hours the stopwatch: across a change of the clocks, 1 day is not 24 h.
  const days = isDayOrLonger(unit) ? Math.trunc(elapsed / DAY_MS) : 0;
  return afterElapsed(onDay(date, plainDate(start.day + days)), elapsed - days * DAY_MS);
}

export function addToDate(date: CalendarDate, span: Measure): CalendarDate {
  return move(date, asQuantity(span), 1);
}

export function subtractFromDate(date: CalendarDate, span: Measure): CalendarDate {
  return move(date, asQuantity(span), -1);
}

/** A time with no zone is read on the other's clock. */
function instantOf(date: CalendarDate, other: CalendarDate): number {
  const placed = date.offset === undefined && other.zone !== undefined ? placeInZone(date, other.zone) : date;
  return wallClock(placed) - (placed.offset ?? other.offset ?? 0);
}

/** a − b: in days between plain dates, and otherwise in the hours that really pass. */
export function dateDifference(a: CalendarDate, b: CalendarDate): Quantity {
  if (a.time === undefined && b.time === undefined) return quantity(integer(a.day - b.day), knownUnit("day"));
  return quantity(rational(BigInt(instantOf(a, b) - instantOf(b, a)), HOUR_MS), knownUnit("h"));
}
