import { afterEach, describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { createProcessNotebook } from "../store/process-notebook.ts";
import { numeral } from "../tool/numeral.ts";
import { reply } from "../tool/reply.ts";
import type { Task } from "../tool/task.ts";
import { defineTool, type Tool } from "../tool/tool.ts";
import { ToolError } from "../tool/tool-error.ts";
import { createRuntime } from "./call.ts";
import { describeTool } from "./describe.ts";

function start(...tools: Tool[]) {
  const log = vi.fn();
  const inWorker = vi.fn(async ({ task, input, timeLimitMs }) => task.run(input, timeLimitMs));
  const load = vi.fn(async () => ({ tools }));
  const runtime = createRuntime({
    toolsets: [{ tools: tools.map(describeTool), opens: false, load }],
    settings: { cacheFolder: "", origins: {} },
    now: Date.now,
    log,
    fetch: vi.fn() as never,
    workers: { run: inWorker },
    notebooks: createProcessNotebook(),
  });
  return { ...runtime, log, inWorker, load };
}

const tool = (run: Tool["run"]) => defineTool({ name: "probe", description: "A probe.", run });

const echo = defineTool({
  name: "echo",
  description: "Returns its arguments.",
  input: {
    amount: numeral(),
    count: z.int().min(1).optional(),
    word: z.string().optional(),
    flag: z.boolean().optional(),
    series: z.enum(["E12", "E24"]).optional(),
    list: z.array(z.number()).optional(),
  },
  run: (input) => input,
});

afterEach(() => vi.useRealTimers());

describe("arguments", () => {
  test.each([
    [{ amount: 0.1 }, { amount: "0.1" }],
    [{ amount: "9007199254740993" }, { amount: "9007199254740993" }],
    [{ amount: 1e21 }, { amount: "1e+21" }],
    [{ count: "１２" }, { count: 12 }],
    [{ count: null, word: "", flag: null }, {}],
    [{ word: 10001 }, { word: "10001" }],
    [{ flag: "False" }, { flag: false }],
    [{ series: " e24" }, { series: "E24" }],
    [{ list: '[1, "2"]' }, { list: [1, 2] }],
    [{ list: "3" }, { list: [3] }],
  ])("%j is read as %j", async (given, read) => {
    const outcome = await start(echo).call("echo", { amount: 1, ...given });
    expect(outcome.ok && outcome.data).toEqual({ amount: "1", ...read });
  });

  test.each([
    [{}, /^amount is missing\. echo takes amount, count \(optional\)/],
    [{ amount: null }, /amount is missing/],
    [{ amout: 1 }, /no argument "amout"\. echo takes amount/],
    [JSON.parse('{"amount": 1, "__proto__": 1}'), /no argument "__proto__"/],
    [{ amount: true }, /amount \(true\): must be a number/],
    [{ amount: 2 ** 53 }, /amount .* Send it as a string/],
    [{ amount: 1, count: 0 }, /count \(0\): .*>=1/],
    [{ amount: 1, count: "0x10" }, /count .*expected number/],
    [{ amount: 1, series: "E7" }, /"E12"\|"E24"/],
    [[1], /must be an object/],
  ])("%j is refused", async (given, message) => {
    expect(await start(echo).call("echo", given)).toEqual({
      ok: false,
      code: "invalid_arguments",
      message: expect.stringMatching(message),
    });
  });

  test("nested too deeply to follow are refused", async () => {
    const amount = JSON.parse(`${"[".repeat(200_000)}${"]".repeat(200_000)}`);
    expect(await start(echo).call("echo", { amount })).toMatchObject({ message: expect.stringContaining("64 levels") });
  });
});

describe("results", () => {
  test.each([
    [{ a: 1 }, { a: 1 }, '{"a":1}'],
    ["hello", { result: "hello" }, "hello"],
    [[1, 2], { result: [1, 2] }, '{"result":[1,2]}'],
    [undefined, { result: null }, '{"result":null}'],
    [reply({ a: 1 }, "one"), { a: 1 }, "one"],
  ])("%j has data and text", async (returned, data, text) => {
    expect(await start(tool(() => returned)).call("probe", {})).toEqual({ ok: true, data, text, images: [] });
  });

  test.each([
    ["a long text", "x".repeat(1e6)],
    ["a long list", { rows: Array.from({ length: 1e5 }, (_, n) => ({ n })) }],
    ["nested lists", { rows: Array(300).fill(Array(300).fill("cell")) }],
    ["a long wording", reply({ a: 1 }, "x".repeat(1e5))],
  ])("%s is shortened, and says so", async (_name, returned) => {
    const outcome = await start(tool(() => returned)).call("probe", {});
    expect(outcome.ok && outcome.text.length + JSON.stringify(outcome.data).length).toBeLessThan(25_000);
    expect(outcome).toMatchObject({ text: expect.stringContaining("shortened") });
  });
});

describe("failures", () => {
  test("a ToolError reaches the caller", async () => {
    const refusing = tool(() => Promise.reject(new ToolError("too_hot", "Cool it.")));
    expect(await start(refusing).call("probe", {})).toEqual({ ok: false, code: "too_hot", message: "Cool it." });
  });

  test("any other error is logged and masked", async () => {
    const { call, log } = start(tool(() => Promise.reject(new Error("key sk-123"))));
    const outcome = await call("probe", {});
    expect(outcome).toMatchObject({ code: "internal", message: expect.not.stringContaining("sk-123") });
    expect(log).toHaveBeenCalledWith("error", "crash", { source: "probe", error: expect.stringContaining("sk-123") });
  });

  test("a result that breaks the tool's own schema is a crash", async () => {
    const lying = { ...tool(() => ({ n: "one" })), output: z.object({ n: z.number() }) };
    expect(await start(lying).call("probe", {})).toMatchObject({ code: "internal" });
  });

  test("an unknown tool names the nearest", async () => {
    expect(
      await start(
        echo,
        tool(() => 1),
      ).call("ehco", {}),
    ).toMatchObject({ code: "unknown_tool", message: expect.stringContaining("mean echo?") });
  });

  test("a call ends at 5 s, and its signal aborts", async () => {
    vi.useFakeTimers();
    const signals: AbortSignal[] = [];
    const outcome = start(tool((_input, { signal }) => new Promise(() => signals.push(signal)))).call("probe", {});
    await vi.advanceTimersByTimeAsync(4990);
    expect(signals[0]?.aborted).toBe(false);
    await vi.advanceTimersByTimeAsync(20);
    expect(await outcome).toMatchObject({ code: "time_limit" });
    expect(signals[0]?.aborted).toBe(true);
  });

  test("a call ends when its caller cancels", async () => {
    const outcome = start(tool(() => new Promise(() => {}))).call("probe", {}, { signal: AbortSignal.timeout(5) });
    expect(await outcome).toMatchObject({ code: "cancelled" });
  });
});

test("the info line of a call holds no argument", async () => {
  const { call, log } = start(echo);
  await call("echo", { amount: 1, word: "private" });
  expect(log.mock.calls.filter(([level]) => level !== "debug")).toEqual([
    ["info", "call", { tool: "echo", outcome: "ok", ms: expect.any(Number) }],
  ]);
});

test("a toolset is loaded by its first call, and not by a listing", async () => {
  const { call, list, load } = start(echo);
  await list();
  expect(load).toHaveBeenCalledTimes(0);
  await Promise.all([call("echo", {}), call("echo", {})]);
  expect(load).toHaveBeenCalledTimes(1);
});

describe("an inline-first task", () => {
  const task: Task<number, string> = {
    name: "test/work",
    place: "inline-first",
    cacheKey: String,
    run: (needsMs, timeLimitMs) => {
      if (needsMs > timeLimitMs) throw new ToolError("time_limit", "Too slow.");
      return "done";
    },
  };
  const work = defineTool({
    name: "work",
    description: "Works.",
    input: { ms: z.number() },
    run: ({ ms }, { compute }) => compute(task, ms),
  });

  test("stays on this thread when it is quick", async () => {
    const { call, inWorker } = start(work);
    expect(await call("work", { ms: 1 })).toMatchObject({ text: "done" });
    expect(inWorker).toHaveBeenCalledTimes(0);
  });

  test("moves to a worker when it is slow, once for each caller", async () => {
    const { call, inWorker } = start(work);
    for (const caller of ["a", "a", "b", "b"])
      expect(await call("work", { ms: 100 }, { caller })).toMatchObject({ text: "done" });
    expect(inWorker).toHaveBeenCalledTimes(2);
  });

  test("gets less of this thread while its caller has slow ones waiting, and only then", async () => {
    const { call, inWorker } = start(work);
    const waiting = [];
    inWorker.mockImplementation(() => new Promise((resolve) => waiting.push(resolve)));
    const slow = [100, 101, 102, 5].map((ms) => call("work", { ms }));
    await vi.waitFor(() => expect(inWorker).toHaveBeenCalledTimes(4));
    expect(await call("work", { ms: 5 }, { caller: "other" })).toMatchObject({ text: "done" });
    for (const resolve of waiting) resolve("late");
    await Promise.all(slow);
    expect(await call("work", { ms: 6 })).toMatchObject({ text: "done" });
  });
});
