// The parser's cost at growing sizes, beside a peer's, and the delay that the bridge adds to the first token.

import { deepStrictEqual, strictEqual } from "node:assert";
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { hermesProtocol } from "@ai-sdk-tool/parser";
import { parseToolCalls } from "../src/chat/parser/parse.ts";
import { Scanner } from "../src/chat/parser/scanner.ts";
import { serveSangi } from "../test/support/http.ts";
import { saying, sendDelta, startScriptedLlm, streams } from "../test/support/scripted-llm.ts";
import { median, quantile } from "./support/measure.ts";
import { printTable, times } from "./support/table.ts";

const NOTE = { type: "object", properties: { text: { type: "string" } } } as const;
const TOOLS = [{ type: "function", name: "note", inputSchema: NOTE }] as const;
const SIZES = [10_000, 100_000, 1_000_000];
/** About one token. */
const CHUNK = 4;

const fill = (unit: string, size: number): string => unit.repeat(Math.ceil(size / unit.length));
const hermes = (text: string): string =>
  `<tool_call>${JSON.stringify({ name: "note", arguments: { text } })}</tool_call>`;
const SENTENCE = "The total is 1,234 [see `note`], or 約1,200円 < 2,000.\n";

/** Each text ends in one call, which shows that the parser got through it. */
const SHAPES: Record<string, (size: number) => string> = {
  prose: (size) => fill(SENTENCE, size),
  reasoning: (size) => `<think>${fill(SENTENCE, size)}</think>`,
  "many calls": (size) => fill('note(text="some words")\n', size),
  "one long string": (size) => `note(text="${fill('a \\"b\\" (c), ', size)}")`,
  "one long list": (size) => `note(text=[${fill("1.5, ", size)}])`,
  "brackets that never close": (size) => fill('[\n{"a": (\n', size),
  "markup that never closes": (size) => `${fill("<tool_call>`note(", size)}\n.`,
  "closing tags inside a value": (size) =>
    `<function=note><parameter=text>${fill("</parameter> x", size)}</parameter></function>`,
  "one long number": (size) => `note(text=${fill("10", size)})`,
};

async function cpuMs(work: () => unknown, repeats: number): Promise<number> {
  const samples: number[] = [];
  for (let sample = 0; sample < 3; sample++) {
    const before = process.cpuUsage();
    for (let run = 0; run < repeats; run++) await work();
    const { user, system } = process.cpuUsage(before);
    samples.push((user + system) / 1000 / repeats);
  }
  return Math.min(...samples);
}

function chunksOf(text: string): string[] {
  return Array.from({ length: Math.ceil(text.length / CHUNK) }, (_, at) => text.slice(at * CHUNK, (at + 1) * CHUNK));
}

function lastStreamedCall(chunks: readonly string[]): unknown {
  const scanner = new Scanner(TOOLS);
  let last: unknown;
  for (const chunk of chunks)
    for (const found of scanner.push(chunk)) if (found.type === "call") last = found.call.arguments;
  return last;
}

async function scaling(): Promise<void> {
  const rows = [];
  for (const [shape, make] of Object.entries(SHAPES)) {
    const [whole, streamed]: [number[], number[]] = [[], []];
    for (const size of SIZES) {
      const text = `${make(size)}\n\n.\n${hermes("end")}`;
      const chunks = chunksOf(text);
      const repeats = Math.ceil(300_000 / size);
      whole.push(
        await cpuMs(() => deepStrictEqual(parseToolCalls(text, TOOLS).at(-1)?.arguments, { text: "end" }), repeats),
      );
      streamed.push(await cpuMs(() => deepStrictEqual(lastStreamedCall(chunks), { text: "end" }), repeats));
    }
    rows.push([shape, ...whole, ...streamed]);
  }
  const sizes = ["10 kB", "100 kB", "1 MB"];
  printTable(
    "Parsing a reply, whole and in chunks of 4 characters, CPU ms",
    ["Reply", ...sizes, ...sizes.map((size) => `${size} streamed`)],
    rows,
  );
}

/** On Hermes calls, the format that the peer reads best. */
async function besidePeer(): Promise<void> {
  const peer = hermesProtocol();
  const peerWhole = (text: string): number =>
    peer.parseGeneratedText({ text, tools: [...TOOLS] }).filter(({ type }) => type === "tool-call").length;
  async function peerStreamed(chunks: readonly string[]): Promise<void> {
    const parts = [...chunks.map((delta) => ({ type: "text-delta", id: "0", delta })), { type: "finish" }];
    let calls = 0;
    for await (const part of ReadableStream.from(parts).pipeThrough(peer.createStreamParser({ tools: [...TOOLS] }))) {
      if (part.type === "tool-call") calls++;
    }
    strictEqual(calls, 1);
  }
  const replies = {
    "A sentence and a call": `${SENTENCE}${hermes("Buy rice")}`,
    "10 kB of prose and a call": `${fill(SENTENCE, 10_000)}${hermes("Buy rice")}`,
    "A call with 10 kB of text": hermes(fill(SENTENCE, 10_000)),
  };
  const rows = [];
  for (const [name, text] of Object.entries(replies)) {
    const chunks = chunksOf(text);
    const repeats = Math.ceil(20_000 / text.length);
    const ours = await cpuMs(() => strictEqual(parseToolCalls(text, TOOLS).length, 1), repeats * 50);
    const theirs = await cpuMs(() => strictEqual(peerWhole(text), 1), repeats * 50);
    rows.push([name, ours, theirs, times(theirs / ours)]);
    const oursStreamed = await cpuMs(() => strictEqual(typeof lastStreamedCall(chunks), "object"), repeats);
    const theirsStreamed = await cpuMs(() => peerStreamed(chunks), repeats);
    rows.push([`${name}, streamed`, oursStreamed, theirsStreamed, times(theirsStreamed / oursStreamed)]);
  }
  printTable(
    "Parsing Hermes calls beside a peer, CPU ms",
    ["Reply", "sangi", "@ai-sdk-tool/parser", "sangi's lead"],
    rows,
  );
}

async function firstTokenMs(url: string): Promise<number> {
  const started = performance.now();
  const body = JSON.stringify({ messages: [{ role: "user", content: "Hello" }], stream: true });
  const sent = request(url, { method: "POST", headers: { "content-type": "application/json" } }).end(body);
  const [response] = (await once(sent, "response")) as [IncomingMessage];
  let elapsed: number | undefined;
  for await (const chunk of response) if (String(chunk).includes('"Good"')) elapsed ??= performance.now() - started;
  if (elapsed === undefined) throw new Error(`${url} did not pass the first token on by itself.`);
  return elapsed;
}

async function firstToken(): Promise<void> {
  const llm = await startScriptedLlm();
  const sangi = await serveSangi([], { LLM_BASE_URL: llm.baseUrl });
  llm.play((response) => {
    sendDelta(response, saying("Good"));
    setTimeout(streams([saying(" morning")]), 10, response);
  });
  const routes = {
    "The model's server itself": `${llm.baseUrl}/chat/completions`,
    "POST /chat": `${sangi.url}/chat`,
    "POST /v1/chat/completions": `${sangi.url}/v1/chat/completions`,
  };
  const samples = Object.values(routes).map((): number[] => []);
  try {
    for (let round = 0; round < 300; round++) {
      for (const [index, url] of Object.values(routes).entries()) samples[index]?.push(await firstTokenMs(url));
    }
  } finally {
    await Promise.all([sangi.stop(), llm.close()]);
  }
  const direct = median(samples[0] ?? []);
  const rows = Object.keys(routes).map((route, index) => {
    const all = samples[index] ?? [];
    return [route, quantile(all, 0), median(all), quantile(all, 0.95), median(all) - direct];
  });
  printTable(
    "Time to the first streamed token of a scripted model, with every tool offered, ms",
    ["Through", "Fastest", "Median", "p95", "Added to the median"],
    rows,
  );
}

await firstToken();
await scaling();
await besidePeer();
