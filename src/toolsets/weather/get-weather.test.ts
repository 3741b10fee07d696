import { describe, expect, onTestFinished, test } from "vitest";
import { startInProcess } from "../../../test/support/in-process.ts";
import { type OpenMeteoOptions, startOpenMeteo } from "../../../test/support/open-meteo.ts";
import type { Behaviour } from "../../../test/support/stand-in.ts";
import { readConfig } from "../../config.ts";
import { endpointUrl } from "./open-meteo.ts";
import type { WeatherReport } from "./report.ts";

async function start(time = "2027-01-02T20:00Z", values: OpenMeteoOptions["values"] = {}, environment = {}) {
  const clock = { now: Date.parse(time) };
  const now = () => clock.now;
  const services = await startOpenMeteo({ now, values });
  onTestFinished(services.close);
  const logged: unknown[] = [];
  const runtime = await startInProcess(
    { toolsets: "weather" },
    { ...services.environment, ...environment },
    { now, log: (...line) => logged.push(line) },
  );
  const call = (input: object) => runtime.call("get_weather", { location: "Boston, MA", ...input });
  async function ask(input: object = {}) {
    const outcome = await call(input);
    if (!outcome.ok) throw new Error(outcome.message);
    return { ...(outcome.data as WeatherReport), text: outcome.text };
  }
  const lastUrl = () => services.forecasts.requests.at(-1)?.url;
  return { ...services, clock, logged, call, ask, lastUrl };
}

describe("the report", () => {
  test("has the present, the days, the hours, the rivals and the credit, in its text as in its data", async () => {
    const report = await (await start()).ask({ days: 2, hours: 2 });
    expect(report).toMatchObject({
      temperature: 12.5,
      unit: "celsius",
      conditions: "partly cloudy",
      humidity: 64,
      wind_speed: 14.4,
    });
    expect(report.text.split("\n")).toEqual([
      "Boston, Massachusetts, United States (times in America/New_York)",
      "At 2027-01-02 15:00: partly cloudy, 12.5 °C, feels like 10.1 °C, humidity 64 %, wind 14.4 km/h from NW",
      ...["Saturday 2027-01-02", "Sunday 2027-01-03"].map(
        (day) =>
          `${day}: light rain, high 15 °C, low 5 °C, mean 10 °C, precipitation 2.5 mm (80 % chance), wind up to 20 km/h, sunrise 06:50, sunset 17:10`,
      ),
      "By the hour, with the precipitation of the hour before:",
      "2027-01-02 15:00: partly cloudy, 12.5 °C, precipitation 0.2 mm (30 % chance), wind 14.4 km/h",
      "2027-01-02 16:00: partly cloudy, 12.5 °C, precipitation 0.2 mm (30 % chance), wind 14.4 km/h",
      "Other places of that name: Boston, England, United Kingdom",
      "Weather data by Open-Meteo.com (https://open-meteo.com/), places by GeoNames, CC BY 4.0",
    ]);
  });

  test("in Fahrenheit has miles and inches", async () => {
    const report = await (await start()).ask({ unit: "Fahrenheit" });
    expect(report).toMatchObject({
      temperature: 54.5,
      unit: "fahrenheit",
      wind_speed: 8.9,
      wind_speed_unit: "mph",
      precipitation_unit: "inch",
    });
  });

  test("at its longest is not shortened", async () => {
    const report = await (await start()).ask({ days: 16, hours: 48 });
    expect([report.days.length, report.hours?.length]).toEqual([16, 48]);
    expect(report.text).toMatch(/CC BY 4\.0$/);
  });

  test("calls a clear night clear", async () => {
    const report = await (await start("2027-01-02T05:00Z", { weather_code: [0], is_day: [0] })).ask();
    expect(report.conditions).toBe("clear");
    expect(report.text).not.toMatch(/sunny/i);
  });

  test("keeps a null apart from a zero", async () => {
    const values = {
      weather_code: [61, null],
      precipitation_probability_max: [80, null],
      precipitation_sum: [0, null],
      temperature_2m: [null],
    };
    const report = await (await start(undefined, values)).ask({ days: 2 });
    expect(report.temperature).toBeNull();
    expect(report.days).toMatchObject([
      { conditions: "light rain", precipitation: 0, precipitation_probability: 80 },
      { conditions: null, precipitation: null, precipitation_probability: null },
    ]);
    expect(report.text).toContain("temperature unknown");
    expect(report.text).toMatch(/2027-01-03: conditions unknown, .* precipitation unknown, wind/);
  });

  test("gives no sunrise in the polar night or the midnight sun", async () => {
    const values = { sunrise: ["00:00", "00:00"], sunset: ["00:00", "2027-01-04T00:00"] };
    expect((await (await start(undefined, values)).ask({ days: 2 })).days).toMatchObject([
      { sunrise: null, sunset: null, daylight: "polar night" },
      { sunrise: null, sunset: null, daylight: "midnight sun" },
    ]);
  });
});

describe("days", () => {
  test("are the place's own", async () => {
    const { ask, lastUrl } = await start("2027-01-02T20:00Z");
    expect((await ask({ location: "Auckland" })).days).toMatchObject([{ date: "2027-01-03", weekday: "Sunday" }]);
    expect(lastUrl()?.searchParams.get("timezone")).toBe("Pacific/Auckland");
  });

  test.each([
    ["Auckland", "tomorrow", "2027-01-04"],
    ["-36.85, 174.76", "明日", "2027-01-04"],
    ["Auckland", "2027-01-03", "2027-01-03T09:00:00+13:00"],
    ["Auckland", "2027-01-02", "2027-01-02"],
    ["Boston", "Yesterday", "2027-01-01"],
    ["Boston", "令和9年1月17日", "2027-01-17"],
  ])("in %s, %s is %s", async (location, date, time) => {
    expect(await (await start("2027-01-02T20:00Z")).ask({ location, date })).toMatchObject({
      time,
      days: [{ date: time.slice(0, 10) }],
    });
  });

  test("stay distinct across a clock change, and times follow the wall clock", async () => {
    const { ask } = await start("2027-10-29T10:00Z", { sunrise: ["08:40", "08:41", "08:43", "08:44", "08:45"] });
    const { days } = await ask({ location: "Madrid", days: 5 });
    expect(days.map(({ date, weekday, sunrise }) => `${weekday} ${date} ${sunrise}`)).toEqual([
      "Friday 2027-10-29 08:40",
      "Saturday 2027-10-30 08:41",
      "Sunday 2027-10-31 07:43",
      "Monday 2027-11-01 07:44",
      "Tuesday 2027-11-02 07:45",
    ]);
    const hoursOf = async (date: string) =>
      (await ask({ location: "Madrid", date, hours: 4 })).hours?.map(({ time }) => time.slice(8));
    expect(await hoursOf("2027-10-31")).toEqual([
      "31T00:00:00+02:00",
      "31T01:00:00+02:00",
      "31T02:00:00+02:00",
      "31T02:00:00+01:00",
    ]);
    expect((await hoursOf("2027-11-01"))?.[0]).toBe("01T00:00:00+01:00");
  });

  test.each([
    ["2027-10-29T10:00Z", { days: 4 }, [2, 2, 1, 1]],
    ["2027-03-26T10:00Z", { days: 4 }, [1, 1, 2, 2]],
    ["2027-01-02T10:00Z", { date: "2026-07-01", days: 2 }, [2, 2]],
  ])("at %s, %j are each summed from their own midnight", async (time, input, hoursAhead) => {
    // The stand-in's high tells at which offset it cut the days.
    const { ask } = await start(time, { temperature_2m_max: (offsetMs) => offsetMs / 3_600_000 });
    const { days, timezone, warning } = await ask({ location: "Madrid", ...input });
    expect([days.map((day) => day.temperature_max), timezone, warning]).toEqual([
      hoursAhead,
      "Europe/Madrid",
      undefined,
    ]);
  });

  test("beyond a clock change are still given, and marked, if asking again fails", async () => {
    const { ask, forecasts } = await start("2027-10-29T10:00Z");
    forecasts.fault = ({ url }) => (url.searchParams.get("timezone") === "Europe/Madrid" ? undefined : { status: 429 });
    expect(await ask({ location: "Madrid", days: 4 })).toMatchObject({
      days: { length: 4 },
      warning: expect.stringContaining("an hour off"),
    });
  });

  test.each([
    ["2026-07-01", "2026-07-01T00:00:00+02:00", "2026-07-02T23:00:00+02:00"],
    ["2026-03-29", "2026-03-29T00:00:00+01:00", "2026-03-31T00:00:00+02:00"],
    ["2026-10-25", "2026-10-25T00:00:00+02:00", "2026-10-26T22:00:00+01:00"],
  ])("48 hours from %s start at its midnight, and add no days", async (date, first, last) => {
    const { days, hours = [] } = await (await start()).ask({ location: "Madrid", date, hours: 48 });
    expect([days.length, hours.length, hours[0]?.time, hours.at(-1)?.time]).toEqual([1, 48, first, last]);
  });

  test.each([
    ["2026-12-20", "/v1/forecast"],
    ["2026-09-01", "/v1/archive"],
    ["1940-01-01", "/v1/archive"],
  ])("from %s come from %s, with nothing of the present", async (date, path) => {
    const { ask, lastUrl } = await start();
    const report = await ask({ date, days: 16, hours: 1 });
    expect(report).toMatchObject({ time: date, temperature: 10, conditions: "light rain", humidity: null });
    expect([lastUrl()?.pathname, report.days.length]).toEqual([path, 16]);
  });

  test.each([
    [{ date: "2027-01-18" }, "The forecast ends on 2027-01-17"],
    [{ date: "2027-01-16", days: 3 }, "Set days to 2 or fewer"],
    [{ date: "1939-12-31" }, "begin on 1940-01-01"],
    [{ date: "2027-02-30" }, "does not exist"],
    [{ date: "3/4/2026" }, "2026-03-04 or 2026-04-03"],
    [{ days: 17 }, "16"],
  ])("%j is refused", async (input, words) => {
    const { call, forecasts } = await start();
    expect(await call(input)).toMatchObject({ ok: false, message: expect.stringContaining(words) });
    expect(forecasts.requests).toEqual([]);
  });

  test("follow the longitude where the service cannot find the zone", async () => {
    const { ask, forecasts } = await start();
    forecasts.fault = ({ url }) =>
      url.searchParams.get("timezone") === "auto"
        ? { status: 400, body: { error: true, reason: "Invalid timezone" } }
        : undefined;
    expect(await ask({ location: "10, 150" })).toMatchObject({
      timezone: "Etc/GMT-10",
      days: [{ date: "2027-01-03" }],
    });
  });
});

describe("the service", () => {
  const clock = { timezone: "GMT", utc_offset_seconds: 0 };
  const current = { time: "2027-01-02T20:00", temperature_2m: 1 };
  const daily = { time: ["2027-01-02"], weather_code: [1] };

  test("is asked once for many calls, and again at the next quarter of an hour", async () => {
    const { ask, forecasts, search, clock } = await start("2027-01-02T20:14Z");
    await Promise.all(Array.from({ length: 20 }, () => ask()));
    clock.now += 60_000;
    await ask();
    expect([search.requests.length, forecasts.requests.length]).toEqual([1, 2]);
  });

  test.each<[string, Behaviour, string]>([
    [
      "an outage",
      { status: 503, body: { error: true, reason: "The service is overloaded" } },
      'unavailable (HTTP 503). It says: "The service is overloaded"',
    ],
    [
      "a quota",
      { status: 429, body: { error: true, reason: "Daily API request limit exceeded." } },
      "Daily API request limit",
    ],
    ["a web page", { body: "<html>Sign in</html>" }, "a web page"],
    ["a broken stream", { body: '{"latitude":1,Unexpected error while streaming data: x' }, "not as documented"],
    ["an empty list", { body: [] }, "not as documented"],
    ["no present", { body: { ...clock, daily } }, "not as documented"],
    [
      "text for a number",
      { body: { ...clock, daily, current: { ...current, temperature_2m: "1" } } },
      "not as documented",
    ],
    ["renamed columns", { body: { ...clock, current, daily: { time: daily.time, code: [1] } } }, "not as documented"],
    [
      "a short column",
      { body: { ...clock, current, daily: { ...daily, temperature_2m_max: [] } } },
      "not as documented",
    ],
    [
      "another unit",
      { body: { ...clock, current, daily, current_units: { temperature_2m: "°F" } } },
      "not as documented",
    ],
  ])("fails with %s, and then recovers", async (_name, behaviour, words) => {
    const { call, forecasts } = await start();
    forecasts.fault = () => behaviour;
    expect(await call({})).toMatchObject({ ok: false, message: expect.stringContaining(words) });
    forecasts.fault = () => ({ body: { ...clock, current, daily } });
    expect(await call({})).toMatchObject({ data: { temperature: 1, humidity: null } });
  });

  test.each([{ places: [{ name: "Boston" }] }, { results: [{ name: "Boston", lat: 1, lon: 2 }] }])(
    "for places sends %j, which is no proof that there are none",
    async (body) => {
      const { call, search } = await start();
      search.fault = () => ({ body });
      expect(await call({})).toMatchObject({ code: "service_bad_reply" });
    },
  );

  test("hangs, and is named before the call's own limit", async () => {
    const { call, forecasts } = await start();
    forecasts.fault = () => "hang";
    expect(await call({})).toMatchObject({
      code: "service_timeout",
      message: "Open-Meteo did not answer in time. Try again later.",
    });
  });
});

describe("a key", () => {
  test.each([
    ["forecast", "api.open-meteo.com/v1/forecast"],
    ["archive", "archive-api.open-meteo.com/v1/archive"],
    ["geocoding", "geocoding-api.open-meteo.com/v1/search"],
  ] as const)("selects the paid host for %s", (endpoint, address) => {
    const urlWith = (environment: Record<string, string>) =>
      endpointUrl(readConfig({}, environment).settings, endpoint, {}).href;
    expect(urlWith({})).toBe(`https://${address}`);
    expect(urlWith({ WEATHER_API_KEY: "k" })).toBe(`https://customer-${address}?apikey=k`);
  });

  test("reaches the service, and neither an error nor the log", async () => {
    const { call, forecasts, lastUrl, logged } = await start(undefined, {}, { WEATHER_API_KEY: "SECRET+1" });
    forecasts.fault = ({ url }) => ({
      status: 400,
      body: { error: true, reason: `The API key SECRET+1 is invalid: ${url.search.slice(-20)}` },
    });
    const outcome = await call({});
    expect(lastUrl()?.searchParams.get("apikey")).toBe("SECRET+1");
    expect(outcome).toMatchObject({ message: expect.stringContaining("Check WEATHER_API_KEY") });
    expect(JSON.stringify([outcome, logged])).not.toContain("SECRET");
  });
});
