// Open-Meteo cuts days at the offset that a zone has now. Beyond a clock change, or in another season's records, its
// highs, lows and sums would be an hour off the place's midnights, so those days are asked for at their own offset.

import { formatDate } from "../../math/dates/date.ts";
import type { Forecast } from "./forecast.ts";
import { type Clock, fixedZone, wallClockAt, wallClockOf } from "./local-time.ts";

const HOUR_MS = 3_600_000;

export async function withOwnDays(forecast: Forecast, askIn: (zone: string) => Promise<Forecast>): Promise<Forecast> {
  const { clock, present, days, hours } = forecast;
  // The offset at noon holds for most of the day on which the clocks change. Its hours start at the other.
  const zones = days.map(({ date }) => zoneAt(`${date}T12:00`, clock));
  const zoneOfHours = hours[0] && days[0] && !present ? [zoneAt(`${days[0].date}T00:00`, clock)] : [];
  const replies = new Map([[zoneOf(clock.offsetMs), forecast]]);
  for (const zone of [...zones, ...zoneOfHours]) if (!replies.has(zone)) replies.set(zone, await askIn(zone));
  if (replies.size === 1) return forecast;

  const sources = zones.map((zone) => replies.get(zone) as Forecast);
  // Of two replies for a date, the one that starts earlier has its first hour.
  const startOf = ({ hours: [first] }: Forecast): number => Date.parse(first?.time ?? "");
  const [{ hours: earliest }] = [...replies.values()].sort((a, b) => startOf(a) - startOf(b)) as [Forecast];

  return {
    ...forecast,
    days: days.map((day, at) => {
      const own = sources[at]?.days.find(({ date }) => date === day.date);
      // The first reply's times are already on the place's clock.
      return { ...(own ?? day), sunrise: day.sunrise, sunset: day.sunset };
    }),
    hours: earliest.map((hour) => ({ ...hour, time: formatDate(wallClockAt(Date.parse(hour.time), clock)) })),
  };
}

function zoneAt(label: string, clock: Clock): string {
  return zoneOf(wallClockOf(label, clock).offset ?? clock.offsetMs);
}

/** The service itself reads its data at the offset cut to whole hours. */
function zoneOf(offsetMs: number): string {
  return fixedZone(Math.trunc(offsetMs / HOUR_MS));
}
