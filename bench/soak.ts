// A million mixed calls to one stdio server: every answer is checked, and its memory must stay flat.

import assert from "node:assert/strict";
import { SANGI } from "../test/support/built.ts";
import { startLineClient } from "../test/support/line-client.ts";
import { JOBS, type Job } from "./interfaces/jobs.ts";
import { setStage } from "./interfaces/stage.ts";
import { inParallel, memoryMb } from "./support/measure.ts";
import { printTable } from "./support/table.ts";

const CALLS = Number(process.env.CALLS ?? 1_000_000);
const STRETCHES = 10;
const IN_FLIGHT = 16;
const HEAVY_EVERY = 2000;

const light = JOBS.filter(({ isHeavy }) => !isHeavy);
const heavy = JOBS.filter(({ isHeavy }) => isHeavy);
const stage = await setStage();
const client = startLineClient([SANGI, "serve", ...stage.flags], stage.env);

async function ask(job: Job, n: number): Promise<void> {
  const { structuredContent, content } = await client.call(job.tool, job.input(n));
  assert(structuredContent && job.isRight(structuredContent, n), `${job.tool} ${n}: ${content[0].text.slice(0, 500)}`);
}

async function useNotebook(n: number): Promise<void> {
  const name = `v${n % 100}`;
  void client.call("memory_store", { name, value: `sqrt(${n})` });
  const { structuredContent } = await client.call("calculate", { expression: `round(${name}^2)` });
  assert.equal(structuredContent.result, n);
}

async function failClearly(n: number): Promise<void> {
  const { _meta } = await client.call("calculate", { expression: `${n} / (${n} - ${n})` });
  assert.equal(_meta["sangi/code"], "division_by_zero");
}

/** Half are arithmetic and its notebook, as in real use. The rest go round the other tools. */
function call(n: number): Promise<void> {
  if (n % HEAVY_EVERY === 0) return ask(heavy[(n / HEAVY_EVERY) % heavy.length] as Job, n / HEAVY_EVERY);
  if (n % 2 === 0) return n % 20 === 0 ? failClearly(n) : useNotebook(n);
  return ask(light[((n - 1) / 2) % light.length] as Job, n);
}

try {
  await client.initialize();
  const rows = [];
  for (let done = 0; done < CALLS; done += CALLS / STRETCHES) {
    const began = performance.now();
    await inParallel(CALLS / STRETCHES, IN_FLIGHT, (index) => call(done + index));
    rows.push([done + CALLS / STRETCHES, (performance.now() - began) / 1000, memoryMb(client.pid, "now")]);
  }
  printTable("Mixed calls, all answered rightly", ["Calls so far", "Seconds for the last tenth", "Resident MB"], rows);
} finally {
  await client.stop();
  await stage.clear();
}
