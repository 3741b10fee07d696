import { LRUCache } from "lru-cache";
import type { Headers } from "undici";
import type { CachePolicy, Fetch, FetchOptions } from "../../tool/fetch.ts";
import type { FetchParts } from "./fetch.ts";
import { type OutboundRequest, prepare, readBody, withinLimit } from "./request.ts";
import { createSend } from "./send.ts";
import { findShared, type StoredReply, share } from "./shared-replies.ts";

const MOST_REPLIES = 1000;
/** Room for the ECB's whole history, the largest reply that we ask for. */
const MOST_CHARACTERS = 16_000_000;

interface Entry extends StoredReply {
  /** What `read` made of the body, so that a hit parses nothing. */
  readonly value: unknown;
  readonly read: unknown;
}

/** Answers from memory, from a flight under way, from another replica or from the service, in that order. */
export function createCachingFetch(parts: FetchParts): Fetch {
  const { now, sharedCache } = parts;
  const send = createSend(parts);
  const flights = new Map<string, Promise<Entry>>();
  const entries = new LRUCache<string, Entry>({
    max: MOST_REPLIES,
    maxSize: MOST_CHARACTERS,
    sizeCalculation: ({ body }, key) => key.length + body.length,
  });

  async function load<Value>(key: string, request: OutboundRequest<Value>, policy: CachePolicy<Value>): Promise<Entry> {
    const shared = policy.shared ? sharedCache : undefined;
    const stored = shared && (await findShared(shared, key, now()));
    let entry = stored && believe(stored, request);
    if (!entry) {
      const { body, headers } = await send({ ...request, signal: undefined });
      const value = readBody(request, body);
      const received = now();
      const until = Math.floor(Math.min(policy.until(received, value), received + freshnessMs(headers)));
      entry = { body, until, value, read: request.read };
      if (shared && until > received) share(shared, key, entry, received);
    }
    entries.set(key, entry);
    return entry;
  }

  function fly<Value>(key: string, request: OutboundRequest<Value>, policy: CachePolicy<Value>): Promise<Entry> {
    const underWay = flights.get(key);
    if (underWay) return withinLimit(underWay, request);
    const flight = load(key, request, policy).finally(() => flights.delete(key));
    flights.set(key, flight);
    return flight;
  }

  return async <Value>(url: string | URL, options?: FetchOptions<Value>): Promise<Value> => {
    const request = prepare(url, options);
    const { cache, method, headers, read } = request;
    if (!cache || method !== "GET") return readBody(request, (await send(request)).body);
    // Headers are part of the key, so that what one token was told is not given to another.
    const key = `${request.url.href} ${JSON.stringify(headers ?? {})}`;
    const kept = entries.get(key);
    const entry = kept && kept.until > now() ? kept : await fly(key, request, cache);
    return entry.read === read ? (entry.value as Value) : readBody(request, entry.body);
  };
}

/** A shared reply is checked like any other. A damaged one is a miss. */
function believe<Value>(stored: StoredReply, request: OutboundRequest<Value>): Entry | undefined {
  try {
    return { ...stored, value: readBody(request, stored.body), read: request.read };
  } catch {
    return undefined;
  }
}

/** How long the service itself lets a reply be kept. */
function freshnessMs(headers: Headers): number {
  const control = headers.get("cache-control") ?? "";
  if (/no-store|no-cache/i.test(control)) return 0;
  const maxAge = /\bmax-age="?(\d+)/i.exec(control)?.[1];
  return maxAge ? (Number(maxAge) - (Number(headers.get("age")) || 0)) * 1000 : Number.POSITIVE_INFINITY;
}
