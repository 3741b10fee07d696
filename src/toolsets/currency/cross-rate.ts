import { formatDate, plainDate } from "../../math/dates/date.ts";
import { divide, ONE, type Real } from "../../math/number/index.ts";
import type { Services } from "../../tool/context.ts";
import { ServiceError } from "../../tool/fetch.ts";
import { ToolError } from "../../tool/tool-error.ts";
import { CURRENCIES } from "./currencies.ts";
import { ecb } from "./ecb.ts";
import { frankfurter } from "./frankfurter.ts";
import { CARRIED_DAYS, type RateQuestion, type RateSource } from "./rates.ts";

/** For both sources together. The rest of the call's 5 s is for saying what went wrong. */
const TIME_LIMIT_MS = 4000;
/** How long the first source has to itself. After that, the first good answer from either is taken. */
const HEAD_START_MS = 1500;

export interface CrossRate {
  /** Exact: the quotient of the two published rates. */
  readonly rate: Real;
  /** The older of their dates. */
  readonly day: number;
  readonly source: string;
  /** The currency that both were quoted against, unless it is one of the two. */
  readonly through?: string;
}

/** A source that works, and has no rate for these currencies. */
class NoRate extends Error {
  readonly codes: readonly string[];

  constructor(source: RateSource, codes: readonly string[], day: number | undefined) {
    super(
      `${source.name} has no rate for ${codes.join(" or ")}${day === undefined ? "" : ` on ${formatDate(plainDate(day))}`}.`,
    );
    this.codes = codes;
  }
}

export async function findCrossRate(question: RateQuestion, services: Services): Promise<CrossRate> {
  const endsAt = performance.now() + TIME_LIMIT_MS;
  const ask = (source: RateSource): Promise<CrossRate> =>
    askSource(source, question, services, endsAt - performance.now());
  const first = ask(frankfurter);
  try {
    return (await within(HEAD_START_MS, first)) ?? (await Promise.any([first, ask(ecb)]));
  } catch (error) {
    throw explain((error as AggregateError).errors);
  }
}

/** Undefined if the work fails, or is not done in time. */
function within<Value>(milliseconds: number, work: Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds, undefined);
    work.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer));
  });
}

async function askSource(
  source: RateSource,
  question: RateQuestion,
  services: Services,
  timeLimitMs: number,
): Promise<CrossRate> {
  const { from, to, day } = question;
  const rates = await source.ratesFor(question, services, timeLimitMs);
  if (!rates) throw new NoRate(source, ["any currency"], day);
  const [fromQuote, toQuote] = [from, to].map((code) => {
    const quote = code === rates.base ? { rate: ONE, day: Number.POSITIVE_INFINITY } : rates.quote(code);
    return quote && (day === undefined || day - quote.day <= CARRIED_DAYS) ? quote : undefined;
  });
  if (!fromQuote || !toQuote) throw new NoRate(source, [fromQuote ? [] : from, toQuote ? [] : to].flat(), day);
  return {
    rate: divide(toQuote.rate, fromQuote.rate),
    day: Math.min(fromQuote.day, toQuote.day),
    source: source.name,
    through: rates.base === from || rates.base === to ? undefined : rates.base,
  };
}

/** One error that tells what each source said. */
function explain(failures: readonly Error[]): Error {
  const other = failures.find((failure) => !(failure instanceof ServiceError || failure instanceof NoRate));
  if (other) return other;
  const account = failures.map(({ message }) => message).join(" ");
  const [first] = failures;
  const missing = first instanceof NoRate ? first.codes : [];
  const retired = missing.map((code) => CURRENCIES.get(code)).find((currency) => currency?.replacedBy);
  if (retired) {
    const advice = `Use ${retired.replacedBy}, or give a date when ${retired.code} was in use.`;
    return new ToolError(
      "retired_currency",
      `${retired.code} has been replaced by ${retired.replacedBy}. ${account} ${advice}`,
    );
  }
  const outage = failures.find((failure) => failure instanceof ServiceError);
  if (outage) return new ToolError(outage.code, `No rate could be had. ${account} Try again later.`);
  return new ToolError("no_rate", `${account} Try another currency or date.`);
}
