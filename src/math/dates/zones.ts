import { createRequire } from "node:module";
import type { Temporal } from "temporal-polyfill";
import { charge } from "../budget.ts";
import { MathError } from "../errors.ts";
import { type CalendarDate, formatDate, formatOffset, fromWallClock, plainDate, wallClock } from "./date.ts";
import { zoneIdentifier } from "./zone-names.ts";

const ZONE_LOOKUP_COST = 50_000;
const MINUTE_MS = 60_000;

let library: typeof Temporal | undefined;

/** Only time zones need the library, so only they pay for loading it. */
function temporal(): typeof Temporal {
  charge(ZONE_LOOKUP_COST);
  library ??= (createRequire(import.meta.url)("temporal-polyfill") as { Temporal: typeof Temporal }).Temporal;
  return library;
}

function inZone(name: string, place: (zone: string) => Temporal.ZonedDateTime): CalendarDate {
  try {
    const zoned = place(zoneIdentifier(name));
    const offset = zoned.offsetNanoseconds / 1e6;
    const date = { ...fromWallClock(zoned.epochMilliseconds + offset), offset };
    return /^[+-]/.test(zoned.timeZoneId) ? date : { ...date, zone: zoned.timeZoneId };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new MathError(
      "unknown_zone",
      `"${name}" is not a time zone. Write an IANA name such as "Asia/Tokyo", or an offset such as "+09:00".`,
    );
  }
}

/** What the clocks of `zone` show at an instant. */
export function atInstant(epochMs: number, zone: string): CalendarDate {
  return inZone(zone, (id) => temporal().Instant.fromEpochMilliseconds(epochMs).toZonedDateTimeISO(id));
}

/** The moment when the clocks of `zone` show `date`. An offset on the date picks between two such moments. */
export function placeInZone(date: CalendarDate, zone: string): CalendarDate {
  const shown = formatDate(fromWallClock(wallClock(date)));
  const clock = temporal().PlainDateTime.from(shown);
  const earlier = inZone(zone, (id) => clock.toZonedDateTime(id, { disambiguation: "earlier" }));
  const later = inZone(zone, (id) => clock.toZonedDateTime(id, { disambiguation: "later" }));
  if (wallClock(later) !== wallClock(date)) {
    // A day whose midnight was skipped still has a start.
    if (date.time === undefined) return later;
    throw new MathError(
      "skipped_time",
      `${shown} does not exist in ${later.zone}: the clocks skipped it. Write an earlier or later time.`,
    );
  }
  if (date.offset === undefined && (earlier.offset === later.offset || date.time === undefined)) return earlier;
  const picked = [earlier, later].find(({ offset }) => offset === date.offset);
  if (picked) return picked;
  const spellings = [...new Set([earlier, later].map(formatDate))].join(" or ");
  throw date.offset === undefined
    ? new MathError(
        "repeated_time",
        `${shown} happens twice in ${later.zone}, as the clocks go back. Write ${spellings}.`,
      )
    : new MathError("invalid_date", `${zone} is not at ${formatOffset(date.offset)} on ${shown}. Write ${spellings}.`);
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
  return atInstant(Math.floor(epochMs / 1000) * 1000, temporal().Now.timeZoneId());
}

/** In the zone of the machine. */
export function today(epochMs: number): CalendarDate {
  return plainDate(fromWallClock(epochMs - new Date(epochMs).getTimezoneOffset() * MINUTE_MS).day);
}
