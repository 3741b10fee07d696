import type { Log } from "../../tool/context.ts";
import type { SharedCache } from "../../tool/shared-cache.ts";
import type { TeamStore } from "../../tool/team-store.ts";
import { createRequestCounter } from "../memory-store.ts";
import { NOTEBOOK_LIMITS, type NotebookLimits, ownerName } from "../notebook-rules.ts";
import { RedisConnection } from "./connection.ts";
import { RedisNotebooks } from "./notebooks.ts";
import { COUNT } from "./scripts.ts";

/** The store that replicas share. It opens even while Redis is down. */
export async function openRedisStore(
  url: string,
  log: Log,
  limits: NotebookLimits = NOTEBOOK_LIMITS,
): Promise<TeamStore> {
  const redis = new RedisConnection(url, log);
  await redis.connect();
  return {
    notebooks: new RedisNotebooks(redis, limits),
    cache: cacheIn(redis),
    countRequest: counterIn(redis),
    isUp: () => redis.isUp,
    close: () => redis.close(),
  };
}

/** While Redis is down, each replica counts for itself. */
function counterIn(redis: RedisConnection): TeamStore["countRequest"] {
  const countHere = createRequestCounter();
  return (caller, windowMs) =>
    redis.evaluate<[number, number]>(COUNT, [`sangi:requests:${ownerName(caller)}`], [windowMs]).then(
      ([count, resetsInMs]) => ({ count, resetsInMs }),
      () => countHere(caller, windowMs),
    );
}

function cacheIn(redis: RedisConnection): SharedCache {
  const missing = (): undefined => undefined;
  return {
    get: (key) => redis.send<string | null>(["GET", `sangi:cache:${key}`]).then((value) => value ?? undefined, missing),
    set: (key, value, lifetimeMs) =>
      redis.send(["SET", `sangi:cache:${key}`, value, "PX", String(Math.ceil(lifetimeMs))]).then(missing, missing),
  };
}
