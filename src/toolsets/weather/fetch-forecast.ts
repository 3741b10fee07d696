import { DAY_MS, dayNumber, formatDate, plainDate } from "../../math/dates/date.ts";
import { ServiceError } from "../../tool/fetch.ts";
import { ToolError } from "../../tool/tool-error.ts";
import { type Forecast, readForecast, VARIABLES } from "./forecast.ts";
import { fixedZone } from "./local-time.ts";
import type { OpenMeteo, Query, ReplyHandling } from "./open-meteo.ts";
import type { Position } from "./places/place.ts";
import type { Unit } from "./report.ts";

export const MOST_DAYS = 16;
const FIRST_ARCHIVED_DAY = dayNumber(1940, 1, 1);
/** From this age, even the last of 16 days is past the archive's lag of five. */
const ARCHIVE_FROM_DAYS_AGO = 30;
const UPDATE_MS = 15 * 60_000;

const UNITS = {
  celsius: { temperature_unit: "celsius", wind_speed_unit: "kmh", precipitation_unit: "mm" },
  fahrenheit: { temperature_unit: "fahrenheit", wind_speed_unit: "mph", precipitation_unit: "inch" },
} as const;

const HANDLING: Record<"forecast" | "archive", ReplyHandling<Forecast>> = {
  // Present values move on at each quarter of an hour. Every zone's midnight is one, so no day outlives itself.
  forecast: { read: readForecast, cache: { until: (now) => (Math.floor(now / UPDATE_MS) + 1) * UPDATE_MS } },
  archive: { read: readForecast, cache: { until: (now) => now + DAY_MS } },
};

export interface Period {
  /** In days since 1970. Undefined to start now. */
  readonly firstDay?: number;
  readonly days: number;
  readonly hours: number;
}

export async function fetchForecast(
  openMeteo: OpenMeteo,
  position: Position,
  period: Period,
  unit: Unit,
  now: number,
): Promise<Forecast> {
  const { latitude, longitude, timezone = "auto" } = position;
  const today = Math.floor(now / DAY_MS);
  const endpoint = (period.firstDay ?? today) < today - ARCHIVE_FROM_DAYS_AGO ? "archive" : "forecast";
  // The archive has no probabilities, and refuses a request for them.
  const list = (variables: string[]): string =>
    variables.filter((name) => endpoint === "forecast" || !name.includes("probability")).join();
  const query = {
    latitude,
    longitude,
    ...UNITS[unit],
    ...timeQuery(period, today),
    daily: list(VARIABLES.daily),
    hourly: period.hours > 0 ? list(VARIABLES.hourly) : undefined,
  };
  try {
    return await openMeteo(endpoint, { ...query, timezone }, HANDLING[endpoint]);
  } catch (error) {
    if (!(error instanceof ServiceError && error.refusal?.body.includes("Invalid timezone"))) throw error;
    // Where the service cannot find the zone of a position, it is taken from the longitude, as at sea.
    const other = timezone === "auto" ? fixedZone(Math.round(longitude / 15)) : "auto";
    return openMeteo(endpoint, { ...query, timezone: other }, HANDLING[endpoint]);
  }
}

function timeQuery({ firstDay, days, hours }: Period, today: number): Query {
  if (firstDay === undefined)
    return { forecast_days: days, forecast_hours: hours || undefined, current: VARIABLES.current.join() };
  const iso = (day: number): string => formatDate(plainDate(day));
  const lastDay = firstDay + days - 1;
  const horizon = today + MOST_DAYS - 1;
  if (firstDay < FIRST_ARCHIVED_DAY)
    throw new ToolError("date_out_of_range", `The records begin on ${iso(FIRST_ARCHIVED_DAY)}.`);
  if (lastDay > horizon) {
    const advice = firstDay > horizon ? "Ask for an earlier date" : `Set days to ${horizon - firstDay + 1} or fewer`;
    throw new ToolError(
      "date_out_of_range",
      `The forecast ends on ${iso(horizon)}, before ${iso(lastDay)}. ${advice}.`,
    );
  }
  // The hours may run on past the days, and one more is needed if the clocks go back.
  const lastHoursDay = hours > 0 ? firstDay + Math.floor(hours / 24) : firstDay;
  return { start_date: iso(firstDay), end_date: iso(Math.min(Math.max(lastDay, lastHoursDay), horizon)) };
}
