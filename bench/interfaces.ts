// Each tool through each way in, from the caller's side, with every answer checked.

import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { runSangi, SANGI } from "../test/support/built.ts";
import { mcpCall, serveSangi } from "../test/support/http.ts";
import { type Message, startLineClient } from "../test/support/line-client.ts";
import { JOBS, type Job } from "./interfaces/jobs.ts";
import { setStage } from "./interfaces/stage.ts";
import { calculate } from "./support/library.ts";
import { median } from "./support/measure.ts";
import { type Cell, printTable } from "./support/table.ts";

interface Way {
  /** Gives the structured result. */
  call(tool: string, input: Record<string, string | number>): Promise<Message>;
  /** How many calls to time. As many go before them, to warm it. */
  count(job: Job): number;
}

const stage = await setStage();
const stdio = startLineClient([SANGI, "serve", ...stage.flags], stage.env);
await stdio.initialize();
const http = await serveSangi(stage.flags, { ...stage.env, SANGI_LOG: "error" });

/** Not `fetch`, whose own cost is several times that of a quick call. */
async function post(path: string, body: object, headers: Record<string, string>): Promise<Message> {
  const sent = request(http.url.replace(/\/?$/, path), { method: "POST", headers }).end(JSON.stringify(body));
  return json((await once(sent, "response"))[0]);
}

const many = ({ isHeavy }: Job): number => (isHeavy ? 5 : 200);

const WAYS: Record<string, Way> = {
  stdio: { count: many, call: async (tool, input) => (await stdio.call(tool, input)).structuredContent },
  "MCP over HTTP": {
    count: many,
    async call(tool, input) {
      const { body, headers } = mcpCall("2025-11-25", tool, input);
      return (await post("/mcp", body, headers)).result.structuredContent;
    },
  },
  REST: { count: many, call: (tool, input) => post(`/tools/${tool}`, input, { "content-type": "application/json" }) },
  "CLI, a new process": {
    count: () => 3,
    async call(tool, input) {
      const pairs = Object.entries(input).map(([key, value]) => `${key}=${value}`);
      const folders = /docs?$/.test(tool) ? stage.flags : stage.flags.slice(0, 2);
      const args = ["call", tool, ...pairs, "--json", ...folders];
      return JSON.parse((await runSangi(args, { env: stage.env, cwd: stage.folder })).stdout);
    },
  },
  Library: {
    count: (job) => (job.tool === "calculate" ? many(job) : 0),
    call: async (_tool, { expression, digits }) => calculate(expression, { digits }),
  },
};

async function medianMs(job: Job, { call, count }: Way, firstNumber: number): Promise<Cell> {
  const samples: number[] = [];
  for (let n = firstNumber; samples.length < 2 * count(job); n++) {
    const input = job.input(n);
    const began = performance.now();
    const data = await call(job.tool, input);
    samples.push(performance.now() - began);
    assert(data && job.isRight(data, n), `${job.tool} ${n} gave ${JSON.stringify(data)?.slice(0, 500)}`);
  }
  return samples.length === 0 ? "" : median(samples.slice(count(job)));
}

try {
  const rows: Cell[][] = [];
  for (const job of JOBS) {
    const row: Cell[] = [job.tool, job.size];
    for (const [index, way] of Object.values(WAYS).entries()) row.push(await medianMs(job, way, index * 400));
    rows.push(row);
  }
  printTable("Median ms for a call", ["Tool", "Input", ...Object.keys(WAYS)], rows);
} finally {
  await Promise.all([stdio.stop(), http.stop()]);
  await stage.clear();
}
