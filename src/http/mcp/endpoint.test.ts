import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { heldTool } from "../../../test/support/held-tool.ts";
import { bearer, MCP_REVISIONS, mcpCall, postJson } from "../../../test/support/http.ts";
import { serveInProcess } from "../../../test/support/http-in-process.ts";
import { numeral } from "../../tool/numeral.ts";
import { defineTool } from "../../tool/tool.ts";

const echo = defineTool({
  name: "echo",
  description: "Gives its number back, and who asked.",
  input: { number: numeral(), note: z.string().optional() },
  run: ({ number }, { caller }) => ({ number, caller }),
});
const toolset = { tools: [echo] };

test.each([
  ["2025-11-25", {}],
  ["2026-07-28", { versionNegotiation: { mode: "auto" } }],
] as const)("the official client lists and calls on %s", async (revision, options) => {
  const { url } = await serveInProcess(toolset, { SANGI_TOKENS: "ann" });
  const client = new Client({ name: "test", version: "1" }, options);
  await client.connect(
    new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { requestInit: { headers: bearer("ann") } }),
  );
  expect(client.getNegotiatedProtocolVersion()).toBe(revision);
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["echo", "open_notebook"]),
  );
  const { structuredContent } = await client.callTool({ name: "echo", arguments: { number: 7 } });
  expect(structuredContent).toEqual({ number: "7", caller: expect.stringMatching(/^[0-9a-f]{16}$/) });
  await expect(client.callTool({ name: "ecko" })).rejects.toThrow(/Did you mean echo/);
  await client.close();
});

test("each client is answered in the revision that it asked for, with no session", async () => {
  const { url } = await serveInProcess();
  for (const protocolVersion of MCP_REVISIONS.slice(0, -1)) {
    const params = { protocolVersion, capabilities: {}, clientInfo: { name: "test", version: "1" } };
    const { body, headers } = await postJson(`${url}/mcp`, { jsonrpc: "2.0", id: 1, method: "initialize", params });
    expect([body.result.protocolVersion, headers.get("mcp-session-id")]).toEqual([protocolVersion, null]);
  }
});

describe.each(MCP_REVISIONS)("on %s", (revision) => {
  test("equal ids in flight each get their own reply", async () => {
    const { tool, calls } = heldTool();
    const { url } = await serveInProcess({ tools: [tool] }, { SANGI_TOKENS: "ann,ben" });
    const marks = ["ann 1", "ann 2", "ann 3", "ben 1", "ben 2"];
    const replies = marks.map((mark) => {
      const { body, headers } = mcpCall(revision, "hold", { mark }, 0);
      return postJson(`${url}/mcp`, body, { ...headers, ...bearer(mark.slice(0, 3)) });
    });
    await vi.waitUntil(() => calls.length === marks.length, 10_000);
    // Another client with the same token must not be able to cancel these by guessing an id.
    for (const requestId of [0, 1]) {
      const cancel = { jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId } };
      expect((await postJson(`${url}/mcp`, cancel, bearer("ann"))).status).toBe(202);
    }
    for (const { release } of calls.toReversed()) release();
    expect((await Promise.all(replies)).map(({ body }) => [body.id, body.result.structuredContent.mark])).toEqual(
      marks.map((mark) => [0, mark]),
    );
  });

  test("a client that leaves cancels its own call and no other", async () => {
    const { tool, calls } = heldTool();
    const { url } = await serveInProcess({ tools: [tool] });
    const leaving = new AbortController();
    const { body, headers } = mcpCall(revision, "hold", {});
    fetch(`${url}/mcp`, { method: "POST", headers, body: JSON.stringify(body), signal: leaving.signal }).catch(
      () => {},
    );
    await vi.waitUntil(() => calls.length === 1, 10_000);
    const staying = postJson(`${url}/mcp`, body, headers);
    await vi.waitUntil(() => calls.length === 2, 10_000);
    leaving.abort();
    await vi.waitUntil(() => calls[0]?.signal.aborted, 10_000);
    expect(calls[0]?.signal.reason.code).toBe("cancelled");
    calls[1]?.release();
    expect((await staying).body.result.isError).toBeUndefined();
  });

  test("no number loses a digit on the way in", async () => {
    const { url } = await serveInProcess(toolset);
    const { body, headers } = mcpCall(revision, "echo", { number: "HERE" });
    const send = async (literal: string) =>
      (await postJson(`${url}/mcp`, JSON.stringify(body).replace('"HERE"', literal), headers)).body.result;
    expect((await send("0.12345678901234567890123")).structuredContent.number).toBe("0.12345678901234567890123");
    expect((await send("9007199254740993")).content[0].text).toMatch(/Send it as a string/);
  });
});

test("the SDK's own handler gives the same reply, to the same caller", async () => {
  const { url } = await serveInProcess(toolset, { SANGI_TOKENS: "ann" });
  const { body, headers } = mcpCall("2026-07-28", "echo", { number: 1 });
  const send = async (more: object) =>
    (await postJson(`${url}/mcp`, body, { ...headers, ...bearer("ann"), ...more })).body;
  // A name in Base64 is lawful, and is not routine.
  expect(await send({ "mcp-name": "=?base64?ZWNobw==?=" })).toEqual(await send({}));
});

test("a batch gets an array of replies", async () => {
  const { url } = await serveInProcess(toolset, { SANGI_TOKENS: "ann" });
  const batch = [1, 2].map((number) => mcpCall("2025-03-26", "echo", { number }, number).body);
  const { body } = await postJson(`${url}/mcp`, batch, bearer("ann"));
  expect(body).toMatchObject(
    [1, 2].map((id) => ({ id, result: { structuredContent: { number: `${id}`, caller: expect.any(String) } } })),
  );
});

test("a batch that cancels its own call is still answered", async () => {
  const { url } = await serveInProcess(toolset);
  const cancel = { jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 1 } };
  const { body } = await postJson(`${url}/mcp`, [mcpCall("2025-03-26", "echo", { number: 1 }, 1).body, cancel]);
  expect([body].flat()).toMatchObject([{ id: 1, result: { structuredContent: { number: "1" } } }]);
});

test("each message of a batch counts towards the rate", async () => {
  const { url, lines } = await serveInProcess(toolset, { SANGI_RATE_LIMIT: "5" });
  const batch = [1, 2, 3].map((number) => mcpCall("2025-03-26", "echo", { number }, number).body);
  expect([(await postJson(`${url}/mcp`, batch)).status, (await postJson(`${url}/mcp`, batch)).status]).toEqual([
    200, 429,
  ]);
  expect(lines.filter(({ event }) => event === "call")).toHaveLength(3);
});

const modern = mcpCall("2026-07-28", "echo", { number: 1 });
const legacy = mcpCall("2025-06-18", "echo", { number: 1 });

test.each([
  ["text that is not JSON", "{", {}, 400, -32700],
  ["JSON that is not JSON-RPC", { method: "tools/call" }, {}, 400, -32600],
  ["an empty body", "", {}, 400, -32700],
  ["null", "null", {}, 400, -32600],
  ["another content type", legacy.body, { "content-type": "text/plain" }, 415, -32000],
  ["an unknown revision", legacy.body, { "mcp-protocol-version": "2023-01-01" }, 400, -32000],
  ["a name that differs from its header", modern.body, { ...modern.headers, "mcp-name": "add" }, 400, -32020],
  ["a method that differs from its header", modern.body, { ...modern.headers, "mcp-method": "ping" }, 400, -32020],
  [
    "an unknown method",
    { ...modern.body, method: "tools/break" },
    { ...modern.headers, "mcp-method": "tools/break" },
    404,
    -32601,
  ],
  ["a new header on an old body", legacy.body, modern.headers, 400, -32602],
])("%s is refused", async (_fault, body, headers, status, code) => {
  const { url } = await serveInProcess(toolset);
  expect(await postJson(`${url}/mcp`, body, headers)).toMatchObject({ status, body: { error: { code } } });
});

test.each(["GET", "DELETE"])("%s is not allowed, as there are no sessions", async (method) => {
  const { url } = await serveInProcess();
  const reply = await fetch(`${url}/mcp`, { method });
  expect([reply.status, reply.headers.get("allow")]).toEqual([405, "POST"]);
});
