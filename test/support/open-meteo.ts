// Open-Meteo's forecast, archive and place search, as strict as their documents describe them.

import { type Handler, type StandInReply, startStandIn } from "./stand-in.ts";
import { TOWNS, type Town } from "./towns.ts";

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

const INSTANT = {
  temperature_2m: 12.5,
  apparent_temperature: 10.1,
  relative_humidity_2m: 64,
  weather_code: 2,
  is_day: 1,
  wind_speed_10m: 14.4,
  wind_direction_10m: 315,
  precipitation: 0.2,
  precipitation_probability: 30,
};
const DAILY = {
  weather_code: 61,
  temperature_2m_max: 15,
  temperature_2m_min: 5,
  temperature_2m_mean: 10,
  precipitation_sum: 2.5,
  precipitation_probability_max: 80,
  wind_speed_10m_max: 20,
  sunrise: "06:50",
  sunset: "17:10",
};

export interface OpenMeteoOptions {
  readonly now?: () => number;
  readonly towns?: readonly Town[];
  /** Before mid-2026, the search took no qualifier and filtered only after cutting the list. */
  readonly isOldSearch?: boolean;
  /** Replaces a variable's values, one for each row or all by the reply's offset. */
  readonly values?: Record<string, readonly (number | string | null)[] | ((offsetMs: number) => number)>;
}

function refuse(reason: string): StandInReply {
  return { status: 400, body: { error: true, reason } };
}

function offsetMs(timeZone: string, instant: number): number {
  const wholeSeconds = instant - (instant % 1000);
  return Date.parse(`${new Date(wholeSeconds).toLocaleString("sv", { timeZone }).replace(" ", "T")}Z`) - wholeSeconds;
}

function weather({ now = Date.now, towns = TOWNS, values = {} }: OpenMeteoOptions): Handler {
  return ({ url: { pathname, searchParams } }) => {
    const query = Object.fromEntries(searchParams);
    const isArchive = pathname === "/v1/archive";
    if (!isArchive && pathname !== "/v1/forecast") return { status: 404 };
    const latitude = Number(query.latitude);
    if (!(Math.abs(latitude) <= 90 && Math.abs(Number(query.longitude)) <= 180))
      return refuse("Latitude must be in range");
    const nearby = towns.find((town) => Math.abs(town.latitude - latitude) < 0.5);
    const timezone = query.timezone === "auto" ? (nearby?.timezone ?? "Etc/GMT+9") : (query.timezone ?? "GMT");
    const offset = offsetMs(timezone, now());
    const local = now() + offset;

    const utcToday = now() - (now() % DAY_MS);
    const [earliest, latest] = isArchive
      ? [Date.parse("1940-01-01"), utcToday]
      : [utcToday - 93 * DAY_MS, utcToday + 15 * DAY_MS];
    let [start, days] = [local - (local % DAY_MS), Number(query.forecast_days ?? 7)];
    if (isArchive || query.start_date || query.end_date) {
      const end = Date.parse(query.end_date ?? "");
      start = Date.parse(query.start_date ?? "");
      days = (end - start) / DAY_MS + 1;
      if (query.forecast_days || query.forecast_hours)
        return refuse("Parameter 'forecast_days' is mutually exclusive with 'start_date'");
      if (!(start >= earliest && end <= latest && days > 0))
        return refuse("Parameter 'start_date' is out of allowed range");
    } else if (days > 16) return refuse("Forecast days is invalid. Allowed range 0 to 16. Given 16.");

    const labels = (first: number, count: number, step: number, length: number) =>
      Array.from({ length: count }, (_, row) => new Date(first + row * step).toISOString().slice(0, length));
    const blocks = {
      current: { known: isArchive ? {} : INSTANT, time: labels(local - (local % 900_000), 1, 0, 16) },
      hourly: {
        known: INSTANT,
        time: query.forecast_hours
          ? labels(local - (local % HOUR_MS), Number(query.forecast_hours), HOUR_MS, 16)
          : labels(start, days * 24, HOUR_MS, 16),
      },
      daily: { known: DAILY, time: labels(start, days, DAY_MS, 10) },
    };
    const body: Record<string, unknown> = {
      latitude,
      generationtime_ms: 0.1,
      utc_offset_seconds: offset / 1000,
      timezone,
    };
    for (const [name, { known, time }] of Object.entries(blocks)) {
      const variables = query[name]?.split(",") ?? [];
      const unknown = variables.find(
        (variable) => !(variable in known) || (isArchive && variable.includes("probability")),
      );
      if (unknown) return refuse(`Cannot initialize ForecastVariable from invalid String value ${unknown}`);
      if (variables.length === 0) continue;
      const columns = variables.map(
        (variable) =>
          [
            variable,
            time.map((label, row) => {
              const usual = inUnits(variable, known[variable as keyof typeof known], query);
              const given = values[variable];
              const value = typeof given === "function" ? given(offset) : given ? given[row] : usual;
              return typeof value === "string" && value.length === 5 ? `${label}T${value}` : (value ?? null);
            }),
          ] as const,
      );
      body[name] = Object.fromEntries(
        [["time", time] as const, ...columns].map(([key, column]) => [key, name === "current" ? column[0] : column]),
      );
      body[`${name}_units`] = Object.fromEntries(variables.map((variable) => [variable, unitOf(variable, query)]));
    }
    return { body };
  };
}

function unitOf(variable: string, query: Record<string, string>): string {
  if (variable.includes("temperature")) return query.temperature_unit === "fahrenheit" ? "°F" : "°C";
  if (variable.includes("wind_speed")) return query.wind_speed_unit === "mph" ? "mp/h" : "km/h";
  return /^precipitation(_sum)?$/.test(variable) ? (query.precipitation_unit ?? "mm") : "";
}

function inUnits(variable: string, metric: number | string, query: Record<string, string>): number | string {
  if (typeof metric === "string") return metric;
  const converted = { "°F": metric * 1.8 + 32, "mp/h": metric / 1.609344, inch: metric / 25.4 }[
    unitOf(variable, query)
  ];
  return Number((converted ?? metric).toFixed(1));
}

function placeSearch({ towns = TOWNS, isOldSearch }: OpenMeteoOptions): Handler {
  const fold = (text: string) =>
    text
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, "")
      .normalize("NFC")
      .toLowerCase()
      .trim();
  return ({ url: { pathname, searchParams } }) => {
    if (pathname !== "/v1/search") return { status: 404 };
    const { name: typed = "", count = "10", language = "en", countryCode } = Object.fromEntries(searchParams);
    if (!(Number(count) >= 1 && Number(count) <= 100)) return refuse("Parameter count must be between 1 and 100.");
    const [name = "", qualifier] = (isOldSearch ? [typed] : typed.split(",")).map(fold);

    const scored = towns.flatMap((town) => {
      const names = [town.name, town.alias, town.names?.[language], ...(town.postcodes ?? [])].flatMap((each) =>
        each ? [fold(each)] : [],
      );
      const isExact = name.length >= 2 && names.includes(name);
      const isPrefix = name.length >= 3 && names.some((each) => each.startsWith(name));
      return isExact || isPrefix
        ? [{ town, score: Number(isExact) * 1e6 + Math.min(town.population ?? 0, 400_000) }]
        : [];
    });
    const ranked = scored.sort((a, b) => b.score - a.score).map(({ town }) => town);
    const passes = (town: Town) =>
      (!countryCode || town.country_code === countryCode) &&
      (!qualifier ||
        [town.country, town.country_code, town.admin1, town.abbreviation].some(
          (each) => each && fold(each) === qualifier,
        ));
    const found = isOldSearch
      ? ranked.slice(0, Number(count)).filter(passes)
      : ranked.filter(passes).slice(0, Number(count));
    const results = found.map(({ alias: _alias, abbreviation: _abbreviation, names, ...town }) =>
      Object.fromEntries(
        Object.entries({ ...town, name: names?.[language] ?? town.name }).filter(([, value]) => value),
      ),
    );
    return { body: { ...(results.length > 0 && { results }), generationtime_ms: 0.2 } };
  };
}

/** The weather and the place search. `environment` points sangi at them. */
export async function startOpenMeteo(options: OpenMeteoOptions = {}) {
  const [forecasts, search] = await Promise.all([startStandIn(weather(options)), startStandIn(placeSearch(options))]);
  return {
    forecasts,
    search,
    environment: { SANGI_OPEN_METEO_URL: forecasts.origin, SANGI_GEOCODING_URL: search.origin },
    close: async () => void (await Promise.all([forecasts.close(), search.close()])),
  };
}
