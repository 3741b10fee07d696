import { MathError } from "../errors.ts";
import { type CalendarDate, DAY_MS, formatDate, formatOffset, fromWallClock, plainDate, wallClock } from "./date.ts";
import { findZone, machineZone, type Zone } from "./zone-rules.ts";

const MINUTE_MS = 60_000;

function shownIn(zone: Zone, epochMs: number): CalendarDate {
  const offset = zone.offsetAt(epochMs);
  const { day, time = 0 } = fromWallClock(epochMs + offset);
  return /^[+-]/.test(zone.id)
    ? { kind: "date", day, time, offset }
    : { kind: "date", day, time, offset, zone: zone.id };
}

/** What the clocks of `zone` show at an instant. */
export function atInstant(epochMs: number, zone: string): CalendarDate {
  return shownIn(findZone(zone), epochMs);
}

/** The moment when the clocks of `zone` show `date`. An offset on the date picks between two such moments. */
export function placeInZone(date: CalendarDate, name: string): CalendarDate {
  const zone = findZone(name);
  const clock = wallClock(date);
  // Only the offsets of the day before and the day after can apply. Where the clocks go back, both do.
  const [before, after] = [zone.offsetAt(clock - DAY_MS), zone.offsetAt(clock + DAY_MS)];
  const candidates = (before === after ? [before] : [before, after]).map((offset) => shownIn(zone, clock - offset));
  const moments = candidates.filter((moment) => wallClock(moment) === clock);
  // A day whose midnight was skipped or repeated still has a start.
  const picked =
    date.time === undefined
      ? (moments[0] ?? candidates[0])
      : moments.find(({ offset }) => (date.offset === undefined ? moments.length === 1 : offset === date.offset));
  if (picked) return picked;
  throw misplaced(date, zone, moments);
}

function misplaced(date: CalendarDate, { id }: Zone, moments: readonly CalendarDate[]): MathError {
  const shown = formatDate(fromWallClock(wallClock(date)));
  if (moments.length === 0) {
    return new MathError(
      "skipped_time",
      `${shown} does not exist in ${id}: the clocks skipped it. Write an earlier or later time.`,
    );
  }
  const spellings = moments.map(formatDate).join(" or ");
  return date.offset === undefined
    ? new MathError("repeated_time", `${shown} happens twice in ${id}, as the clocks go back. Write ${spellings}.`)
    : new MathError("invalid_date", `${id} is not at ${formatOffset(date.offset)} on ${shown}. Write ${spellings}.`);
}

export function toZone(date: CalendarDate, zone: string): CalendarDate {
  if (date.offset === undefined) {
    const example = `${formatDate(fromWallClock(wallClock(date)))}[Asia/Tokyo]`;
    throw new MathError("missing_zone", `Say which zone ${formatDate(date)} is in, as in ${example}.`);
  }
  return atInstant(wallClock(date) - date.offset, zone);
}

/** In the zone of the machine, to the second. */
export function now(epochMs: number): CalendarDate {
  return shownIn(machineZone(), Math.floor(epochMs / 1000) * 1000);
}

/** In the zone of the machine. */
export function today(epochMs: number): CalendarDate {
  return plainDate(fromWallClock(epochMs - new Date(epochMs).getTimezoneOffset() * MINUTE_MS).day);
}
