import { Readable } from "node:stream";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { bearer, postJson } from "../../test/support/http.ts";
import { getWithHeaders, serveInProcess } from "../../test/support/http-in-process.ts";
import { defineTool } from "../tool/tool.ts";

const TOKENS = { SANGI_TOKENS: "first-secret,second-secret" };
const FIRST = bearer("first-secret");
const measure = defineTool({
  name: "measure",
  description: "Counts characters.",
  input: { text: z.string().default("") },
  run: ({ text }) => ({ length: text.length }),
});
const toolset = { tools: [measure] };

test("every route but health and the page needs a token", async () => {
  const { url } = await serveInProcess(toolset, TOKENS);
  for (const route of [
    "POST /mcp",
    "POST /tools/measure",
    "POST /chat",
    "POST /v1/chat/completions",
    "GET /v1/models",
    "GET /tools",
    "GET /openapi.json",
    "GET /metrics",
  ]) {
    const [method, path] = route.split(" ");
    const reply = await fetch(url + path, { method });
    expect([route, reply.status, reply.headers.get("www-authenticate")]).toEqual([route, 401, 'Bearer realm="sangi"']);
  }
  expect(await (await fetch(`${url}/healthz`)).json()).toEqual({ status: "ok", store: "up" });
  expect((await fetch(url)).status).toBe(200);
});

test.each([
  ["Bearer first-secret", 200],
  ["bearer  second-secret", 200],
  ["Bearer first-secre", 401],
  ["Bearer first-secrets", 401],
  ["Bearer second-secret-and-more", 401],
  ["Bearer first-secret,second-secret", 401],
  ["Bearer ", 401],
  ["Basic first-secret", 401],
  ["first-secret", 401],
])("Authorization: %s gets %i", async (authorization, status) => {
  const { url } = await serveInProcess(toolset, TOKENS);
  expect((await postJson(`${url}/tools/measure`, {}, { authorization })).status).toBe(status);
});

test("a foreign Host or Origin is refused, even with a token", async () => {
  const { url } = await serveInProcess(toolset, TOKENS);
  expect((await getWithHeaders(`${url}/tools`, { ...FIRST, host: "other.example" })).status).toBe(403);
  expect((await postJson(`${url}/mcp`, {}, { ...FIRST, origin: "https://other.example" })).status).toBe(403);
  expect((await postJson(`${url}/tools/measure`, {}, { ...FIRST, origin: url })).status).toBe(200);
});

test("a listed origin can read a refusal too", async () => {
  const { url } = await serveInProcess(toolset, { ...TOKENS, SANGI_ALLOWED_ORIGINS: "https://app.example" });
  const { status, headers } = await postJson(`${url}/mcp`, {}, { origin: "https://app.example" });
  expect([status, headers.get("access-control-allow-origin")]).toEqual([401, "https://app.example"]);
});

test("each token has its own rate", async () => {
  const { url } = await serveInProcess(toolset, { ...TOKENS, SANGI_RATE_LIMIT: "2" });
  const call = (token: string) => postJson(`${url}/tools/measure`, {}, bearer(token));
  const replies = [await call("first-secret"), await call("first-secret"), await call("first-secret")];
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 429]);
  expect(Number(replies[2]?.headers.get("retry-after"))).toBeGreaterThan(0);
  expect((await call("second-secret")).status).toBe(200);
});

test.each(["whole", "in chunks"])("a body sent %s may be 4 MB and no more", async (manner) => {
  const { url } = await serveInProcess(toolset);
  const send = (bytes: number) => {
    const json = Buffer.from(`{"text":"${"a".repeat(bytes - 11)}"}`);
    const body = manner === "whole" ? json : Readable.from([json]);
    return fetch(`${url}/tools/measure`, { method: "POST", body, duplex: "half" });
  };
  expect(await (await send(4_194_304)).json()).toEqual({ length: 4_194_293 });
  expect((await send(4_194_305)).status).toBe(413);
});

test("the log tells callers apart, and holds no token", async () => {
  const { url, lines } = await serveInProcess(toolset, TOKENS);
  for (const token of ["first-secret", "second-secret", "wrong-secret"]) {
    await postJson(`${url}/tools/measure?key=${token}`, {}, bearer(token));
  }
  const requests = () => lines.filter(({ event }) => event === "request");
  await vi.waitUntil(() => requests().length === 3, 10_000);
  expect(requests().map(({ method, path, status }) => `${method} ${path} ${status}`)).toEqual(
    [200, 200, 401].map((status) => `POST /tools/measure ${status}`),
  );
  expect(new Set(requests().map(({ caller }) => caller)).size).toBe(3);
  expect(JSON.stringify(lines)).not.toContain("secret");
});

test("metrics count calls and requests, under labels that callers cannot invent", async () => {
  const { url } = await serveInProcess(toolset);
  for (const path of ["/tools/measure", "/tools/measure", "/tools/invented", "/invented"])
    await postJson(url + path, {});
  const metrics = await (await fetch(`${url}/metrics`)).text();
  expect(metrics.split("\n")).toEqual(
    expect.arrayContaining([
      'sangi_tool_call_duration_seconds_count{tool="measure",outcome="ok"} 2',
      'sangi_tool_call_duration_seconds_count{tool="unknown",outcome="unknown_tool"} 1',
      'sangi_http_request_duration_seconds_count{route="/tools",status="200"} 2',
      'sangi_http_request_duration_seconds_count{route="other",status="404"} 1',
      "sangi_store_up 1",
    ]),
  );
  expect(metrics).not.toContain("invented");
});
