import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { runSangi } from "./support/built.ts";
import { bearer, postJson, serveSangi } from "./support/http.ts";
import { scratchFolder } from "./support/scratch.ts";
import { answers, stallsAfter, startScriptedLlm } from "./support/scripted-llm.ts";

const llm = await startScriptedLlm();
const sangi = await serveSangi([], { LLM_BASE_URL: llm.baseUrl, LLM_MODEL: "tiny", SANGI_TOKENS: "token-a,token-b" });
afterAll(() => Promise.all([sangi.stop(), llm.close()]));

const asking = (content: string) => ({ role: "user", content });
const chat = (body: unknown, token = "token-a") => postJson(`${sangi.url}/chat`, body, bearer(token));
const SUM = /^add\(a=0\.1, b=0\.2\)\n\nResult from add:\n\{"result":0\.3,[^\n]*\}/;

const EXPORTING_TOOL = `import { defineTool, reply } from "sangi-mcp";
const file = { name: "rows.csv", mimeType: "text/csv", base64: "YSxi" };
export default [defineTool({ name: "export_rows", description: "Exports.", run: () => reply({}, "Done.", [], [file]) })];`;

describe("POST /chat", () => {
  test("gives the whole turn, the messages for the next one, and the calls", async () => {
    llm.play("add(a=0.1, b=0.2)", "It is 0.3.");
    const { status, body } = await chat({ messages: [asking("0.1 + 0.2?")], temperature: 0, api_base: "elsewhere" });
    expect(status).toBe(200);
    expect(body.message.content).toMatch(new RegExp(`${SUM.source}\n\nIt is 0.3.$`));
    expect(body.messages).toEqual([asking("0.1 + 0.2?"), body.message]);
    expect(body.calls).toMatchObject([{ name: "add", arguments: { a: 0.1, b: 0.2 }, result: { result: 0.3 } }]);

    const { body: sent, headers } = llm.requests[0] ?? {};
    expect(sent).toEqual({ model: "tiny", temperature: 0, stream: true, messages: expect.any(Array) });
    expect(sent?.messages[0]?.content).not.toContain("notebook");
    expect(headers).not.toHaveProperty("authorization");
  });

  test("streams text, calls and results, and then the same whole", async () => {
    llm.play("add(a=0.1, b=0.2)", "0.3");
    const { body, headers } = await chat({ messages: [asking("0.1 + 0.2?")], stream: true });
    const events = body.match(/(?<=^data: ).*/gm).map((data: string) => JSON.parse(data));
    expect(headers.get("content-type")).toBe("text/event-stream");
    expect(events).toMatchObject([
      { type: "call", name: "add" },
      { type: "result", result: { result: 0.3 } },
      { type: "text", text: "0.3" },
      { type: "done", message: { content: expect.stringMatching(SUM) } },
    ]);
  });

  test("memory lasts through a conversation, and is hidden from others", async () => {
    llm.play('memory_store(name="rate", value="1/8")', "Stored.");
    const { messages } = (await chat({ messages: [asking("Remember it.")] })).body;
    async function recall(earlier: object[], token?: string) {
      llm.play('calculate(expression="rate * 16")', "Done.");
      return (await chat({ messages: [...earlier, asking("Use it.")] }, token)).body.calls[0];
    }
    expect(await recall(messages)).toMatchObject({ result: { result: 2 } });
    expect(await recall([])).toHaveProperty("error");
    expect(await recall(messages, "token-b")).toHaveProperty("error");
  });

  test("a tool's files reach the client, and not the model", async () => {
    const cwd = scratchFolder({ "tools.mjs": EXPORTING_TOOL });
    const own = await serveSangi(["--tools", "tools.mjs"], { LLM_BASE_URL: llm.baseUrl }, cwd);
    onTestFinished(async () => void (await own.stop()));
    llm.play("export_rows()", "Here.");
    const { body } = await postJson(`${own.url}/chat`, { messages: [asking("Export.")] });
    expect(body.calls[0].files).toEqual([{ name: "rows.csv", mimeType: "text/csv", base64: "YSxi" }]);
    expect(JSON.stringify(llm.requests[1]?.body)).not.toContain("YSxi");
  });

  test("a fault has a true status, and keeps what was done", async () => {
    llm.play("add(a=0.1, b=0.2)", answers(429, "", { "retry-after": "60" }));
    const { status, headers, body } = await chat({ messages: [asking("0.1 + 0.2?")] });
    expect([status, headers.get("retry-after"), body.error.code]).toEqual([429, "60", "rate_limited"]);
    expect(body.messages[1].content).toMatch(SUM);
  });

  test.each([
    ["{", /The body must be JSON/],
    [{}, /messages must be a list/],
    [{ messages: [] }, /needs a user's message/],
    [{ messages: [{ role: "robot", content: "Hi" }] }, /messages\[0\]\.role must be/],
    [{ messages: [{ role: "user", content: 7 }] }, /messages\[0\]\.content must be/],
    [{ messages: ["Hi"] }, /messages\[0\] must be/],
    [{ messages: [asking("Hi")], tools: [{}] }, /its own tools/],
  ])("%j is refused", async (request, message) => {
    const error = { code: "invalid_request", message: expect.stringMatching(message) };
    expect(await chat(request)).toMatchObject({ status: 400, body: { error } });
  });

  test("a body in Shift_JIS is refused", async () => {
    const body = Buffer.from(JSON.stringify({ messages: [asking("\x82\xa0")] }), "latin1");
    const headers = { ...bearer("token-a"), "content-type": "application/json" };
    const response = await fetch(`${sangi.url}/chat`, { method: "POST", headers, body });
    expect([response.status, await response.text()]).toEqual([400, expect.stringContaining("UTF-8")]);
  });

  test.each([true, false])("a client that leaves cancels the model's request (stream: %s)", async (stream) => {
    const leaving = new AbortController();
    llm.play((response) => {
      stallsAfter("Well,")(response);
      setTimeout(() => leaving.abort(), 50);
    });
    const body = JSON.stringify({ messages: [asking("Hi")], stream });
    const headers = { ...bearer("token-a"), "content-type": "application/json" };
    const reading = fetch(`${sangi.url}/chat`, { method: "POST", headers, body, signal: leaving.signal });
    await expect(reading.then((response) => response.text())).rejects.toThrow(/abort/);
    await llm.requests[0]?.closed;
  });

  test("chat needs the token, and the page does not", async () => {
    expect((await chat({ messages: [asking("Hi")] }, "wrong")).status).toBe(401);
    const page = await fetch(sangi.url);
    expect([page.status, page.headers.get("content-security-policy")]).toEqual([200, expect.stringMatching(/'none'/)]);
  });

  test("with no model, it says how to configure one", async () => {
    const bare = await serveSangi();
    onTestFinished(async () => void (await bare.stop()));
    const { status, body } = await postJson(`${bare.url}/chat`, { messages: [asking("Hi")], stream: true });
    expect([status, body.error.message]).toEqual([503, expect.stringMatching(/LLM_BASE_URL/)]);
  });
});

describe("sangi chat", () => {
  test("takes its model from .env, and each line as a turn of one conversation", async () => {
    llm.play("add(a=0.1, b=0.2)", "It is \u001b[2J0.3.", 'calculate(expression="ans * 10")', "3");
    const cwd = scratchFolder({ ".env": `LLM_BASE_URL=${llm.baseUrl}/\nLLM_API_KEY=sk-test\n` });
    const { code, stdout } = await runSangi(["chat"], { cwd, input: "0.1 + 0.2?\n\nTimes ten?\n" });
    expect(code).toBe(0);
    expect(stdout).toMatch(SUM);
    expect(stdout).toContain('{"result":3,');
    expect(stdout).not.toContain("\u001b");
    expect(llm.requests[2]).toMatchObject({
      path: "/v1/chat/completions",
      headers: { authorization: "Bearer sk-test" },
    });
    expect(llm.requests[2]?.body.messages[1]).toEqual(asking("0.1 + 0.2?"));
  });

  test("says what is wrong, with an exit code", async () => {
    const cwd = scratchFolder();
    expect(await runSangi(["chat"], { cwd })).toMatchObject({ code: 2, stderr: expect.stringMatching(/LLM_BASE_URL/) });
    llm.play(answers(401, ""));
    const refused = await runSangi(["chat"], { cwd, input: "Hi\n", env: { LLM_BASE_URL: llm.baseUrl } });
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringMatching(/LLM_API_KEY/) });
  });
});

test("the scripted example ends with the real results", async () => {
  const { stdout } = await promisify(execFile)(process.execPath, ["--import", "tsx", "examples/scripted-chat.ts"]);
  // 250000 × 0.0025 / (1 − 1.0025^−360) = 1054.0100…, and 1054.01 × 360 − 250000 = 129443.6.
  expect(stdout).toMatch(/You pay 1054\.01 a month, and 129443\.6 in interest over the 30 years\.\n$/);
});
