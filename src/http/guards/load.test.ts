import { Hono } from "hono";
import { expect, test, vi } from "vitest";
import type { HttpEnv } from "../exchange.ts";
import { guardLoad } from "./load.ts";

function setUp() {
  const held: (() => void)[] = [];
  const app = new Hono<HttpEnv>()
    .use((c, next) => {
      c.set("caller", c.req.query("caller"));
      return next();
    })
    .use(guardLoad({ total: 3, perCaller: 2 }))
    .get("/hold", (c) => new Promise<Response>((resolve) => held.push(() => resolve(c.text("done")))))
    .all("/quick", (c) => c.text("done"));
  const ask = async (path: string, headers = {}, init: RequestInit = {}) =>
    (await app.request(path, init, { incoming: { headers }, outgoing: {} })).status;
  return { held, ask };
}

test("a greedy caller is refused first, a full server refuses all, and places come back", async () => {
  const { held, ask } = setUp();
  const waiting = [ask("/hold?caller=a"), ask("/hold?caller=a")];
  expect([await ask("/quick?caller=a"), await ask("/quick?caller=b")]).toEqual([429, 200]);
  waiting.push(ask("/hold?caller=b"));
  expect(await ask("/quick?caller=c")).toBe(503);

  await vi.waitUntil(() => held.length === 3);
  for (const release of held) release();
  expect(await Promise.all(waiting)).toEqual([200, 200, 200]);
  expect(await ask("/quick?caller=a")).toBe(200);
});

test("a large body takes more places", async () => {
  const { ask } = setUp();
  expect(await ask("/quick?caller=a", { "content-length": "131072" })).toBe(200);
  expect(await ask("/quick?caller=a", { "content-length": "131073" })).toBe(429);
});

test("a body sent in chunks takes places by what arrives, and gives them back", async () => {
  const { ask } = setUp();
  const send = (bytes: number) =>
    ask("/quick?caller=a", { "transfer-encoding": "chunked" }, { method: "POST", body: "a".repeat(bytes) });
  expect([await send(100_000), await send(200_000), await send(100_000)]).toEqual([200, 429, 200]);
});
