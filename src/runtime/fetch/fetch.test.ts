import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { type Behaviour, type Handler, startStandIn } from "../../../test/support/stand-in.ts";
import { serviceUrl } from "../../tool/fetch.ts";
import { createFetch, type FetchParts } from "./fetch.ts";

const MINUTE = 60_000;
const forAMinute = { cache: { until: (now: number) => now + MINUTE } };
const shared = { read: (body: string) => JSON.parse(body), cache: { ...forAMinute.cache, shared: true } };

async function serve(handle: Handler) {
  const standIn = await startStandIn(handle);
  onTestFinished(standIn.close);
  return standIn;
}

/** A service that behaves in each of these ways in turn, and then repeats the last. */
async function setUp(behaviours: Behaviour[], parts: Partial<FetchParts> = {}) {
  const service = await serve(() => (behaviours.length > 1 ? behaviours.shift() : behaviours[0]) ?? {});
  const clock = { now: Date.UTC(2027, 0, 2) };
  const logged: unknown[] = [];
  const replica = () => createFetch({ proxy: {}, now: () => clock.now, log: (...line) => logged.push(line), ...parts });
  return { ...service, fetch: replica(), replica, clock, logged };
}

describe("a request", () => {
  test.each<[string, Behaviour, string, number]>([
    ["an outage", { status: 503, body: "<html>Down</html>" }, "service_unavailable", 3],
    ["a broken connection", "drop", "service_unavailable", 3],
    ["a refusal", { status: 404 }, "service_refused", 1],
    ["a 429 that names no time", { status: 429 }, "service_busy", 1],
    ["a 429 that names a long time", { status: 429, headers: { "retry-after": "120" } }, "service_busy", 1],
    ["a web page", { body: "<!DOCTYPE html><html></html>" }, "service_bad_reply", 1],
    ["a large reply", { body: `"${"x".repeat(1_000_000)}"` }, "service_bad_reply", 1],
    [
      "a reply that unpacks to a large one",
      { headers: { "content-encoding": "gzip" }, body: gzipSync(`"${"x".repeat(5e6)}"`) },
      "service_bad_reply",
      1,
    ],
  ])("reports %s, and keeps the key to itself", async (_name, behaviour, code, attempts) => {
    const { fetch, origin, requests, logged } = await setUp([behaviour]);
    const options = { read: (body: string) => JSON.parse(body), timeLimitMs: 30_000 };
    const error = await fetch(`${origin}/hook/SECRET?apikey=SECRET`, options).catch((caught) => caught);
    expect(error.code).toBe(code);
    expect(requests).toHaveLength(attempts);
    expect(JSON.stringify([error.message, error.stack, logged])).not.toContain("SECRET");
  });

  test("that cannot be sent does not quote its secrets", async () => {
    const { fetch, origin } = await setUp([{}]);
    const error = await fetch(origin, { method: "POST", headers: { token: "SECRET\nx" } }).catch((caught) => caught);
    expect(error.message).toMatch(/^127\.0\.0\.1:\d+ could not be reached \(the request could not be sent\)\.$/);
  });

  test("ends at its time limit, or when it is cancelled", async () => {
    const { fetch, origin } = await setUp(["hang"]);
    await expect(fetch(origin, { timeLimitMs: 50 })).rejects.toMatchObject({ code: "service_timeout" });
    await expect(fetch(origin, { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({ name: "TimeoutError" });
  });

  test("names a closed port", async () => {
    const { fetch, origin, close } = await setUp([{}]);
    await close();
    await expect(fetch(origin, { service: "Rates" })).rejects.toThrow("Rates could not be reached (ECONNREFUSED).");
  });

  test("succeeds after passing faults", async () => {
    const { fetch, origin } = await setUp(["drop", { status: 502 }, { body: "fine" }]);
    expect(await fetch(origin, { timeLimitMs: 30_000 })).toBe("fine");
  });

  test("waits as long as Retry-After says", async () => {
    const { fetch, origin } = await setUp([{ status: 429, headers: { "retry-after": "1" } }, { body: "fine" }]);
    const started = performance.now();
    expect(await fetch(origin, { timeLimitMs: 30_000 })).toBe("fine");
    expect(performance.now() - started).toBeGreaterThan(1000);
  });

  test.each(["120", "Sat, 02 Jan 2027 00:02:00 GMT"])("leaves a service alone for Retry-After: %s", async (wait) => {
    const { fetch, origin, requests, clock } = await setUp([
      { status: 429, headers: { "retry-after": wait } },
      { body: "fine" },
    ]);
    await expect(fetch(origin)).rejects.toThrow("a wait of 120 s");
    clock.now += MINUTE;
    await expect(fetch(`${origin}/other`)).rejects.toThrow("a wait of 60 s");
    expect(requests).toHaveLength(1);
    clock.now += MINUTE;
    expect(await fetch(origin)).toBe("fine");
  });

  test("follows a redirect, but not for ever", async () => {
    const moved = { status: 301, headers: { location: "/new" } };
    const { fetch, origin } = await setUp([moved, { body: "fine" }, moved]);
    expect(await fetch(origin)).toBe("fine");
    await expect(fetch(origin, { timeLimitMs: 30_000 })).rejects.toThrow("too many redirects");
  });

  test.each<Behaviour>([{ status: 503 }, "drop", { status: 302, headers: { location: "/new" } }])(
    "by POST is sent once: %j",
    async (behaviour) => {
      const { fetch, origin, requests } = await setUp([behaviour, { body: "ok" }]);
      await expect(fetch(origin, { method: "POST", body: "こんにちは" })).rejects.toThrow();
      expect(requests).toMatchObject([{ method: "POST", body: "こんにちは" }]);
    },
  );

  test("waits for one of a few connections", async () => {
    let inFlight = 0;
    const { origin } = await serve(async () => {
      const status = ++inFlight > 5 ? 429 : 200;
      await sleep(5);
      inFlight--;
      return { status, body: "fine" };
    });
    const { fetch } = await setUp([]);
    expect(new Set(await Promise.all(Array.from({ length: 20 }, () => fetch(origin))))).toEqual(new Set(["fine"]));
  });

  test("keeps text as one query value, under an origin that has a path", () => {
    const url = serviceUrl("http://127.0.0.1/meteo/", "/v1/search", { name: "a&count=1#/../b+c", key: undefined });
    expect([url.pathname, [...url.searchParams]]).toEqual(["/meteo/v1/search", [["name", "a&count=1#/../b+c"]]]);
  });
});

describe("a proxy", () => {
  test("gets plain requests, unless NO_PROXY names the host", async () => {
    const proxy = await serve(() => ({ body: "by proxy" }));
    const httpProxy = proxy.origin.replace("http://", "");
    const proxied = await setUp([{ body: "direct" }], { proxy: { httpProxy } });
    expect(await proxied.fetch(proxied.origin)).toBe("by proxy");
    const exempt = await setUp([{ body: "direct" }], { proxy: { httpProxy, noProxy: "localhost,127.0.0.1" } });
    expect(await exempt.fetch(exempt.origin)).toBe("direct");
  });

  test("is asked for a tunnel to an HTTPS service, and its password stays out of the error", async () => {
    const tunnels: unknown[] = [];
    const proxy = createServer().on("connect", ({ url, headers }, socket) => {
      tunnels.push([url, headers["proxy-authorization"]]);
      socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void proxy.close());
    const httpsProxy = `http://me:SECRET@127.0.0.1:${(proxy.address() as AddressInfo).port}`;
    const { fetch, origin } = await setUp([{}], { proxy: { httpsProxy } });
    const error = await fetch(origin.replace("http:", "https:")).catch((caught) => caught);
    expect(tunnels[0]).toEqual([new URL(origin).host, `Basic ${btoa("me:SECRET")}`]);
    expect(error.message).toMatch(/could not be reached \(the proxy answered HTTP 403\)\.$/);
  });

  test("that is no URL is named", async () => {
    const { fetch, origin } = await setUp([{}], { proxy: { httpsProxy: "http://me:SECRET@" } });
    await expect(fetch(origin)).rejects.toThrow(/^HTTPS_PROXY is not a URL/);
  });
});

describe("the cache", () => {
  test("makes one flight for many requests, even if the first is cancelled", async () => {
    const { fetch, origin, requests } = await setUp([{ body: "first" }, { body: "second" }]);
    const cancelled = fetch(origin, { ...forAMinute, signal: AbortSignal.abort() });
    const bodies = await Promise.all([cancelled, ...Array.from({ length: 100 }, () => fetch(origin, forAMinute))]);
    expect([new Set(bodies), requests.length]).toEqual([new Set(["first"]), 1]);
  });

  test.each<[Record<string, string>, number]>([
    [{}, MINUTE],
    [{ "cache-control": "public, max-age=86400" }, MINUTE],
    [{ "cache-control": "public, max-age=30", age: "10" }, 20_000],
    [{ "cache-control": "no-store" }, 0],
  ])("keeps a reply with %j for %i ms", async (headers, lifetime) => {
    const { fetch, origin, clock } = await setUp([{ headers, body: "first" }, { body: "second" }]);
    await fetch(origin, forAMinute);
    clock.now += lifetime - 1;
    expect(await fetch(origin, forAMinute)).toBe("first");
    clock.now += 1;
    expect(await fetch(origin, forAMinute)).toBe("second");
  });

  test("keeps no failure, and never falls back on an expired reply", async () => {
    const { fetch, origin, clock } = await setUp([{ body: "{" }, { body: "1" }, { status: 404 }]);
    await expect(fetch(origin, shared)).rejects.toThrow("not as documented");
    expect(await fetch(origin, shared)).toBe(1);
    clock.now += MINUTE;
    await expect(fetch(origin, shared)).rejects.toThrow("HTTP 404");
  });

  test("lets a request that joins a flight keep its own time limit", async () => {
    const { fetch, origin } = await setUp(["hang"]);
    fetch(origin, { ...forAMinute, timeLimitMs: 100_000 }).catch(() => {});
    await expect(fetch(origin, { ...forAMinute, timeLimitMs: 20 })).rejects.toMatchObject({ code: "service_timeout" });
  });

  test("tells headers and readers apart", async () => {
    const { fetch, origin } = await setUp([{ body: "1" }, { body: "2" }]);
    expect(await fetch(origin, forAMinute)).toBe("1");
    expect(await fetch(origin, shared)).toBe(1);
    expect(await fetch(origin, { ...forAMinute, headers: { authorization: "other" } })).toBe("2");
  });

  test("is bounded in size", async () => {
    const { fetch, origin, requests } = await setUp([{ body: "x".repeat(6e6) }]);
    for (const page of [1, 2, 3, 3, 1]) await fetch(`${origin}/${page}`, { ...forAMinute, maxBytes: 1e7 });
    expect(requests.map(({ url }) => url.pathname)).toEqual(["/1", "/2", "/3", "/1"]);
  });
});

describe("replicas", () => {
  function sharedMap() {
    const stored = new Map<string, string>();
    const get = async (key: string) => stored.get(key);
    return { stored, sharedCache: { get, set: async (key: string, value: string) => void stored.set(key, value) } };
  }

  test("share a reply until it expires, under a versioned name that holds no key", async () => {
    const { stored, sharedCache } = sharedMap();
    const { replica, origin, clock } = await setUp([{ body: "1" }, { body: "2" }], { sharedCache });
    const url = `${origin}/?apikey=SECRET`;
    await replica()(url, shared);
    expect([...stored]).toEqual([[expect.stringMatching(/^fetch:v1:[\w-]{43}$/), `${clock.now + MINUTE}\n1`]]);
    clock.now += MINUTE - 1;
    const second = replica();
    expect(await second(url, shared)).toBe(1);
    clock.now += 1;
    expect(await second(url, shared)).toBe(2);
  });

  test("share nothing unasked", async () => {
    const { stored, sharedCache } = sharedMap();
    const { fetch, origin } = await setUp([{ body: "1" }], { sharedCache });
    await fetch(origin, forAMinute);
    expect(stored.size).toBe(0);
  });

  test.each([
    ["damaged", async () => "9999999999999\n{"],
    ["of another format", async () => "{}"],
    ["stuck", () => new Promise<undefined>(() => {})],
  ])("ask the service when the shared cache is %s", async (_name, get) => {
    const { fetch, origin } = await setUp([{ body: "1" }], { sharedCache: { get, set: async () => {} } });
    expect(await fetch(origin, shared)).toBe(1);
  });
});
