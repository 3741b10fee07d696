import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openRedisStore } from "../../src/store/redis/store.ts";
import { bearer, postJson, serveSangi } from "../support/http.ts";
import { startRateServices } from "../support/rate-services.ts";
import { scratchFolder } from "../support/scratch.ts";
import { entry, testStore } from "../support/store-suite.ts";
import { freePort, startRedis } from "./servers.ts";

const PATIENTLY = { timeout: 20_000, interval: 50 };

async function openStore(url: string) {
  const store = await openRedisStore(url, () => {});
  onTestFinished(store.close);
  return store;
}

function command(port: number, ...words: string[]): string {
  return execFileSync("redis-cli", ["-h", "127.0.0.1", "-p", `${port}`, ...words], { encoding: "utf8" }).trim();
}

async function serveWith(redisUrl: string, env: Record<string, string> = {}) {
  const sangi = await serveSangi([], { SANGI_REDIS_URL: redisUrl, SANGI_TOKENS: "ann", ...env });
  onTestFinished(() => void sangi.stop());
  const call = (name: string, input: object = {}) => postJson(`${sangi.url}/tools/${name}`, input, bearer("ann"));
  const waitForStore = (store: string) =>
    vi.waitFor(
      async () => expect(await (await fetch(`${sangi.url}/healthz`)).json()).toEqual({ status: "ok", store }),
      PATIENTLY,
    );
  return { sangi, call, waitForStore };
}

describe("the common suite", () =>
  testStore(async (limits) => openRedisStore((await startRedis()).url, () => {}, limits)));

test("processes that write to one notebook at once lose nothing", async () => {
  const { url } = await startRedis();
  const stores = await Promise.all([url, url, url].map(openStore));
  const [{ notebooks: first }] = stores;
  const key = first.keyOf("ann", await first.open("ann"));
  await Promise.all(
    stores.map(async ({ notebooks }, replica) => {
      for (let step = 0; step < 33; step++)
        await notebooks.commit(key, (await notebooks.begin(key)).turn, entry(`${replica} ${step}`));
    }),
  );
  expect(new Set((await first.begin(key)).pages.history.map((item) => item.entry.expression)).size).toBe(99);
});

test("processes share the rate count and the cache, and everything stored expires", async () => {
  const { url, port } = await startRedis();
  const [one, other] = await Promise.all([url, url].map(openStore));
  await one.countRequest("ann", 60_000);
  expect((await other.countRequest("ann", 60_000)).count).toBe(2);
  await Promise.all([
    one.cache?.set("rates", "1 € = 160 円", 60_000),
    one.cache?.set("brief", "gone", 1),
    one.notebooks.open("ann"),
  ]);
  await sleep(20);
  expect([await other.cache?.get("rates"), await other.cache?.get("brief")]).toEqual(["1 € = 160 円", undefined]);
  expect(command(port, "INFO", "keyspace")).toMatch(/keys=5,expires=5/);
});

test("one replica's exchange rates serve the others, which fetch their own if the copy is damaged", async () => {
  const yesterday = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
  const services = await startRateServices({ [yesterday]: { USD: 1.25, JPY: 175 } });
  onTestFinished(services.close);
  const { url, port } = await startRedis();
  const fetchesOfNewReplica = async () => {
    const { call } = await serveWith(url, services.environment);
    const { body } = await call("convert_currency", { amount: 10, from_currency: "USD", to_currency: "JPY" });
    expect(body).toMatchObject({ result: 1400, rate_date: yesterday });
    return services.frankfurter.requests.splice(0).length + services.ecb.requests.splice(0).length;
  };

  expect(await fetchesOfNewReplica()).toBe(1);
  const keys = await vi.waitUntil(() => command(port, "KEYS", "sangi:cache:*"), PATIENTLY);
  // A replica does not wait long for the cache, so on a busy computer one may pass it by.
  await vi.waitFor(async () => expect(await fetchesOfNewReplica()).toBe(0), PATIENTLY);
  for (const key of keys.split("\n")) command(port, "SET", key, "damaged");
  expect(await fetchesOfNewReplica()).toBe(1);
});

test("format 1 opens, and a later format is refused and left alone", async () => {
  const { url, port } = await startRedis();
  const { notebooks } = await openStore(url);
  const pages =
    '{"history":[{"turn":2,"entry":{"expression":"1+1","shown":"= 2","time":0}}],"values":[],"clearedAt":1}';
  for (const format of ["1", "2"]) {
    const fields = Object.entries({ format, turn: "2", revision: "r", pages }).flat();
    command(port, "HSET", `sangi:notebook:ann:v${format}`, ...fields);
  }
  expect(await notebooks.begin("ann:v1")).toEqual({ turn: 3, pages: JSON.parse(pages) });
  await expect(notebooks.begin("ann:v2")).rejects.toThrow(/later release/);
  await expect(notebooks.commit("ann:v2", 3, entry("x"))).rejects.toThrow(/later release/);
  expect(command(port, "HMGET", "sangi:notebook:ann:v2", "turn", "pages")).toBe(`2\n${pages}`);
});

test("while Redis is down, the rate is counted locally and the cache is empty", async () => {
  const store = await openStore(`redis://127.0.0.1:${await freePort()}`);
  await store.countRequest("ann", 60_000);
  expect((await store.countRequest("ann", 60_000)).count).toBe(2);
  await store.cache?.set("rates", "1", 60_000);
  expect(await store.cache?.get("rates")).toBeUndefined();
});

test("a server outlives a Redis that is late, killed and frozen", async () => {
  const place = { port: await freePort(), folder: scratchFolder(), flags: ["--appendonly", "yes"] };
  const { call, waitForStore } = await serveWith(`redis://127.0.0.1:${place.port}`);
  const expectOutage = async (name: string, input: object) => {
    expect(await call(name, input)).toMatchObject({
      status: 503,
      body: { error: { message: expect.stringMatching(/Redis/) } },
    });
    expect((await call("add", { a: 1, b: 2 })).body.result).toBe(3);
    await waitForStore("down");
  };
  await expectOutage("open_notebook", {});

  const first = await startRedis(place);
  await waitForStore("up");
  const { notebook } = (await call("open_notebook")).body;
  const next = { expression: "ans + 1", notebook };
  await call("add", { a: 20, b: 20, notebook });
  first.process.kill("SIGKILL");
  await once(first.process, "close");
  await expectOutage("calculate", next);

  const second = await startRedis(place);
  await vi.waitFor(async () => expect((await call("calculate", next)).body.result).toBe(41), PATIENTLY);
  second.process.kill("SIGSTOP");
  await expectOutage("calculate", next);

  second.process.kill("SIGCONT");
  await waitForStore("up");
  expect((await call("calculate", next)).body.result).toBe(42);
});

test("a wrong password is named in the log, and neither password is", async () => {
  const { port } = await startRedis({ flags: ["--requirepass", "right-secret"] });
  const [right, wrong] = await Promise.all(
    ["right", "wrong"].map((word) => serveWith(`redis://:${word}-secret@127.0.0.1:${port}/3`)),
  );
  expect([(await right.call("open_notebook")).status, (await wrong.call("open_notebook")).status]).toEqual([200, 503]);
  await vi.waitUntil(() => wrong.sangi.log().includes("WRONGPASS"), PATIENTLY);
  expect(right.sangi.log() + wrong.sangi.log()).not.toContain("-secret");
});

test("a missing password counts as down", async () => {
  const { url } = await startRedis({ flags: ["--requirepass", "right-secret"] });
  expect((await openStore(url)).isUp()).toBe(false);
});
