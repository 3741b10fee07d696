import type { Log } from "../../tool/context.ts";
import type { Fetch } from "../../tool/fetch.ts";
import type { SharedCache } from "../../tool/shared-cache.ts";

export interface ProxySettings {
  readonly httpProxy?: string;
  readonly httpsProxy?: string;
  readonly noProxy?: string;
}

export interface FetchParts {
  readonly proxy: ProxySettings;
  readonly now: () => number;
  readonly log: Log;
  readonly sharedCache?: SharedCache;
}

/** Called at start-up, so it loads nothing until the first request. */
export function createFetch(parts: FetchParts): Fetch {
  let loaded: Promise<Fetch> | undefined;
  return async (url, options) => {
    loaded ??= import("./cache.ts").then(({ createCachingFetch }) => createCachingFetch(parts));
    return (await loaded)(url, options);
  };
}
