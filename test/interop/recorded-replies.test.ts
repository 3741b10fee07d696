// Every recorded reply of the services that sangi uses, through the code that reads it.

import { existsSync, readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { toNumber } from "../../src/math/number/index.ts";
import { ratesOf, readEcb } from "../../src/toolsets/currency/ecb.ts";
import { readFrankfurter } from "../../src/toolsets/currency/frankfurter.ts";
import { readForecast } from "../../src/toolsets/weather/forecast.ts";
import { readPlaces } from "../../src/toolsets/weather/places/geocoder.ts";
import { startInProcess } from "../support/in-process.ts";
import { startOpenMeteo } from "../support/open-meteo.ts";

const SAMPLES = new URL("../../../shared/samples/", import.meta.url);
const DAY_MS = 86_400_000;

const read = (file: string) => readFileSync(new URL(file, SAMPLES), "utf8");
const isPresent = existsSync(SAMPLES);
const index: { file: string; request: string | null }[] = isPresent ? JSON.parse(read("index.json")) : [];
if (!isPresent) console.warn("Skipped: the recorded replies in ../shared/samples are absent.");

type Check = (body: string, request: URL) => void | Promise<void>;

/** The first pattern that a file's name matches says how it is checked. */
const CHECKS: [RegExp, Check][] = [
  [/^frankfurter\/v2-rates-/, checkFrankfurter],
  [/^ecb\/eurofxref-/, checkEcb],
  [/^open-meteo\/geocode-/, checkPlaces],
  [/^open-meteo\/error-/, checkError],
  // Answers to requests that sangi never makes, which must not pass for answers to its own.
  [/^open-meteo\/(?:air-quality|forecast-two-models|forecast-unixtime)/, refusedBy(readForecast)],
  [/^frankfurter\//, refusedBy(readFrankfurter)],
  [/^ecb\//, refusedBy(readEcb)],
  [/^open-meteo\/(?:forecast|archive)-/, checkForecast],
];

function refusedBy(reader: (body: string, request: URL) => unknown): Check {
  return (body, request) => expect(() => reader(body, request)).toThrow();
}

function checkFrankfurter(body: string, request: URL) {
  const rates = readFrankfurter(body, request);
  for (const { quote, rate, date } of JSON.parse(body)) {
    const found = rates?.quote(quote);
    expect(found && [toNumber(found.rate), found.day * DAY_MS]).toEqual([rate, Date.parse(date)]);
  }
}

function checkEcb(body: string) {
  const days = new Map(readEcb(body).map((published) => [published.day * DAY_MS, ratesOf(published)]));
  let date = "";
  for (const tag of body.split("<Cube ").slice(1)) {
    const [attribute, value = "", , rate] = tag.split(/["']/);
    if (attribute === "time=") date = value;
    const found = days.get(Date.parse(date))?.quote(value);
    expect(found && toNumber(found.rate)).toBe(attribute === "time=" ? undefined : Number(rate));
  }
  expect(days.size).toBe(body.split("time=").length - 1);
}

function checkPlaces(body: string) {
  const { results = [] } = JSON.parse(body);
  expect(readPlaces(body)).toMatchObject(
    results.map(({ name, latitude, longitude, timezone, country_code }: Record<string, unknown>) => ({
      name,
      latitude,
      longitude,
      timezone,
      country: country_code,
    })),
  );
}

function checkForecast(body: string, request: URL) {
  const { current, daily, hourly } = JSON.parse(body);
  // The requests are not all recorded, and some that are ask for other blocks.
  const isFahrenheit = body.includes("°F");
  const { present, days, hours } = readForecast(
    body,
    new URL(isFahrenheit ? "?temperature_unit=fahrenheit" : "?", request),
  );
  expect([present?.time.slice(0, 16), present?.temperature]).toEqual([current?.time, current?.temperature_2m]);
  expect(days.map(({ date, temperature_max, sunrise }) => [date, temperature_max, sunrise])).toEqual(
    daily?.time.map((date: string, row: number) => [
      date,
      daily.temperature_2m_max?.[row] ?? null,
      daily.sunrise?.[row].slice(11) ?? null,
    ]) ?? [],
  );
  expect(hours.map(({ time }) => time.slice(0, 16))).toEqual(hourly?.time ?? []);
  expect(hours.map(({ temperature }) => temperature)).toEqual(hourly?.temperature_2m ?? []);
}

async function startWeather() {
  const services = await startOpenMeteo();
  onTestFinished(services.close);
  const runtime = await startInProcess({ toolsets: "weather" }, services.environment);
  return { ...services, ask: (location: string) => runtime.call("get_weather", { location }) };
}

async function checkError(body: string) {
  const { forecasts, ask } = await startWeather();
  forecasts.fault = () => ({ status: 400, body });
  expect(await ask("0, 0")).toMatchObject({ message: expect.stringContaining(JSON.parse(body).reason) });
}

describe.skipIf(!isPresent)("recorded replies", () => {
  test.each(index.filter(({ file }) => !file.startsWith("exchangerate-api/")))("$file", async ({ file, request }) => {
    const check = CHECKS.find(([pattern]) => pattern.test(file))?.[1];
    if (!check) throw new Error(`No check is assigned to ${file}.`);
    await check(read(file), new URL(request ?? "http://127.0.0.1/"));
  });

  test.each([
    ["london", "London, UK", "London, England, United Kingdom"],
    ["london", "london ky", "London, Kentucky, United States"],
    ["new-york", "New York, NY", "New York, United States"],
    ["hollywood-20", "Hollywood", "Hollywood, California, United States"],
    ["hollywood-20", "Hollywood, FL", "Hollywood, Florida, United States"],
    ["anchorage", "Anchorage", "Anchorage, Alaska, United States"],
    ["prefix-new", "New", "New, Kentucky, United States"],
  ])("in geocode-%s, %s is %s", async (sample, typed, location) => {
    const { search, ask } = await startWeather();
    const body = read(`open-meteo/geocode-${sample}.json`);
    search.fault = () => ({ body });
    expect(await ask(typed)).toMatchObject({ data: { location } });
  });
});
