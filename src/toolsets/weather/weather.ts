import { DAY_MS } from "../../math/dates/date.ts";
import { parseDate } from "../../math/dates/parse.ts";
import { daysFromToday } from "../../math/dates/relative.ts";
import type { Services } from "../../tool/context.ts";
import { ServiceError } from "../../tool/fetch.ts";
import { type Reply, reply } from "../../tool/reply.ts";
import { fetchForecast, type Period } from "./fetch-forecast.ts";
import type { Forecast } from "./forecast.ts";
import { wallClockAt, wallClockIn } from "./local-time.ts";
import { connect } from "./open-meteo.ts";
import { withOwnDays } from "./own-days.ts";
import { findPlace, type Location } from "./places/find-place.ts";
import type { Present, Unit, WeatherReport } from "./report.ts";
import { describeWeather } from "./wording.ts";

const WEATHER_CREDIT = "Weather data by Open-Meteo.com (https://open-meteo.com/)";
const SHIFTED_DAYS =
  "A second request failed, so the figures of days beyond the clock change are taken an hour off midnight.";
const USUAL_UNITS = {
  celsius: { wind: "km/h", precipitation: "mm" },
  fahrenheit: { wind: "mph", precipitation: "inch" },
};

export interface WeatherQuestion {
  readonly location: string;
  readonly unit: Unit;
  readonly days: number;
  readonly date?: string;
  readonly hours: number;
}

export async function reportWeather(question: WeatherQuestion, services: Services): Promise<Reply<WeatherReport>> {
  const { unit, days, hours, date = "today" } = question;
  const now = services.now();
  const openMeteo = connect(services);
  const location = await findPlace(openMeteo, question.location);
  const forecastFor = (period: Period, timezone = location.timezone): Promise<Forecast> =>
    fetchForecast(openMeteo, { ...location, timezone }, period, unit, now);
  // Only the service knows the zone of bare coordinates.
  const todayThere = async (): Promise<number> =>
    (
      (location.timezone && wallClockIn(location.timezone, now)) ||
      wallClockAt(now, (await forecastFor({ days: 1, hours: 0 })).clock)
    ).day;

  const period = { firstDay: await firstDayOf(date, now, todayThere), days, hours };
  const forecast = await forecastFor(period);
  const report = await withOwnDays(forecast, (zone) => forecastFor(period, zone)).then(
    (corrected) => toReport(location, corrected, question),
    (error) => {
      if (!(error instanceof ServiceError)) throw error;
      return toReport({ ...location, notes: [...location.notes, SHIFTED_DAYS] }, forecast, question);
    },
  );
  return reply(report, describeWeather(report));
}

/** Undefined for the place's own today, whose answer includes the present. */
async function firstDayOf(date: string, now: number, todayThere: () => Promise<number>): Promise<number | undefined> {
  const offset = daysFromToday(date);
  if (offset !== undefined) return offset === 0 ? undefined : (await todayThere()) + offset;
  const { day } = parseDate(date);
  const mayBeToday = Math.abs(day - Math.floor(now / DAY_MS)) <= 1;
  return mayBeToday && day === (await todayThere()) ? undefined : day;
}

function toReport(location: Location, forecast: Forecast, question: WeatherQuestion): WeatherReport {
  const { name, latitude, longitude, rivals, notes, isFromGeoNames } = location;
  const { unit, hours } = question;
  const { days, clock } = forecast;
  // On the day of a clock change, the service's first hour may belong to the day before.
  const ownHours = forecast.hours.filter(({ time }) => time >= (days[0]?.date ?? ""));
  return {
    location: name,
    latitude,
    longitude,
    timezone: clock.timezone,
    ...(forecast.present ?? wholeDay(forecast)),
    unit,
    wind_speed_unit: forecast.windUnit ?? USUAL_UNITS[unit].wind,
    precipitation_unit: forecast.precipitationUnit ?? USUAL_UNITS[unit].precipitation,
    days: days.slice(0, question.days),
    ...(hours > 0 && { hours: ownHours.slice(0, hours) }),
    other_places: [...rivals],
    ...(notes.length > 0 && { warning: notes.join(" ") }),
    attribution: `${WEATHER_CREDIT}${isFromGeoNames ? ", places by GeoNames" : ""}, CC BY 4.0`,
  };
}

/** What stands in for the present when another day is asked for. */
function wholeDay({ days: [day] }: Forecast): Present {
  const { date = "", conditions = null, temperature_mean = null } = day ?? {};
  return {
    time: date,
    conditions,
    temperature: temperature_mean,
    feels_like: null,
    humidity: null,
    wind_speed: null,
    wind_from: null,
  };
}
