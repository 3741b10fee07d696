import * as z from "zod";
import { DAY_MS, formatDate, plainDate } from "../../math/dates/date.ts";
import { decimal } from "../../math/number/index.ts";
import { serviceUrl } from "../../tool/fetch.ts";
import { METALS } from "./currencies.ts";
import type { Quote, RateSource, Rates } from "./rates.ts";

const ORIGIN = "https://api.frankfurter.dev";

const rateRows = z.array(
  z.object({ date: z.iso.date(), base: z.string(), quote: z.string(), rate: z.number().nonnegative() }),
);

export const frankfurter: RateSource = {
  name: "Frankfurter",
  async ratesFor({ from, to, day }, { fetch, settings }, timeLimitMs) {
    // Rates come with a fixed number of decimals, so a small one has few digits. Against a strong base none is small.
    const base = METALS.find((metal) => metal === from || metal === to) ?? "EUR";
    const date = day === undefined ? undefined : formatDate(plainDate(day));
    // With no `quotes`, one reply serves every pair.
    return fetch(serviceUrl(settings.origins.frankfurter ?? ORIGIN, "/v2/rates", { base, date }), {
      service: "Frankfurter",
      timeLimitMs,
      read: readFrankfurter,
      cache: { until: nextMidnight, shared: true },
    });
  },
};

function nextMidnight(now: number): number {
  return (Math.floor(now / DAY_MS) + 1) * DAY_MS;
}

/** Throws unless the body is an answer to this very request. Undefined for a day before the records begin. */
export function readFrankfurter(body: string, { searchParams: asked }: URL): Rates | undefined {
  const rows = rateRows.parse(JSON.parse(body));
  const [base, askedDate] = [asked.get("base") ?? "EUR", asked.get("date")];
  if (rows.some((row) => row.base !== base || (askedDate && row.date > askedDate)))
    throw new Error("The reply answers another question.");
  if (rows.length === 0) {
    if (askedDate) return undefined;
    throw new Error("There are always latest rates.");
  }
  const quotes = new Map<string, Quote>();
  // A rate may have been rounded to 0, and that is no rate.
  for (const { quote, rate, date } of rows)
    if (rate > 0) quotes.set(quote, { rate: decimal(rate), day: Date.parse(date) / DAY_MS });
  return { base, quote: (code) => quotes.get(code) };
}
