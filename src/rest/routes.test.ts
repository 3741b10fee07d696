import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { heldTool } from "../../test/support/held-tool.ts";
import { postJson } from "../../test/support/http.ts";
import { serveInProcess } from "../../test/support/http-in-process.ts";
import { numeral } from "../tool/numeral.ts";
import { reply } from "../tool/reply.ts";
import { defineTool } from "../tool/tool.ts";
import { ToolError } from "../tool/tool-error.ts";

const IMAGE = { mimeType: "image/png", base64: Buffer.from("picture").toString("base64") } as const;
const FILE = { name: "a.csv", mimeType: "text/csv", base64: btoa("x,y") };
const tools = [
  defineTool({
    name: "echo",
    description: "Gives its number back.",
    input: { number: numeral().default("0") },
    output: z.object({ number: z.string() }),
    example: { number: 1 },
    run: ({ number }) => {
      if (number === "13") throw new ToolError("unlucky", "Pick another.");
      if (number === "500") throw new Error("/home/someone/secret");
      return { number };
    },
  }),
  defineTool({ name: "draw", description: "Draws.", run: () => reply({ width: 1 }, "A dot.", [IMAGE], [FILE]) }),
];

test.each([
  ["echo", '{"number": 0.12345678901234567890123}', 200, { number: "0.12345678901234567890123" }],
  ["echo", "", 200, { number: "0" }],
  ["echo/", '\ufeff{"number": 2}', 200, { number: "2" }],
  ["echo", "number=1", 400, { error: { code: "invalid_json" } }],
  ["echo", "[1]", 400, { error: { code: "invalid_arguments" } }],
  ["echo", '{"number": 9007199254740993}', 400, { error: { code: "invalid_arguments" } }],
  ["ecko", "{}", 404, { error: { code: "unknown_tool", message: expect.stringContaining("echo") } }],
  ["echo", '{"number": 13}', 422, { error: { code: "unlucky", message: "Pick another." } }],
  ["echo", '{"number": 500}', 500, { error: { code: "internal", message: expect.not.stringContaining("secret") } }],
  ["draw", "{}", 200, { width: 1, images: [IMAGE], files: [FILE] }],
  ["draw?reply=full", "{}", 200, { data: { width: 1 }, text: "A dot.", images: [IMAGE] }],
])("POST /tools/%s with %j gets %i", async (path, sent, status, body) => {
  const { url } = await serveInProcess({ tools });
  // The content type is the one that `curl -d` sends.
  const headers = { "content-type": "application/x-www-form-urlencoded" };
  expect(await postJson(`${url}/tools/${path}`, sent, headers)).toMatchObject({ status, body });
});

test.each([
  ["image/png", "picture"],
  ["text/csv", "x,y"],
])("a client that asks for %s gets it bare", async (accept, content) => {
  const { url } = await serveInProcess({ tools });
  const { headers, body } = await postJson(`${url}/tools/draw`, {}, { accept });
  expect([headers.get("content-type"), body]).toEqual([accept, content]);
});

test.each([
  ["Shift_JIS", Buffer.from('{"number": "3\x96\x9c"}', "latin1")],
  ["UTF-16", Buffer.from('\ufeff{"number": 3}', "utf16le")],
  ["gzip", gzipSync('{"number": 3}')],
])("a body in %s is refused, with the cause", async (_encoding, body) => {
  const { url } = await serveInProcess({ tools });
  for (const path of ["/tools/echo", "/mcp"]) {
    const reply = await fetch(url + path, { method: "POST", body });
    expect([reply.status, (await reply.json()).error.message]).toEqual([400, expect.stringContaining("UTF-8")]);
  }
});

test("a GET calls nothing", async () => {
  const { url } = await serveInProcess({ tools });
  expect((await fetch(`${url}/tools/echo`)).status).toBe(405);
});

test.each(["whole", "in chunks"])("a client that sends its body %s and leaves cancels its call", async (manner) => {
  const { tool, calls } = heldTool();
  const { url } = await serveInProcess({ tools: [tool] });
  const leaving = new AbortController();
  const body = manner === "whole" ? "{}" : Readable.from([Buffer.from("{}")]);
  fetch(`${url}/tools/hold`, { method: "POST", body, duplex: "half", signal: leaving.signal }).catch(() => {});
  await vi.waitUntil(() => calls.length === 1, 10_000);
  leaving.abort();
  await vi.waitUntil(() => calls[0]?.signal.aborted, 10_000);
  expect(calls[0]?.signal.reason.code).toBe("cancelled");
});

test("the OpenAPI document has an operation for each listed tool", async () => {
  const { url } = await serveInProcess({ tools });
  const [{ paths }, listed] = await Promise.all(
    ["openapi.json", "tools"].map(async (path) => (await fetch(`${url}/${path}`)).json()),
  );
  expect(Object.keys(paths)).toEqual(listed.tools.map(({ name }) => `/tools/${name}`));
  expect(paths["/tools/echo"].post).toMatchObject({
    operationId: "echo",
    requestBody: {
      content: {
        "application/json": { schema: { properties: { number: { type: "number" } } }, example: { number: 1 } },
      },
    },
    responses: { 200: { content: { "application/json": { schema: { required: ["number"] } } } } },
  });
});
