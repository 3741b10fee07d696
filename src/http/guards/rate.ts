import { refusal } from "../../rest/refusal.ts";
import type { TeamStore } from "../../tool/team-store.ts";
import { callerOf, type Middleware } from "../exchange.ts";

const MINUTE_MS = 60_000;

export function guardRate(store: Pick<TeamStore, "countRequest">, requestsPerMinute: number): Middleware {
  return async (c, next) => {
    const { count, resetsInMs } = await store.countRequest(callerOf(c), MINUTE_MS);
    if (count <= requestsPerMinute) return next();
    const seconds = Math.max(1, Math.ceil(resetsInMs / 1000));
    const message = `This token may make ${requestsPerMinute} requests a minute. Try again in ${seconds} s.`;
    return refusal(429, "rate_limit", message, { "retry-after": String(seconds) });
  };
}
