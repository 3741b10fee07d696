import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import type { AnyTask } from "../../tool/task.ts";
import { WorkerPool } from "./pool.ts";

// A worker that misbehaves on request.
const WORKER = `
const { parentPort, threadId } = require("node:worker_threads");
parentPort.on("message", async ({ id, input }) => {
  if (input === "loop") for (;;);
  if (input === "exit") process.exit(3);
  if (input === "hoard") for (const kept = []; ; ) kept.push(new Array(1e6).fill(0.5));
  parentPort.postMessage({ id, kind: "output", output: threadId });
});`;

const folder = mkdtempSync(join(tmpdir(), "sangi-"));
writeFileSync(join(folder, "worker.cjs"), WORKER);
afterAll(() => rmSync(folder, { recursive: true }));

function start() {
  const pool = new WorkerPool(join(folder, "worker.cjs"));
  const task: AnyTask = { name: "test/job", place: "worker", affinity: (input) => String(input), run: () => undefined };
  return (input: string, timeLimitMs = 50_000, signal?: AbortSignal) => pool.run({ task, input, timeLimitMs, signal });
}

test.each([
  ["loop", 300, { code: "time_limit" }],
  ["hoard", undefined, { code: "memory_limit" }],
  ["exit", undefined, { message: expect.stringContaining("code 3") }],
])("after a worker's %s the task fails, and the next is served", async (input, timeLimitMs, error) => {
  const run = start();
  await expect(run(input, timeLimitMs)).rejects.toMatchObject(error);
  expect(await run("work")).toBeTypeOf("number");
});

test("cancelling ends the worker", async () => {
  const run = start();
  const before = await run("work");
  await expect(run("loop", undefined, AbortSignal.timeout(50))).rejects.toMatchObject({ name: "TimeoutError" });
  expect(await run("work")).not.toBe(before);
});

test("a task returns to the worker that saw its key", async () => {
  const run = start();
  const [first, second] = await Promise.all([run("a"), run("b")]);
  expect(first).not.toBe(second);
  expect([await run("a"), await run("b"), await run("a")]).toEqual([first, second, first]);
});
