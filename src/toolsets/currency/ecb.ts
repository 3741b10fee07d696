import { DAY_MS, dayNumber, isoWeekday } from "../../math/dates/date.ts";
import { decimal, isZero } from "../../math/number/index.ts";
import { serviceUrl } from "../../tool/fetch.ts";
import type { RateSource, Rates } from "./rates.ts";

const ORIGIN = "https://www.ecb.europa.eu";
const FIRST_DAY = dayNumber(1999, 1, 4);
/** The 90-day file must also hold the working day before the one that is asked for. */
const RECENT_DAYS = 80;
const HISTORY_BYTES = 15_000_000;
/** Rates appear at about 16:00 in Frankfurt, which is 14:00 UTC at the earliest. */
const PUBLISHED_FROM_MS = 14 * 3_600_000;
const RECHECK_MS = 15 * 60_000;

/** One day's part of a file. The whole history has 200,000 rates, so a day's are read only when they are needed. */
interface Published {
  readonly day: number;
  readonly xml: string;
}

export const ecb: RateSource = {
  name: "European Central Bank",
  async ratesFor({ day }, { fetch, settings, now }, timeLimitMs) {
    if (day !== undefined && day < FIRST_DAY) return undefined;
    const file = day === undefined ? "daily" : now() / DAY_MS - day <= RECENT_DAYS ? "hist-90d" : "hist";
    const days = await fetch(serviceUrl(settings.origins.ecb ?? ORIGIN, `/stats/eurofxref/eurofxref-${file}.xml`), {
      service: "The European Central Bank",
      timeLimitMs,
      maxBytes: HISTORY_BYTES,
      read: readEcb,
      cache: { until: nextPublication, shared: true },
    });
    const published = days.find((each) => day === undefined || each.day <= day);
    return published && ratesOf(published);
  },
};

/** Newest first. The files differ in their quotes and white space. */
export function readEcb(body: string): Published[] {
  const [, ...parts] = body.split(/<Cube\s+time=["']/);
  const days = parts.map((xml) => ({ day: Date.parse(xml.slice(0, 10)) / DAY_MS, xml })).sort((a, b) => b.day - a.day);
  const isWhole = body.trimEnd().endsWith("Envelope>") && days.every(({ day }) => Number.isInteger(day));
  if (!isWhole || !days[0] || !/\srate=["']\d/.test(days[0].xml)) throw new Error("These are not the ECB's rates.");
  return days;
}

export function ratesOf({ day, xml }: Published): Rates {
  return {
    base: "EUR",
    quote(code) {
      const element = new RegExp(`<Cube[^>]*\\scurrency=["']${code}["'][^>]*>`).exec(xml)?.[0] ?? "";
      const digits = /\srate=["'](\d{1,20}(?:\.\d{1,20})?)["']/.exec(element)?.[1];
      const rate = decimal(digits ?? 0);
      return isZero(rate) ? undefined : { rate, day };
    },
  };
}

function nextPublication(now: number, [newest]: readonly Published[]): number {
  const today = Math.floor(now / DAY_MS);
  const dueAt = today * DAY_MS + PUBLISHED_FROM_MS;
  if (now < dueAt) return dueAt;
  const isAwaited = isoWeekday(today) <= 5 && newest?.day !== today;
  return isAwaited ? now + RECHECK_MS : dueAt + DAY_MS;
}
