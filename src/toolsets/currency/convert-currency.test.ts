import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { startInProcess } from "../../../test/support/in-process.ts";
import { type RateHistory, startRateServices } from "../../../test/support/rate-services.ts";
import type { Behaviour } from "../../../test/support/stand-in.ts";
import type { AppParts } from "../../app.ts";

const HOUR_MS = 3_600_000;
const ECB: RateHistory = {
  "2022-12-30": { USD: 1.0666, HRK: 7.5365 },
  "2025-04-16": { USD: 1.1355, JPY: 162.09 },
  "2025-04-17": { USD: 1.136, JPY: 161.98 },
  "2025-04-22": { USD: 1.1476, JPY: 161.05 },
  "2026-12-18": { USD: 1.2, JPY: 181 },
  "2027-01-05": { USD: 1.15, JPY: 180, KRW: 1729.08, HUF: 391.25 },
};
const BLENDED: RateHistory = {
  ...ECB,
  "2027-01-04": { TWD: 36.8, ANG: 2.0585 },
  "2027-01-05": { ...ECB["2027-01-05"], KRW: 1729.08, KWD: 0.35305, XAU: 0.000287 },
};

async function start(parts: AppParts = {}) {
  const clock = { now: Date.parse("2027-01-05T16:00Z") };
  const now = () => clock.now;
  const services = await startRateServices(BLENDED, now, ECB);
  onTestFinished(services.close);
  const replica = async () => {
    const runtime = await startInProcess({ toolsets: "currency" }, services.environment, { now, ...parts });
    /** The answer's data and text, or the failure. */
    return async (
      amount: number | string,
      from_currency: string,
      to_currency: string,
      date?: string,
    ): Promise<Record<string, unknown>> => {
      const outcome = await runtime.call("convert_currency", { amount, from_currency, to_currency, date });
      return outcome.ok ? { ...outcome.data, text: outcome.text } : { ...outcome };
    };
  };
  return { ...services, clock, replica, convert: await replica() };
}

describe("an amount", () => {
  // Checked with Python's fractions.
  test.each<[number | string, string, string, number | string]>([
    [10_000_000, "KRW", "USD", 6650.94],
    [100, "USD", "JPY", 15652],
    [100, "USD", "KWD", 30.7],
    [1.01, "EUR", "HUF", 395.16],
    [0.9, "EUR", "USD", 1.04],
    [-0.9, "EUR", "USD", -1.04],
    [-0.001, "EUR", "USD", 0],
    ["1,234.50", "EUR", "JPY", 222210],
    ["１２３４", "EUR", "JPY", 222120],
    ["3万6000", "JPY", "EUR", 200],
    ["1.8億", "JPY", "EUR", 1_000_000],
    ["1e3", "EUR", "USD", 1150],
    ["12345678901234567890.1", "EUR", "USD", "14197530736419753073.62"],
    [1, "XAU", "EUR", 3484.32],
  ])("of %s %s is, in %s, %s", async (amount, from, to, result) => {
    expect(await (await start()).convert(amount, from, to)).toMatchObject({ result });
  });

  test("is within half a cent of the exact quotient", async () => {
    const { convert } = await start();
    const property = fc.asyncProperty(fc.bigInt({ min: 0n, max: 10n ** 30n }), async (won) => {
      const cents = BigInt(
        String((await convert(String(won), "KRW", "USD")).text).replace(/^.*= (\d+)\.(\d\d) USD.*/s, "$1$2"),
      );
      const error = cents * 172_908n - won * 11_500n;
      expect(error > -86_454n && error <= 86_454n).toBe(true);
    });
    await fc.assert(property, { seed: 6 });
  });

  test.each(["1,5", "1.234,56", "0,123", "$5", "10²", "", ".", "1e999", "9".repeat(61)])(
    "of %j is refused",
    async (amount) => {
      expect(await (await start()).convert(amount, "EUR", "USD")).toMatchObject({ code: "invalid_amount" });
    },
  );

  test("comes with its rate, the rate's date and its source", async () => {
    expect(await (await start()).convert(23, "USD", "KWD")).toEqual({
      ...{ amount: 23, from_currency: "USD", to_currency: "KWD", result: 7.061, rate: 0.307, rate_date: "2027-01-05" },
      source: "Frankfurter (cross rate through EUR)",
      text: "23 USD = 7.061 KWD\n1 USD = 0.307 KWD, the reference rate of 2027-01-05. Source: Frankfurter (cross rate through EUR).",
    });
  });

  test("in its own currency needs no request", async () => {
    const { convert, frankfurter, ecb } = await start();
    expect(await convert(250, "chf", "CHF")).toMatchObject({ result: 250, rate: 1, text: "250 CHF = 250.00 CHF" });
    expect([...frankfurter.requests, ...ecb.requests]).toEqual([]);
  });
});

describe("a currency", () => {
  test.each([
    ["JPY", " jpy |ＪＰＹ|yen|Japanese Yen|円|日本円|JP¥"],
    ["EUR", "€|euro|Euros|ユーロ|ﾕｰﾛ"],
    ["USD", "US$|U.S. dollars|米ドル|USドル"],
    ["GBP", "£|sterling|British pounds|英ポンド"],
    ["CNY", "yuan|RMB|人民元"],
    ["KRW", "won|₩|ウォン|韓国ウォン"],
    ["THB", "baht|฿|バーツ|タイバーツ"],
    ["PLN", "zloty|zł"],
    ["CHF", "Swiss francs|スイスフラン"],
    ["AUD", "A$|豪ドル|オーストラリアドル"],
  ])("%s may be written %s", async (code, names) => {
    const { convert } = await start();
    for (const name of names.split("|"))
      expect(await convert(1, name, code), name).toMatchObject({ from_currency: code });
  });

  test.each([
    ["$", "ambiguous_currency", "USD (US Dollar), AUD"],
    ["dollars", "ambiguous_currency", "USD (US Dollar)"],
    ["￥", "ambiguous_currency", "JPY (Japanese Yen), CNY"],
    ["peso", "ambiguous_currency", "MXN"],
    ["ルピー", "ambiguous_currency", "INR"],
    ["C$", "ambiguous_currency", "CAD"],
    ["kr", "ambiguous_currency", "SEK"],
    ["JPN", "unknown_currency", "such as JPY"],
    ["BTC", "unknown_currency", "cryptocurrencies have none. Write an ISO 4217 code, such as USD or JPY"],
    ["USD&base=JPY", "unknown_currency", "ISO 4217"],
    ["HRK", "retired_currency", "HRK has been replaced by EUR"],
    ["VND", "no_rate", "Frankfurter has no rate for VND."],
    ["JYP", "unknown_currency", "such as JPY"],
  ])("%s is refused", async (name, code, words) => {
    expect(await (await start()).convert(1, name, "EUR")).toMatchObject({
      code,
      message: expect.stringContaining(words),
    });
  });

  test("that is retired converts while it has a rate", async () => {
    const { convert } = await start();
    expect(await convert(100, "EUR", "HRK", "2022-12-30")).toMatchObject({
      result: 753.65,
      warning: "HRK has been replaced by EUR.",
    });
  });
});

describe("the date", () => {
  test.each(["frankfurter", "ecb"] as const)(
    "of Easter Sunday takes Thursday's rate from %s, and says why",
    async (source) => {
      const { convert, frankfurter } = await start();
      if (source === "ecb") frankfurter.fault = () => ({ status: 404 });
      const warning =
        "No rate was published for 2025-04-20, which is on a weekend. This is the last one before it, of 2025-04-17.";
      expect(await convert(100, "EUR", "JPY", "2025-04-20")).toMatchObject({
        result: 16198,
        rate_date: "2025-04-17",
        warning,
        text: expect.stringContaining(warning),
      });
    },
  );

  test("of a cross rate is the older of the two", async () => {
    expect(await (await start()).convert(1, "USD", "TWD")).toMatchObject({ result: 32, rate_date: "2027-01-04" });
  });

  test.each([
    ["2027/1/5", { rate_date: "2027-01-05" }],
    ["令和7年4月16日", { rate_date: "2025-04-16" }],
    ["Today", { rate_date: "2027-01-05" }],
    // It is already the 6th in Japan.
    ["2027-01-06", { rate_date: "2027-01-05", warning: expect.stringContaining("for 2027-01-06") }],
    ["2027-01-07", { code: "future_date" }],
    ["tomorrow", { code: "future_date" }],
    ["2026-02-30", { code: "invalid_date" }],
    ["1950-01-01", { code: "no_rate" }],
    // The last rate before it is more than a year old.
    ["2026-11-01", { code: "no_rate" }],
  ])("%s gives %j", async (date, expected) => {
    expect(await (await start()).convert(1, "EUR", "USD", date)).toMatchObject(expected);
  });

  test("of a latest rate that is old is marked", async () => {
    const { convert, clock } = await start();
    clock.now += 30 * 24 * HOUR_MS;
    expect(await convert(1, "EUR", "USD")).toMatchObject({
      rate_date: "2027-01-05",
      warning: expect.stringContaining("stale"),
    });
  });
});

describe("the sources", () => {
  const row = { date: "2027-01-05", base: "EUR", quote: "USD", rate: 9 };

  test.each<[string, Behaviour]>([
    ["an outage", { status: 503, body: "<html>Cloudflare</html>" }],
    ["silence", "hang"],
    ["a 429", { status: 429, headers: { "retry-after": "600" } }],
    ["a web page", { body: "<html></html>" }],
    ["an empty list", { body: [] }],
    ["a list without the currency", { body: [{ ...row, quote: "GBP" }] }],
    ["another shape", { body: { base: "EUR", rates: { USD: 9 } } }],
    ["another base", { body: [{ ...row, base: "GBP" }] }],
    ["a null rate", { body: [{ ...row, rate: null }] }],
    ["a zero rate", { body: [{ ...row, rate: 0 }] }],
  ])("fall back to the ECB after %s", async (_name, behaviour) => {
    const { convert, frankfurter } = await start();
    frankfurter.fault = () => behaviour;
    expect(await convert(100, "EUR", "USD")).toMatchObject({ result: 115, source: "European Central Bank" });
  });

  test("do not take a later day's rate for the one that was asked, and fetch the smallest file that will do", async () => {
    const { convert, frankfurter, ecb } = await start();
    frankfurter.fault = () => ({ body: [row] });
    expect(await convert(1, "EUR", "USD", "2026-12-20")).toMatchObject({ result: 1.2, rate_date: "2026-12-18" });
    expect(ecb.requests.map(({ url }) => url.pathname)).toEqual(["/stats/eurofxref/eurofxref-hist-90d.xml"]);
  });

  test("follow a redirect", async () => {
    const { convert, frankfurter } = await start();
    frankfurter.fault = ({ url }) =>
      url.pathname === "/moved" ? { body: [row] } : { status: 301, headers: { location: "/moved" } };
    expect(await convert(1, "EUR", "USD")).toMatchObject({ result: 9, source: "Frankfurter" });
  });

  test("are both named when both fail, and an old rate in the cache is not used", async () => {
    const { convert, frankfurter, ecb, clock } = await start();
    await convert(1, "EUR", "USD");
    clock.now += 72 * HOUR_MS;
    frankfurter.fault = () => ({ status: 503 });
    ecb.fault = () => ({ body: "<gesmes:Envelope><Cube><Cube time='2027-01-08'><Cube currency='USD' rate='1.1" });
    expect(await convert(1, "EUR", "USD")).toMatchObject({
      code: "service_unavailable",
      message: expect.stringMatching(
        /Frankfurter is unavailable \(HTTP 503\)\. The European Central Bank sent a reply that is not/,
      ),
    });
  });

  test("both hang, and are named before the call's own limit", async () => {
    const { convert, frankfurter, ecb } = await start();
    frankfurter.fault = () => "hang";
    ecb.fault = () => "hang";
    expect(await convert(1, "EUR", "USD")).toMatchObject({ code: "service_timeout" });
  });

  test("get one request for every pair and replica, until midnight", async () => {
    const stored = new Map<string, string>();
    const sharedCache = {
      get: async (key: string) => stored.get(key),
      set: async (key: string, value: string) => void stored.set(key, value),
    };
    const { convert, replica, frankfurter, clock } = await start({ sharedCache });
    await Promise.all(Array.from({ length: 100 }, (_, index) => convert(index, "USD", index % 2 ? "JPY" : "KRW")));
    clock.now += 8 * HOUR_MS - 1;
    expect(await (await replica())(100, "EUR", "USD")).toMatchObject({ result: 115 });
    expect(frankfurter.requests).toHaveLength(1);
    clock.now += 1;
    await convert(1, "EUR", "USD");
    expect(frankfurter.requests).toHaveLength(2);
  });

  test("ask the ECB again only when it may have published", async () => {
    const { convert, frankfurter, ecb, clock } = await start();
    frankfurter.fault = () => ({ status: 404 });
    const counts = [];
    for (const time of ["05T16:00", "06T13:59", "06T14:00", "06T14:14", "06T14:15"]) {
      clock.now = Date.parse(`2027-01-${time}Z`);
      await convert(1, "EUR", "USD");
      counts.push(ecb.requests.length);
    }
    expect(counts).toEqual([1, 1, 2, 2, 3]);
  });
});
