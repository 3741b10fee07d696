import { type FetchOptions, ServiceError } from "../../tool/fetch.ts";

/** A request with its defaults filled in. */
export interface OutboundRequest<Value> extends FetchOptions<Value> {
  readonly url: URL;
  readonly service: string;
  readonly method: NonNullable<FetchOptions<Value>["method"]>;
  readonly timeLimitMs: number;
  readonly maxBytes: number;
  /** On the clock of `performance.now()`. */
  readonly endsAt: number;
}

/** The part of a request that goes over the wire, or limits it. */
export type WireRequest = Omit<OutboundRequest<unknown>, "read" | "cache">;

export function prepare<Value>(address: string | URL, options: FetchOptions<Value> = {}): OutboundRequest<Value> {
  const url = address instanceof URL ? address : new URL(address);
  const { service = url.host, method = "GET", timeLimitMs = 4000, maxBytes = 1_000_000 } = options;
  return { ...options, url, service, method, timeLimitMs, maxBytes, endsAt: performance.now() + timeLimitMs };
}

export function timeLeft({ endsAt }: WireRequest): number {
  return Math.max(0, Math.ceil(endsAt - performance.now()));
}

export function timedOut({ service }: WireRequest): ServiceError {
  return new ServiceError("service_timeout", `${service} did not answer in time.`);
}

/** For a request that waits for another's flight, which may have more time than it has. */
export function withinLimit<Value>(flight: Promise<Value>, request: WireRequest): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(timedOut(request)), timeLeft(request));
    flight.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export function readBody<Value>({ read, url, service }: OutboundRequest<Value>, body: string): Value {
  try {
    return read ? read(body, url) : (body as Value);
  } catch {
    const sent = /^\s*<(?:!doctype )?html/i.test(body)
      ? "a web page in place of data"
      : "a reply that is not as documented";
    throw new ServiceError("service_bad_reply", `${service} sent ${sent}.`);
  }
}
