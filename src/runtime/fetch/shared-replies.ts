import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { SharedCache } from "../../tool/shared-cache.ts";

/** Part of every name, so that replicas of different releases never read each other's format. */
const FORMAT_VERSION = 1;
const LOOKUP_LIMIT_MS = 250;
const LARGEST_BODY = 250_000;

export interface StoredReply {
  readonly body: string;
  /** Epoch milliseconds. */
  readonly until: number;
}

/** Undefined unless another replica has left a reply that is still fresh. */
export async function findShared(cache: SharedCache, key: string, now: number): Promise<StoredReply | undefined> {
  const stored = await Promise.race([cache.get(nameOf(key)), sleep(LOOKUP_LIMIT_MS, undefined, { ref: false })]);
  const [, until, body = ""] = /^(\d+)\n(.*)$/s.exec(stored ?? "") ?? [];
  return Number(until) > now ? { body, until: Number(until) } : undefined;
}

export function share(cache: SharedCache, key: string, { body, until }: StoredReply, now: number): void {
  if (body.length <= LARGEST_BODY) void cache.set(nameOf(key), `${until}\n${body}`, until - now);
}

/** A hash, because a URL or a header may hold a key. */
function nameOf(key: string): string {
  return `fetch:v${FORMAT_VERSION}:${createHash("sha256").update(key).digest("base64url")}`;
}
