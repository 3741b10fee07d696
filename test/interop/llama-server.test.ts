// Real framing, a real chat template and real errors. It says nothing of whether a real model follows the prompt.

import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { expect, onTestFinished, test } from "vitest";
import { postJson, serveSangi } from "../support/http.ts";
import { scratchFolder } from "../support/scratch.ts";
import { startScriptedLlm } from "../support/scripted-llm.ts";
import { condaProgram } from "./programs.ts";
import { tinyGguf } from "./tiny-gguf.ts";

async function startLlama(...flags: string[]): Promise<string> {
  const model = join(scratchFolder(), "tiny.gguf");
  writeFileSync(model, tinyGguf());
  const args = [
    "--model",
    model,
    "--host",
    "127.0.0.1",
    "--port",
    "0",
    "--threads",
    "1",
    "--parallel",
    "1",
    "--offline",
  ];
  const server = spawn(condaProgram("llama", "llama-server"), [...args, ...flags], { env: {} });
  onTestFinished(() => void server.kill("SIGKILL"));
  let log = "";
  server.stderr.on("data", (chunk) => (log += chunk));
  await expect.poll(() => log, { timeout: 30_000 }).toMatch(/listening on http:\S+\s/);
  return `${/listening on (http:\S+)/.exec(log)?.[1]}/v1`;
}

async function ask(env: Record<string, string>) {
  const sangi = await serveSangi(["--toolsets", "calculator"], env);
  onTestFinished(async () => void (await sangi.stop()));
  return (await postJson(`${sangi.url}/chat`, { messages: [{ role: "user", content: "0.1 + 0.2?" }] })).body;
}

test("a whole turn goes through llama-server", async () => {
  const llama = await startLlama("--ctx-size", "16384");
  // Passes each request on unchanged, except for the grammar that forces this round's reply.
  const relay = await startScriptedLlm();
  onTestFinished(() => relay.close());
  const forcing = (reply: string) => async (response: ServerResponse) => {
    const body = JSON.stringify({ ...relay.requests.at(-1)?.body, grammar: `root ::= ${JSON.stringify(reply)}` });
    const answer = await fetch(`${llama}/chat/completions`, { method: "POST", body });
    await pipeline(answer.body ?? [], response.writeHead(answer.status));
  };
  relay.play(forcing('計算します。\ncalculate(expression="0.1 + 0.2")'), forcing("答えは0.3です。"));

  const { message, calls, finish_reason } = await ask({ LLM_BASE_URL: relay.baseUrl });
  expect(calls).toMatchObject([{ name: "calculate", result: { result: 0.3, exact: true } }]);
  expect(message.content).toMatch(/^計算します。\n\ncalculate.*\n\nResult from calculate:\n.*\n\n答えは0\.3です。$/);
  expect(finish_reason).toBe("stop");
});

test("its refusals are explained", async () => {
  const LLM_BASE_URL = await startLlama("--ctx-size", "256", "--no-jinja", "--api-key", "llama-key");
  const keyed = { LLM_BASE_URL, LLM_API_KEY: "llama-key" };
  expect((await ask({ LLM_BASE_URL })).error.code).toBe("llm_unauthorized");
  expect((await ask(keyed)).error.code).toBe("context_length_exceeded");
  expect((await ask({ ...keyed, LLM_TOOL_MODE: "native" })).error.message).toMatch(/no native tool calling/);
});
