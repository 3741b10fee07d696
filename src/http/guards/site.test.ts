import { Hono } from "hono";
import { expect, test } from "vitest";
import type { HttpEnv } from "../exchange.ts";
import { guardSite } from "./site.ts";

function ask(listensOn: string, headers: Record<string, string>, method = "GET") {
  const site = { host: listensOn, allowedHosts: ["tools.example"], allowedOrigins: ["https://app.example"] };
  const app = new Hono<HttpEnv>().use(guardSite(site)).get("/", (c) => c.text("in"));
  return app.request("/", { method, headers }, { incoming: { headers } });
}

test.each([
  ["127.0.0.1", "127.0.0.1:5000", 200],
  ["127.0.0.1", "LocalHost:5000", 200],
  ["127.0.0.1", "[::1]:5000", 200],
  ["127.0.0.1", "tools.example", 200],
  ["127.0.0.1", "other.example:5000", 403],
  ["127.0.0.1", "localhost.other.example", 403],
  ["127.0.0.1", "127.0.0.1.other.example", 403],
  ["127.0.0.1", "192.0.2.7:5000", 403],
  ["127.0.0.1", "", 403],
  ["0.0.0.0", "192.0.2.7:5000", 200],
  ["0.0.0.0", "[2001:db8::7]", 200],
  ["0.0.0.0", "other.example", 403],
])("listening on %s, Host %j gets %i", async (listensOn, host, status) => {
  expect((await ask(listensOn, { host })).status).toBe(status);
});

test.each([
  ["127.0.0.1:5000", "http://127.0.0.1:5000", 200],
  ["127.0.0.1:5000", "http://localhost:5000", 200],
  ["tools.example", "https://tools.example", 200],
  ["tools.example:443", "https://tools.example", 200],
  ["127.0.0.1:5000", "https://app.example", 200],
  ["127.0.0.1:5000", "http://localhost:3000", 403],
  ["127.0.0.1:5000", "http://other.example:5000", 403],
  ["127.0.0.1:5000", "http://app.example", 403],
  ["127.0.0.1:5000", "null", 403],
  ["tools.example", "https://tools.example.other.example", 403],
])("Host %s with Origin %s gets %i", async (host, origin, status) => {
  expect((await ask("127.0.0.1", { host, origin })).status).toBe(status);
});

test("a listed origin's preflight is answered", async () => {
  const headers = {
    host: "localhost",
    origin: "https://app.example",
    "access-control-request-headers": "authorization",
  };
  const reply = await ask("127.0.0.1", headers, "OPTIONS");
  expect(reply.status).toBe(204);
  expect(reply.headers.get("access-control-allow-origin")).toBe("https://app.example");
  expect(reply.headers.get("access-control-allow-headers")).toBe("authorization");
});
