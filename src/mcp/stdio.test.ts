import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import type { Runtime } from "../runtime/runtime.ts";
import { serveOnStreams } from "./stdio.ts";

const runtime: Runtime = {
  list: async () => [],
  call: async (_name, input, options) => {
    const data = input as Record<string, unknown>;
    await sleep(Number(data.ms ?? 0), undefined, { signal: options?.signal }).catch(() => {});
    return { ok: true, data, text: "", images: [] };
  },
};

async function exchange(...chunks: (string | Buffer)[]) {
  const output = new PassThrough();
  const written = text(output);
  await serveOnStreams(runtime, vi.fn(), Readable.from(chunks.map((chunk) => Buffer.from(chunk))), output);
  output.end();
  return (await written)
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

const message = (fields: object) => JSON.stringify({ jsonrpc: "2.0", ...fields });
const ping = (id: number) => message({ id, method: "ping" });
const call = (id: number, input: object) =>
  message({ id, method: "tools/call", params: { name: "echo", arguments: input } });
const pong = (id: number) => ({ jsonrpc: "2.0", id, result: {} });

test.each([
  ["hello", null, -32700],
  ['{"id":5,"method":"ping"}', 5, -32600],
  ["42", null, -32600],
  ["[]", null, -32600],
  [message({ id: {}, method: "ping" }), null, -32600],
  [message({ id: 5, method: "nothing" }), 5, -32601],
  [message({ id: 5, method: "tools/call", params: {} }), 5, -32602],
  [message({ id: 5, method: "tools/list", params: { cursor: "x" } }), 5, -32602],
])("%s gets an error, and the next line an answer", async (line, id, code) => {
  const replies = await exchange(`${line}\n`, ping(1));
  expect(replies).toHaveLength(2);
  expect(replies).toContainEqual({ jsonrpc: "2.0", id, error: expect.objectContaining({ code }) });
  expect(replies).toContainEqual(pong(1));
});

test("a 40 MB line gets an error, and the next an answer", async () => {
  const replies = await exchange(...Array(640).fill(Buffer.alloc(65_536, "x")), `\n${ping(1)}`);
  expect(replies).toMatchObject([
    { id: null, error: { code: -32600, message: expect.stringContaining("16 MB") } },
    pong(1),
  ]);
});

test("a byte order mark, CRLF and blank lines are passed over", async () => {
  expect(await exchange(`\uFEFF${ping(1)}\r\n\r\n \n${ping(2)}\r\n`)).toEqual([pong(1), pong(2)]);
});

test("the end of input waits for the calls in flight, but not for a cancelled one", async () => {
  const cancel = message({ method: "notifications/cancelled", params: { requestId: 2 } });
  const replies = await exchange([call(1, { ms: 50 }), call(2, { ms: 1e6 }), cancel].join("\n"));
  expect(replies.map(({ id }) => id)).toEqual([1]);
});

test("a batch gets one array of replies", async () => {
  const notification = message({ method: "notifications/initialized" });
  expect(await exchange(`[${ping(1)},${notification},${ping(2)}]\n[${notification}]`)).toEqual([[pong(1), pong(2)]]);
});

test("a client that stops reading stops being read", async () => {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const served = serveOnStreams(runtime, vi.fn(), input, output);
  for (let id = 0; id < 200; id++) {
    input.write(`${call(id, { padding: "x".repeat(10_000) })}\n`);
    await sleep(1);
  }
  expect(output.writableLength).toBeLessThan(1_000_000);
  input.end();
  const written = text(output);
  await served;
  output.end();
  expect((await written).trim().split("\n")).toHaveLength(200);
});

test("whatever bytes come before it, and wherever they are cut, a request is answered whole", async () => {
  const fields = {
    id: fc.jsonValue(),
    method: fc.constantFrom("ping", "initialize", "tools/call", "notifications/cancelled", 1),
    params: fc.jsonValue(),
  };
  const junk = fc.oneof(
    fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    fc.json().map((json) => Buffer.from(json)),
    fc.record(fields, { requiredKeys: [] }).map((value) => Buffer.from(message(value))),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(junk), fc.integer({ min: 1, max: 40 }), async (lines, size) => {
      const bytes = Buffer.concat([
        ...lines.flatMap((line) => [line, Buffer.from("\n")]),
        Buffer.from(call(77, { word: "算木" })),
      ]);
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
        bytes.subarray(n * size, (n + 1) * size),
      );
      const replies = await exchange(...chunks);
      expect(replies.find(({ id }) => id === 77).result.structuredContent).toEqual({ word: "算木" });
      expect(replies.filter(({ error }) => error?.code === -32603)).toEqual([]);
    }),
    { seed: 3, numRuns: Number(process.env.FUZZ_RUNS ?? 150) },
  );
});
