// Open-Meteo's forecast and archive replies, checked and put in our terms.

import * as z from "zod";
import { DAY_MS, formatDate } from "../../math/dates/date.ts";
import { conditionsOf } from "./conditions.ts";
import { type Clock, wallClockOf } from "./local-time.ts";
import type { Day, Hour, Present } from "./report.ts";

const COMPASS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

// Any value may be null, and a variable that the service leaves out is as unknown as one that it gives as null.
const label = z.string().regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d$/);
const value = z.number().nullable().default(null);
const series = z.array(z.number().nullable()).optional();
const labels = z.array(label.nullable()).optional();
const units = z.record(z.string(), z.string()).optional();

const currentBlock = z.object({
  time: label,
  temperature_2m: z.number().nullable(),
  apparent_temperature: value,
  relative_humidity_2m: value,
  weather_code: value,
  wind_speed_10m: value,
  wind_direction_10m: value,
});
const dailyBlock = z.object({
  time: z.array(z.iso.date()),
  weather_code: series,
  temperature_2m_max: series,
  temperature_2m_min: series,
  temperature_2m_mean: series,
  precipitation_sum: series,
  precipitation_probability_max: series,
  wind_speed_10m_max: series,
  sunrise: labels,
  sunset: labels,
});
const hourlyBlock = z.object({
  time: z.array(label),
  weather_code: series,
  temperature_2m: series,
  precipitation: series,
  precipitation_probability: series,
  wind_speed_10m: series,
});
const forecastReply = z.object({
  timezone: z.string(),
  utc_offset_seconds: z.number(),
  current: currentBlock.optional(),
  daily: dailyBlock.refine(isTable).optional(),
  hourly: hourlyBlock.refine(isTable).optional(),
  current_units: units,
  daily_units: units,
  hourly_units: units,
});

type ForecastReply = z.infer<typeof forecastReply>;

/** What we ask for is what we read. */
export const VARIABLES = {
  current: variablesOf(currentBlock),
  daily: variablesOf(dailyBlock),
  hourly: variablesOf(hourlyBlock),
};

export interface Forecast {
  readonly clock: Clock;
  readonly present?: Present;
  readonly days: readonly Day[];
  readonly hours: readonly Hour[];
  /** As the reply states them. */
  readonly windUnit?: string;
  readonly precipitationUnit?: string;
}

/** Throws unless the body is an answer to this very request. */
export function readForecast(body: string, { searchParams: asked }: URL): Forecast {
  const reply = forecastReply.parse(JSON.parse(body));
  const { current, daily, hourly } = reply;
  const degrees = asked.get("temperature_unit") === "fahrenheit" ? "°F" : "°C";
  const lacksBlock = Object.keys(VARIABLES).some((block) => asked.has(block) && !(block in reply));
  const hasOtherDays = asked.has("start_date") && daily?.time[0] !== asked.get("start_date");
  if (lacksBlock || hasOtherDays || (unitOf(reply, "temperature_2m") ?? degrees) !== degrees) {
    throw new Error("The reply answers another question.");
  }
  const clock = { timezone: reply.timezone, offsetMs: reply.utc_offset_seconds * 1000 };
  return {
    clock,
    present: current && readPresent(current, clock),
    days: daily ? readDays(daily, clock) : [],
    hours: hourly ? readHours(hourly, clock) : [],
    windUnit: unitOf(reply, "wind_speed_10m")?.replace("mp/h", "mph"),
    precipitationUnit: unitOf(reply, "precipitation") ?? reply.daily_units?.precipitation_sum,
  };
}

function variablesOf({ shape }: z.ZodObject): string[] {
  return Object.keys(shape).filter((name) => name !== "time");
}

/** Whether a block has rows, some column that we know, and a value in each column for each row. */
function isTable(block: { time: readonly unknown[] }): boolean {
  const columns = Object.values(block);
  return block.time.length > 0 && columns.length > 1 && columns.every(({ length }) => length === block.time.length);
}

function unitOf({ current_units, hourly_units, daily_units }: ForecastReply, variable: string): string | undefined {
  return current_units?.[variable] ?? hourly_units?.[variable] ?? daily_units?.[`${variable}_max`];
}

function readPresent(current: z.infer<typeof currentBlock>, clock: Clock): Present {
  const direction = current.wind_direction_10m;
  return {
    time: formatDate(wallClockOf(current.time, clock)),
    conditions: conditionsOf(current.weather_code),
    temperature: current.temperature_2m,
    feels_like: current.apparent_temperature,
    humidity: current.relative_humidity_2m,
    wind_speed: current.wind_speed_10m,
    wind_from: direction === null ? null : (COMPASS[Math.round(direction / 45) % COMPASS.length] ?? null),
  };
}

function readDays(daily: z.infer<typeof dailyBlock>, clock: Clock): Day[] {
  // The dates are the place's own already. Treating them as instants would repeat one at a clock change.
  return daily.time.map((date, row) => ({
    date,
    weekday: WEEKDAYS[new Date(date).getUTCDay()] ?? "",
    conditions: conditionsOf(daily.weather_code?.[row] ?? null),
    temperature_max: daily.temperature_2m_max?.[row] ?? null,
    temperature_min: daily.temperature_2m_min?.[row] ?? null,
    temperature_mean: daily.temperature_2m_mean?.[row] ?? null,
    precipitation: daily.precipitation_sum?.[row] ?? null,
    precipitation_probability: daily.precipitation_probability_max?.[row] ?? null,
    wind_speed_max: daily.wind_speed_10m_max?.[row] ?? null,
    ...readSun(daily.sunrise?.[row], daily.sunset?.[row], clock),
  }));
}

/** Where the sun neither rises nor sets, the service gives midnights and not nulls. */
function readSun(
  rise: string | null | undefined,
  set: string | null | undefined,
  clock: Clock,
): Pick<Day, "sunrise" | "sunset" | "daylight"> {
  const daylightMs = Date.parse(`${set}Z`) - Date.parse(`${rise}Z`);
  if (daylightMs === 0) return { sunrise: null, sunset: null, daylight: "polar night" };
  if (daylightMs >= DAY_MS) return { sunrise: null, sunset: null, daylight: "midnight sun" };
  const [sunrise = null, sunset = null] = [rise, set].map((time) =>
    time ? formatDate(wallClockOf(time, clock)).slice(11, 16) : null,
  );
  return { sunrise, sunset };
}

function readHours(hourly: z.infer<typeof hourlyBlock>, clock: Clock): Hour[] {
  return hourly.time.map((time, row) => ({
    time: formatDate(wallClockOf(time, clock)),
    conditions: conditionsOf(hourly.weather_code?.[row] ?? null),
    temperature: hourly.temperature_2m?.[row] ?? null,
    precipitation: hourly.precipitation?.[row] ?? null,
    precipitation_probability: hourly.precipitation_probability?.[row] ?? null,
    wind_speed: hourly.wind_speed_10m?.[row] ?? null,
  }));
}
