import { abridge } from "../../tool/abridge.ts";
import type { Services, Settings } from "../../tool/context.ts";
import { type CachePolicy, ServiceError, serviceUrl } from "../../tool/fetch.ts";

const ENDPOINTS = {
  forecast: { host: "api", path: "/v1/forecast", origin: "openMeteo", service: "Open-Meteo" },
  archive: { host: "archive-api", path: "/v1/archive", origin: "openMeteo", service: "Open-Meteo's archive" },
  geocoding: { host: "geocoding-api", path: "/v1/search", origin: "geocoding", service: "Open-Meteo's place search" },
} as const;

/** For all the requests of one call. The rest of the call's 5 s is for saying what went wrong. */
const TIME_LIMIT_MS = 4000;

export type Endpoint = keyof typeof ENDPOINTS;
export type Query = Record<string, string | number | undefined>;

export interface ReplyHandling<Value> {
  readonly read: (body: string, url: URL) => Value;
  readonly cache: CachePolicy<Value>;
}

export type OpenMeteo = <Value>(endpoint: Endpoint, query: Query, handling: ReplyHandling<Value>) => Promise<Value>;

/** A key selects the paid hosts. It goes in the query, the one place where all three of them take it. */
export function endpointUrl({ origins, weatherApiKey }: Settings, endpoint: Endpoint, query: Query): URL {
  const { host, path, origin } = ENDPOINTS[endpoint];
  const standard = `https://${weatherApiKey ? "customer-" : ""}${host}.open-meteo.com`;
  return serviceUrl(origins[origin] ?? standard, path, { ...query, apikey: weatherApiKey });
}

/** Open-Meteo for one call, whose requests share one time limit. */
export function connect({ fetch, settings }: Services): OpenMeteo {
  const endsAt = performance.now() + TIME_LIMIT_MS;
  return async (endpoint, query, handling) => {
    const { service } = ENDPOINTS[endpoint];
    try {
      return await fetch(endpointUrl(settings, endpoint, query), {
        ...handling,
        service,
        timeLimitMs: endsAt - performance.now(),
      });
    } catch (error) {
      throw error instanceof ServiceError ? explained(error, settings) : error;
    }
  };
}

/** Adds the service's own reason, which may quote the key, and what to do. */
function explained({ code, message, refusal }: ServiceError, { weatherApiKey }: Settings): ServiceError {
  const reason = /"reason"\s*:\s*"((?:[^"\\]|\\.)*)"/.exec(refusal?.body ?? "")?.[1] ?? "";
  const keys = weatherApiKey ? [weatherApiKey, encodeURIComponent(weatherApiKey)] : [];
  const safeReason = keys.reduce((text, key) => text.replaceAll(key, "[key]"), reason);
  const isAboutKey = refusal?.status === 401 || refusal?.status === 403 || /api ?key/i.test(reason);
  const advice = isAboutKey ? "Check WEATHER_API_KEY and its plan." : code !== "service_refused" && "Try again later.";
  return new ServiceError(
    code,
    [message, reason && `It says: "${abridge(safeReason, 200)}"`, advice].filter(Boolean).join(" "),
    refusal,
  );
}
