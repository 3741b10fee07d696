import { ToolError } from "./tool-error.ts";

export interface FetchOptions<Value> {
  /** What errors and the log call the service. By default its host: the rest of a URL may hold a key. */
  readonly service?: string;
  /** Only a GET is retried, redirected or cached. */
  readonly method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string;
  /** For all attempts together. By default 4,000, which leaves a call the time to report a failure. */
  readonly timeLimitMs?: number;
  /** Of the body, once unpacked. By default 1,000,000. */
  readonly maxBytes?: number;
  /** Ignored by a cached request, which other calls may be waiting for. */
  readonly signal?: AbortSignal;
  /** Turns the body into the result, and throws if it cannot be believed. Without it, the result is the body. */
  readonly read?: (body: string, url: URL) => Value;
  /** Keeps a reply that `read` accepted, and makes equal requests wait for one flight. */
  readonly cache?: CachePolicy<Value>;
}

export interface CachePolicy<Value> {
  /** When the source may have something newer, in epoch milliseconds. `Cache-Control` can bring it forward. */
  readonly until: (now: number, value: Value) => number;
  /** Whether replicas share the reply. */
  readonly shared?: boolean;
}

/** The one way out to the network. It throws a ServiceError unless the service answers with a 2xx status. */
export type Fetch = <Value = string>(url: string | URL, options?: FetchOptions<Value>) => Promise<Value>;

export type ServiceFault =
  "service_unavailable" | "service_timeout" | "service_busy" | "service_refused" | "service_bad_reply";

/** What a service answered in place of a success. */
export interface Refusal {
  readonly status: number;
  readonly body: string;
  readonly retryAfterMs?: number;
}

/** Its message quotes neither the URL nor the reply, because either may hold a key. */
export class ServiceError extends ToolError {
  declare readonly code: ServiceFault;
  readonly refusal: Refusal | undefined;

  constructor(code: ServiceFault, message: string, refusal?: Refusal) {
    super(code, message);
    this.refusal = refusal;
  }
}

/** Appends a path to an origin, which may have a path of its own. Whatever a query value holds, it stays one value. */
export function serviceUrl(origin: string, path: string, query: Record<string, string | number | undefined> = {}): URL {
  const url = new URL(origin);
  url.pathname = url.pathname.replace(/\/+$/, "") + path;
  const pairs = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]]));
  url.search = new URLSearchParams(pairs as [string, string][]).toString();
  return url;
}
