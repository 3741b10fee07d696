import type { Real } from "../../math/number/index.ts";
import type { Services } from "../../tool/context.ts";

/** Frankfurter carries a rate forward for this long. An older one does not stand for the day that was asked. */
export const CARRIED_DAYS = 14;

export interface Quote {
  /** How much of the currency one unit of the base buys. */
  readonly rate: Real;
  /** In days since 1970. */
  readonly day: number;
}

/** One source's rates against one base, whose own rate is 1. */
export interface Rates {
  readonly base: string;
  quote(code: string): Quote | undefined;
}

export interface RateQuestion {
  readonly from: string;
  readonly to: string;
  /** Undefined for the latest. */
  readonly day?: number;
}

export interface RateSource {
  readonly name: string;
  /** Undefined if it has nothing for that day. */
  ratesFor(question: RateQuestion, services: Services, timeLimitMs: number): Promise<Rates | undefined>;
}
