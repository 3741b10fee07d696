import { afterAll, describe, expect, test } from "vitest";
import { connectToSangi, runSangi, SANGI } from "./support/built.ts";
import { startLineClient } from "./support/line-client.ts";

const QUESTION = { name: "calculate", arguments: { expression: "(15 + 25) × 3 - sqrt(144)" } };
const ANSWER = {
  content: [{ type: "text", text: "(15 + 25) × 3 - sqrt(144) = 108" }],
  structuredContent: { result: 108, exact: true },
};

test.each([
  ["2025-11-25", undefined],
  ["2026-07-28", { versionNegotiation: { mode: { pin: "2026-07-28" } } }],
])("the official client lists and calls on revision %s", async (revision, options) => {
  const client = await connectToSangi([], {}, options);
  expect(client.getNegotiatedProtocolVersion()).toBe(revision);
  expect(client.getInstructions()).toContain("digit");
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain("calculate");
  expect(await client.callTool(QUESTION)).toMatchObject(ANSWER);
  expect(await client.callTool({ name: "divide", arguments: { a: 1, b: 0 } })).toMatchObject({ isError: true });
  await expect(client.callTool({ name: "calculator" })).rejects.toMatchObject({
    code: -32602,
    message: expect.stringContaining("calculate?"),
  });
  await client.close();
});

test.each(["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"])(
  "the handshake agrees on revision %s",
  async (revision) => {
    const client = startLineClient([SANGI, "serve"]);
    expect(await client.initialize(revision)).toMatchObject({
      protocolVersion: revision,
      serverInfo: { name: "sangi" },
    });
    expect(await client.request("ping")).toMatchObject({ result: {} });
    expect(await client.call(QUESTION.name, QUESTION.arguments)).toMatchObject(ANSWER);
    await client.stop();
  },
);

test("a line typed by hand is answered on stdout, and logged without its arguments on stderr", async () => {
  const input = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: QUESTION });
  const { code, stdout, stderr } = await runSangi(["serve"], { input });
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ id: 1, result: ANSWER });
  expect(JSON.parse(stderr)).toEqual({
    time: expect.any(Number),
    level: "info",
    event: "call",
    tool: "calculate",
    outcome: "ok",
    ms: expect.any(Number),
  });
});

describe("runaway calls", () => {
  const client = startLineClient([SANGI, "serve"]);
  const calc = (expression: string) => client.call("calculate", { expression });
  const ENDLESS = "sum(sin(k)^k, k, 1, 5000000)";
  afterAll(() => client.stop());

  test.concurrent.each([
    ["9^9^9^9", "9^9^9^9"],
    ["(10^8)!", "(10^8)!"],
    ["sin(10^10^7)", "sin(10^10^7)"],
    ["40,000 brackets", `${"(".repeat(40_000)}1${")".repeat(40_000)}`],
  ])("%s ends with a short reply", async (_name, expression) => {
    const result = await calc(expression);
    expect(JSON.stringify(result).length).toBeLessThan(1000);
    expect(result._meta?.["sangi/code"]).not.toBe("internal");
  });

  test("a quick call overtakes a slow one, which stops at the limit and leaves ans alone", async () => {
    const slow = calc(ENDLESS);
    expect(await Promise.race([slow, calc("6 * 7")])).toMatchObject({ structuredContent: { result: 42 } });
    const next = calc("ans + 1");
    expect(await slow).toMatchObject({ isError: true, _meta: { "sangi/code": "time_limit" } });
    expect(await next).toMatchObject({ structuredContent: { result: 43 } });
  });

  test("a cancelled call changes nothing, and frees those that wait for it", async () => {
    await calc("5");
    client.send({
      id: "slow",
      method: "tools/call",
      params: { name: "calculate", arguments: { expression: ENDLESS } },
    });
    const next = calc("ans");
    client.send({ method: "notifications/cancelled", params: { requestId: "slow" } });
    expect(await Promise.race([client.replyTo("slow"), next])).toMatchObject({ structuredContent: { result: 5 } });
  });
});
