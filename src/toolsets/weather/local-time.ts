import { type CalendarDate, fromWallClock } from "../../math/dates/date.ts";
import { atInstant } from "../../math/dates/zones.ts";

/** The time zone of a reply, and the one offset that Open-Meteo uses for every time in it. */
export interface Clock {
  readonly timezone: string;
  readonly offsetMs: number;
}

/** Undefined for a zone that is newer than this Node's tables. */
export function wallClockIn(timezone: string, instant: number): CalendarDate | undefined {
  try {
    return { ...atInstant(instant, timezone), zone: undefined };
  } catch {
    return undefined;
  }
}

export function wallClockAt(instant: number, { timezone, offsetMs }: Clock): CalendarDate {
  return wallClockIn(timezone, instant) ?? { ...fromWallClock(instant + offsetMs), offset: offsetMs };
}

/** The offset is the zone's at the moment of the request, so a label beyond a clock change is an hour off. */
export function wallClockOf(label: string, clock: Clock): CalendarDate {
  return wallClockAt(Date.parse(`${label}Z`) - clock.offsetMs, clock);
}

/** The zone that is always this far ahead of UTC. The sign of these names is reversed. */
export function fixedZone(hoursAhead: number): string {
  return `Etc/GMT${hoursAhead > 0 ? "-" : "+"}${Math.abs(hoursAhead)}`;
}
