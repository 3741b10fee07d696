import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import pRetry from "p-retry";
import type { Dispatcher } from "undici";
import { type Refusal, ServiceError } from "../../tool/fetch.ts";
import { type Answer, createDispatcher, exchange } from "./exchange.ts";
import type { FetchParts } from "./fetch.ts";
import { timeLeft, type WireRequest } from "./request.ts";

const BACKOFF = { retries: 2, minTimeout: 75, randomize: true };
/** The longest backoff, and time for an answer. A retry with less than this would only hide the real fault. */
const RETRY_NEEDS_MS = 500;
const LONGEST_PAUSE_MS = 3_600_000;
const PASSING_FAULTS = [408, 500, 502, 503, 504];

export type Send = (request: WireRequest) => Promise<Answer>;

/** Sends a request until it succeeds, as far as its method and its time limit allow. */
export function createSend({ proxy, now, log }: FetchParts): Send {
  let dispatcher: Dispatcher | undefined;
  // Origins whose Retry-After outlasted the request that received it.
  const pauses = new LRUCache<string, { status: number; until: number }>({ max: 100 });

  async function attempt(request: WireRequest): Promise<Answer> {
    dispatcher ??= createDispatcher(proxy);
    const { service, method } = request;
    const answer = await exchange(request, dispatcher).catch((error: unknown) => {
      if (error instanceof ServiceError) log("info", "fetch", { service, method, outcome: error.code });
      throw error;
    });
    const { status, body, headers } = answer;
    log("info", "fetch", { service, method, outcome: status });
    if (status < 300) return answer;
    throw refused(service, { status, body, retryAfterMs: readRetryAfter(headers.get("retry-after"), now()) });
  }

  async function waitToRetry(request: WireRequest, { code, refusal }: ServiceError): Promise<boolean> {
    const spareMs = timeLeft(request) - RETRY_NEEDS_MS;
    if (!refusal) return code === "service_unavailable" && spareMs > 0;
    const { status, retryAfterMs } = refusal;
    // A 429 that names no time is not retried: failed calls count against the quota too.
    if (retryAfterMs === undefined) return PASSING_FAULTS.includes(status) && spareMs > 0;
    if (status !== 429 && !PASSING_FAULTS.includes(status)) return false;
    if (retryAfterMs < spareMs) return sleep(retryAfterMs, true, { signal: request.signal });
    pauses.set(request.url.origin, { status, until: now() + Math.min(retryAfterMs, LONGEST_PAUSE_MS) });
    return false;
  }

  return async (request) => {
    // Any other method may have taken effect before it failed.
    if (request.method !== "GET") return attempt(request);
    const pause = pauses.get(request.url.origin);
    if (pause && pause.until > now()) {
      throw refused(request.service, { status: pause.status, body: "", retryAfterMs: pause.until - now() });
    }
    return pRetry(() => attempt(request), {
      ...BACKOFF,
      signal: request.signal,
      shouldRetry: ({ error }) => error instanceof ServiceError && waitToRetry(request, error),
    });
  };
}

/** The header holds seconds or a date. */
export function readRetryAfter(header: string | null, now: number): number | undefined {
  if (!header) return undefined;
  const waitMs = Number.isNaN(Number(header)) ? Date.parse(header) - now : Number(header) * 1000;
  return Number.isNaN(waitMs) ? undefined : Math.max(0, waitMs);
}

function refused(service: string, refusal: Refusal): ServiceError {
  const { status, retryAfterMs } = refusal;
  const wait = retryAfterMs ? ` It asks for a wait of ${Math.ceil(retryAfterMs / 1000)} s.` : "";
  if (status === 429)
    return new ServiceError("service_busy", `${service} has had too many requests (HTTP 429).${wait}`, refusal);
  if (status >= 500)
    return new ServiceError("service_unavailable", `${service} is unavailable (HTTP ${status}).${wait}`, refusal);
  return new ServiceError("service_refused", `${service} refused the request (HTTP ${status}).`, refusal);
}
