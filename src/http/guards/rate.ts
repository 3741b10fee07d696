import { refusal } from "../../rest/refusal.ts";
import type { Caller, TeamStore } from "../../tool/team-store.ts";
import { callerOf, type Middleware } from "../exchange.ts";

const MINUTE_MS = 60_000;

/** Counts one request, and gives the refusal if it is one too many. */
export type RateCheck = (caller: Caller) => Promise<Response | undefined>;

export function createRateCheck(store: Pick<TeamStore, "countRequest">, requestsPerMinute: number): RateCheck {
  return async (caller) => {
    if (requestsPerMinute === 0) return;
    const { count, resetsInMs } = await store.countRequest(caller, MINUTE_MS);
    if (count <= requestsPerMinute) return;
    const seconds = Math.max(1, Math.ceil(resetsInMs / 1000));
    const message = `This token may make ${requestsPerMinute} requests a minute. Try again in ${seconds} s.`;
    return refusal(429, "rate_limit", message, { "retry-after": String(seconds) });
  };
}

export function guardRate(checkRate: RateCheck): Middleware {
  return async (c, next) => (await checkRate(callerOf(c))) ?? (await next());
}
