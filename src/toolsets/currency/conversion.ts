import * as z from "zod";
import { DAY_MS, formatDate, isoWeekday, plainDate } from "../../math/dates/date.ts";
import { parseDate } from "../../math/dates/parse.ts";
import { daysFromToday } from "../../math/dates/relative.ts";
import { today as localToday } from "../../math/dates/zones.ts";
import { multiply, ONE, print } from "../../math/number/index.ts";
import type { Services } from "../../tool/context.ts";
import { type Reply, reply } from "../../tool/reply.ts";
import { ToolError } from "../../tool/tool-error.ts";
import { readAmount, roundAmount } from "./amount.ts";
import { type CrossRate, findCrossRate } from "./cross-rate.ts";
import type { Currency } from "./currencies.ts";
import { findCurrency } from "./names.ts";

/** Twice the digits that are published, so that the amount times the rate as shown still gives the result. */
const RATE_DIGITS = 12;
const AMOUNT_DIGITS = 60;
/** A date has begun somewhere once it has in the earliest zone. */
const EARLIEST_ZONE_MS = 14 * 3_600_000;
/** The longest usual gap, from the Thursday before Easter to the Tuesday after. */
const LONGEST_HOLIDAY_DAYS = 5;

const exactNumber = z.union([z.number(), z.string()]);

export const conversion = z.object({
  amount: exactNumber,
  from_currency: z.string(),
  to_currency: z.string(),
  result: exactNumber.describe(
    "Rounded once, to the currency's minor units. A string where a number would lose digits",
  ),
  rate: exactNumber.describe("Of to_currency for one from_currency"),
  rate_date: z.string().describe("The rate's own date, which may be earlier than the date asked for"),
  source: z.string(),
  warning: z.string().optional(),
});

export interface ConversionQuestion {
  readonly amount: string;
  readonly from_currency: string;
  readonly to_currency: string;
  readonly date?: string;
}

export async function convert(
  question: ConversionQuestion,
  services: Services,
): Promise<Reply<z.infer<typeof conversion>>> {
  const amount = readAmount(question.amount);
  const from = findCurrency(question.from_currency, "from_currency");
  const to = findCurrency(question.to_currency, "to_currency");
  const now = services.now();
  const today = Math.floor(now / DAY_MS);
  const askedDay = readDay(question.date, now);
  // East of Greenwich, a day begins before the services know of it.
  const day = askedDay !== undefined && askedDay <= today ? askedDay : undefined;
  const cross: CrossRate =
    from === to
      ? { rate: ONE, day: askedDay ?? today, source: "none (same currency)" }
      : await findCrossRate({ from: from.code, to: to.code, day }, services);

  const given = print(amount, AMOUNT_DIGITS);
  const result = roundAmount(multiply(amount, cross.rate), to.minorUnits);
  const rate = print(cross.rate, RATE_DIGITS);
  const source = cross.through ? `${cross.source} (cross rate through ${cross.through})` : cross.source;
  const warning = [explainDate(cross.day, askedDay, today), ...new Set([from, to].map(explainRetirement))]
    .filter(Boolean)
    .join(" ");
  const data = {
    amount: given.json,
    from_currency: from.code,
    to_currency: to.code,
    result: result.json,
    rate: rate.json,
    rate_date: iso(cross.day),
    source,
    ...(warning && { warning }),
  };
  const lines = [
    `${given.text} ${from.code} = ${result.text} ${to.code}`,
    from !== to &&
      `1 ${from.code} ${rate.exact ? "=" : "≈"} ${rate.text} ${to.code}, the reference rate of ${data.rate_date}. Source: ${source}.`,
    warning,
  ];
  return reply(data, lines.filter(Boolean).join("\n"));
}

function iso(day: number): string {
  return formatDate(plainDate(day));
}

/** Undefined for the latest rate. */
function readDay(date: string | undefined, now: number): number | undefined {
  const offset = daysFromToday(date ?? "today");
  if (date === undefined || offset === 0) return undefined;
  const day = offset === undefined ? parseDate(date).day : localToday(now).day + offset;
  if ((offset ?? 0) <= 0 && day * DAY_MS <= now + EARLIEST_ZONE_MS) return day;
  throw new ToolError(
    "future_date",
    `${iso(day)} is in the future, so it has no rate yet. Leave date out for the latest rate.`,
  );
}

function explainDate(rateDay: number, askedDay: number | undefined, today: number): string | undefined {
  const wanted = askedDay ?? today;
  const age = wanted - rateDay;
  if (age <= 0) return undefined;
  if (age > LONGEST_HOLIDAY_DAYS) {
    return `This rate is stale: it is from ${iso(rateDay)}, ${age} days before ${iso(wanted)}, and the source has none newer.`;
  }
  return `${explainGap(wanted, today)} This is the last one before it, of ${iso(rateDay)}.`;
}

function explainGap(day: number, today: number): string {
  if (isoWeekday(day) > 5) return `No rate was published for ${iso(day)}, which is on a weekend.`;
  if (day >= today) return `There is no rate for ${iso(day)} yet.`;
  return `No rate was published for ${iso(day)}, which may be a bank holiday.`;
}

function explainRetirement({ code, replacedBy }: Currency): string | undefined {
  return replacedBy && `${code} has been replaced by ${replacedBy}.`;
}
