// The built server against stand-ins for the outside services: what it asks of them, what a cached answer costs, how
// soon it reports a dead one, and whether its caches stay bounded.

import assert from "node:assert/strict";
import { SANGI } from "../test/support/built.ts";
import { type LineClient, startLineClient } from "../test/support/line-client.ts";
import { startOpenMeteo } from "../test/support/open-meteo.ts";
import { startRateServices } from "../test/support/rate-services.ts";
import type { Behaviour } from "../test/support/stand-in.ts";
import { cpuMs, inParallel, memoryMb } from "./support/measure.ts";
import { printTable } from "./support/table.ts";

const CONCURRENT_CALLS = 100;
const CACHED_CALLS = 1000;
const DISTINCT_PLACES = 1500;
const EURO_RATES = { USD: 1.1627, JPY: 179.18, GBP: 0.85867, KRW: 1729.08, CHF: 0.9403 };

const rates = await startRateServices({ [new Date().toISOString().slice(0, 10)]: EURO_RATES });
const weather = await startOpenMeteo();
const standIns = [rates.frankfurter, rates.ecb, weather.search, weather.forecasts];

type Job = (client: LineClient, index: number) => Promise<void>;

const convert: Job = async (client, index) => {
  const [from_currency, rate] = Object.entries(EURO_RATES)[index % 5] as [string, number];
  const amount = 1000 + index * 7.31;
  const { structuredContent } = await client.call("convert_currency", { amount, from_currency, to_currency: "EUR" });
  assert(Math.abs(structuredContent.result - amount / rate) < 0.00501);
};

function weatherIn(location: string, more = {}): Job {
  return async (client) =>
    assert.equal((await client.call("get_weather", { location, ...more })).structuredContent.temperature, 12.5);
}

const JOBS: Record<string, Job> = {
  "convert_currency, five pairs": convert,
  "get_weather, Portland ME": weatherIn("Portland ME"),
  "get_weather, 札幌": weatherIn("札幌"),
  "get_weather, 〒100-0001": weatherIn("〒100-0001"),
  "get_weather, 16 days and 48 hours": weatherIn("Boston, MA", { days: 16, hours: 48 }),
};

async function withServer<Result>(use: (client: LineClient) => Promise<Result>): Promise<Result> {
  for (const { requests } of standIns) requests.length = 0;
  const client = startLineClient([SANGI, "serve"], { ...rates.environment, ...weather.environment });
  await client.initialize();
  return use(client).finally(client.stop);
}

async function cpuOf(client: LineClient, work: () => Promise<unknown>): Promise<number> {
  const before = cpuMs(client.pid);
  await work();
  return cpuMs(client.pid) - before;
}

async function measureCache(): Promise<void> {
  const rows = [];
  for (const [name, job] of Object.entries(JOBS)) {
    const firstMs = await withServer((client) => cpuOf(client, () => job(client, 0)));
    const [requests, cachedMs] = await withServer(async (client) => {
      await inParallel(CONCURRENT_CALLS, CONCURRENT_CALLS, (index) => job(client, index));
      const requests = standIns.reduce((count, standIn) => count + standIn.requests.length, 0);
      const oneByOne = (): Promise<void> => inParallel(CACHED_CALLS, 1, (index) => job(client, index));
      await oneByOne();
      return [requests, (await cpuOf(client, oneByOne)) / CACHED_CALLS] as const;
    });
    rows.push([name, requests, firstMs, cachedMs]);
  }
  printTable(
    "Calls over stdio",
    ["Call", `Requests for ${CONCURRENT_CALLS} at once`, "First call, CPU ms", "Cached call, CPU ms"],
    rows,
  );
}

async function measureFaults(): Promise<void> {
  const money = ["convert_currency", { amount: 1, from_currency: "USD", to_currency: "JPY" }] as const;
  const outage = { status: 503 };
  const cases: [string, readonly [string, object], typeof standIns, Behaviour, isError: boolean][] = [
    ["Frankfurter answers 503", money, [rates.frankfurter], outage, false],
    ["Frankfurter hangs", money, [rates.frankfurter], "hang", false],
    ["Both rate sources answer 503", money, standIns, outage, true],
    ["Both rate sources hang", money, standIns, "hang", true],
    ["Open-Meteo hangs", ["get_weather", { location: "Boston" }], [weather.forecasts], "hang", true],
  ];
  const rows = [];
  for (const [name, [tool, input], failing, behaviour, isError] of cases) {
    for (const standIn of standIns) standIn.fault = failing.includes(standIn) ? () => behaviour : undefined;
    rows.push(
      await withServer(async (client) => {
        const started = performance.now();
        const result = await client.call(tool, input);
        assert.match(result.content[0].text, isError ? /^Error \(service_/ : /European Central Bank/);
        return [name, isError ? "an error that names it" : "the ECB's rate", (performance.now() - started) / 1000];
      }),
    );
  }
  for (const standIn of standIns) standIn.fault = undefined;
  printTable("A dead service", ["Fault", "Answer", "After, s"], rows);
}

async function measureMemory(): Promise<void> {
  const rows = await withServer(async (client) => {
    const rows = [];
    for (let round = 1; round <= 3; round++) {
      await inParallel(DISTINCT_PLACES, 4, (index) =>
        weatherIn(`${round}.5, ${index / 100}`, { days: 7 })(client, index),
      );
      rows.push([round * DISTINCT_PLACES, memoryMb(client.pid, "now")]);
    }
    return rows;
  });
  printTable("Memory, with room for 1,000 replies", ["Different places asked for", "Resident MB"], rows);
}

await measureCache();
await measureFaults();
await measureMemory();
await Promise.all([rates.close(), weather.close()]);
