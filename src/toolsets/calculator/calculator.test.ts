import { describe, expect, test } from "vitest";
import { startInProcess } from "../../../test/support/in-process.ts";
import type { CallOptions } from "../../runtime/runtime.ts";

async function start() {
  const runtime = await startInProcess({ toolsets: "calculator" });
  const call = async (name: string, input: object = {}, options?: CallOptions) => {
    const outcome = await runtime.call(name, input, options);
    return outcome.ok ? { ...outcome.data, text: outcome.text } : outcome;
  };
  return { call, calc: (expression: string, digits?: number) => call("calculate", { expression, digits }) };
}

test.each([
  ["add", { a: 1, b: 2 }, "1 + 2 = 3", 3],
  ["add", { a: 0.1, b: 0.2 }, "0.1 + 0.2 = 0.3", 0.3],
  ["add", { a: "9007199254740993", b: 2 }, "9007199254740993 + 2 = 9007199254740995", "9007199254740995"],
  ["subtract", { a: 5, b: 2 }, "5 - 2 = 3", 3],
  ["subtract", { a: 5, b: -2 }, "5 - (-2) = 7", 7],
  ["multiply", { a: 6, b: 7 }, "6 × 7 = 42", 42],
  ["divide", { a: 6, b: 3 }, "6 ÷ 3 = 2", 2],
  ["divide", { a: 1, b: "1/4" }, "1 ÷ (1/4) = 4", 4],
  ["power", { base: 2, exponent: 10 }, "2^10 = 1024", 1024],
  ["power", { base: -2, exponent: 2 }, "(-2)^2 = 4", 4],
  ["sqrt", { number: 144 }, "√144 = 12", 12],
])("%s %j", async (name, input, text, result) => {
  expect(await (await start()).call(name, input)).toEqual({ text, result, exact: true });
});

test.each([
  ["add", { a: "1,200", b: "３万" }, 31_200],
  ["multiply", { a: " 2 ", b: 1e21 }, "2000000000000000000000"],
])("%s takes numbers as people write them: %j", async (name, input, result) => {
  expect(await (await start()).call(name, input)).toMatchObject({ result });
});

test.each([
  ["divide", { a: 1, b: 0 }, /zero/],
  ["sqrt", { number: -4 }, /negative/],
  ["multiply", { a: "1) + (2", b: 3 }, /must be a number/],
  ["add", { a: 100, b: "10%" }, /must be a number/],
  ["add", { a: "", b: 1 }, /must be a number/],
  ["add", { a: "1,5", b: 1 }, /1\.5/],
  ["calculate", { expression: "1", digits: 10_001 }, /10000/],
  ["memory_store", { name: "pi", value: "3" }, /pi/],
  ["memory_recall", { name: "rent" }, /Nothing is stored as "rent"/],
])("%s %j is refused", async (name, input, message) => {
  expect(await (await start()).call(name, input)).toMatchObject({ ok: false, message: expect.stringMatching(message) });
});

describe("the notebook", () => {
  test("ans and stored names keep the full value", async () => {
    const { call, calc } = await start();
    await call("sqrt", { number: 2 });
    await call("memory_store", { name: "根", value: "ans" });
    expect(await calc("ans", 30)).toMatchObject({ result: "1.41421356237309504880168872421" });
    expect(await calc("根^2")).toMatchObject({ result: 2, exact: true });
    expect(await call("add", { a: "ans", b: 1 })).toMatchObject({ result: 3 });
    expect(await call("memory_recall", { name: "根" })).toMatchObject({ name: "根", exact: false });
    expect(await call("memory_recall")).toMatchObject({ stored: ["ans = 3", "根 ≈ 1.4142135623731"] });
  });

  test("a failed call and a preview change nothing", async () => {
    const { call, calc } = await start();
    await calc("6 * 7");
    await calc("1/0");
    await call("memory_store", { name: "x", value: "1/0" });
    expect(await call("calculate", { expression: "ans + 1" }, { preview: true })).toMatchObject({ result: 43 });
    expect(await call("get_calculation_history")).toMatchObject({ count: 1, text: "1. 6 * 7 = 42" });
    expect(await call("memory_recall")).toMatchObject({ stored: ["ans = 42"] });
  });

  test("calls sent together take effect in order", async () => {
    const { calc } = await start();
    const answers = await Promise.all([calc("1"), ...Array.from({ length: 200 }, () => calc("ans + 1"))]);
    expect(answers.at(-1)).toMatchObject({ result: 201 });
  });

  test("the history keeps the latest 100, and clearing it keeps ans", async () => {
    const { call, calc } = await start();
    for (let n = 1; n <= 120; n++) await calc(`${n}`);
    expect(await call("get_calculation_history", { limit: 1 })).toMatchObject({
      history: [{ expression: "120" }],
      left_out: 99,
    });
    expect(await call("clear_history")).toMatchObject({ cleared: 100 });
    expect(await call("get_calculation_history")).toMatchObject({ history: [] });
    expect(await calc("ans")).toMatchObject({ result: 120 });
  });

  test("a full memory refuses a new name, and takes an old one", async () => {
    const { call } = await start();
    for (let n = 0; n < 100; n++) await call("memory_store", { name: `v${n}`, value: n });
    expect(await call("memory_store", { name: "extra", value: 1 })).toMatchObject({ code: "memory_full" });
    expect(await call("memory_store", { name: "v7", value: 1 })).toMatchObject({ result: 1 });
  });
});
