import type { Day, Hour, WeatherReport } from "./report.ts";

const DEGREES = { celsius: "°C", fahrenheit: "°F" };

/** The report for a reader who sees nothing else. */
export function describeWeather(report: WeatherReport): string {
  const { location, timezone, time, days, hours = [], other_places: rivals } = report;
  const isPresent = time.includes("T");
  return [
    `${location} (times in ${timezone})`,
    report.warning,
    isPresent && `At ${clockTime(time)}: ${describePresent(report)}`,
    ...days.map((day) => `${day.weekday} ${day.date}: ${describeDay(day, report)}`),
    hours.length > 0 && "By the hour, with the precipitation of the hour before:",
    ...hours.map((hour) => `${clockTime(hour.time)}: ${describeHour(hour, report)}`),
    rivals.length > 0 && `Other places of that name: ${rivals.join("; ")}`,
    report.attribution,
  ]
    .filter(Boolean)
    .join("\n");
}

function describePresent(report: WeatherReport): string {
  const { conditions, temperature, feels_like, humidity, wind_speed, wind_from, unit } = report;
  return join([
    conditions ?? "conditions unknown",
    temperature === null ? "temperature unknown" : amount(temperature, DEGREES[unit]),
    feels_like !== null && `feels like ${amount(feels_like, DEGREES[unit])}`,
    `humidity ${amount(humidity, "%")}`,
    `wind ${amount(wind_speed, report.wind_speed_unit)}${wind_speed && wind_from ? ` from ${wind_from}` : ""}`,
  ]);
}

function describeDay(day: Day, report: WeatherReport): string {
  const degrees = DEGREES[report.unit];
  return join([
    day.conditions ?? "conditions unknown",
    `high ${amount(day.temperature_max, degrees)}`,
    `low ${amount(day.temperature_min, degrees)}`,
    day.temperature_mean !== null && `mean ${amount(day.temperature_mean, degrees)}`,
    describePrecipitation(day, report),
    day.wind_speed_max !== null && `wind up to ${amount(day.wind_speed_max, report.wind_speed_unit)}`,
    day.sunrise && `sunrise ${day.sunrise}`,
    day.sunset && `sunset ${day.sunset}`,
    day.daylight,
  ]);
}

function describeHour(hour: Hour, report: WeatherReport): string {
  return join([
    hour.conditions ?? "conditions unknown",
    hour.temperature === null ? "temperature unknown" : amount(hour.temperature, DEGREES[report.unit]),
    describePrecipitation(hour, report),
    `wind ${amount(hour.wind_speed, report.wind_speed_unit)}`,
  ]);
}

function describePrecipitation(
  { precipitation, precipitation_probability: chance }: Day | Hour,
  report: WeatherReport,
): string {
  return `precipitation ${amount(precipitation, report.precipitation_unit)}${chance === null ? "" : ` (${chance} % chance)`}`;
}

function amount(value: number | null, unit: string): string {
  return value === null ? "unknown" : `${value} ${unit}`;
}

function clockTime(iso: string): string {
  return iso.slice(0, 16).replace("T", " ");
}

function join(phrases: readonly (string | false | null | undefined)[]): string {
  return phrases.filter(Boolean).join(", ");
}
