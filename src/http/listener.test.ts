import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { heldTool } from "../../test/support/held-tool.ts";
import { postJson } from "../../test/support/http.ts";
import { serveInProcess } from "../../test/support/http-in-process.ts";
import { listen } from "./listener.ts";

const socketTo = (url: string) => connect(Number(new URL(url).port), "127.0.0.1");

test.each([
  ["its headers", "POST / HTTP/1.1\r\nHost: localhost\r\n"],
  ["its body", "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"],
])("a client that stalls in %s is cut off", async (_place, start) => {
  const timeouts = { headersTimeout: 50, requestTimeout: 100, connectionsCheckingInterval: 20 };
  const echo = async (request: Request) => new Response(await request.text());
  const { url, stop } = await listen(echo, { host: "127.0.0.1", port: 0 }, timeouts);
  onTestFinished(stop);
  const socket = socketTo(url);
  socket.write(start);
  expect(await text(socket)).toMatch(/^HTTP\/1.1 408/);
});

test.each(["Content-Length: 9\r\n\r\n{", "Transfer-Encoding: chunked\r\n\r\n9\r\n{"])(
  "a body that is cut short is no crash: %j",
  async (rest) => {
    const { url, lines } = await serveInProcess();
    socketTo(url).end(`POST /mcp HTTP/1.1\r\nHost: localhost\r\n${rest}`).resume();
    await vi.waitUntil(() => lines.length > 1, 10_000);
    expect(lines).toMatchObject([{ event: "listening" }, { event: "request", status: 499 }]);
  },
);

test("a stop finishes the calls in flight, takes no new connection, and does not wait for idle ones", async () => {
  const { tool, calls } = heldTool();
  const { url, stop } = await serveInProcess({ tools: [tool] });
  const idle = socketTo(url).resume();
  const idleClosed = once(idle, "close");
  const inFlight = postJson(`${url}/tools/hold`, { mark: "kept" });
  await vi.waitUntil(() => calls.length === 1, 10_000);

  const stopped = stop();
  await expect(once(socketTo(url), "connect")).rejects.toMatchObject({ code: "ECONNREFUSED" });
  setTimeout(() => calls[0]?.release(), 500);
  const { body, headers } = await inFlight;
  expect([body, headers.get("connection")]).toEqual([{ mark: "kept" }, "close"]);
  await Promise.all([stopped, idleClosed]);
});
