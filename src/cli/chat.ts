import { createInterface } from "node:readline";
import { parseArgs, styleText } from "node:util";
import { createApp } from "../app.ts";
import type { Message, Progress } from "../chat/events.ts";
import { LlmClient } from "../chat/llm/client.ts";
import { NOT_CONFIGURED } from "../chat/llm/faults.ts";
import { Transcript } from "../chat/transcript.ts";
import { type Bridge, type Done, finish, runTurn } from "../chat/turn.ts";
import { loadDotEnv, readConfig, TOOL_FLAGS, UsageError } from "../config.ts";
import { createLog } from "../runtime/log.ts";
import { failureText } from "../runtime/result.ts";
import { EXIT, type ExitCode, printError } from "./command.ts";
import { saveImages } from "./save-images.ts";

const GREETING = "Ask anything. Ctrl+C stops an answer, /new starts a new conversation, and Ctrl+D ends.";

export async function run(args: string[]): Promise<ExitCode> {
  const { values: flags } = parseArgs({ args, options: TOOL_FLAGS });
  loadDotEnv();
  const config = readConfig(flags);
  const { llm, proxy, logLevel = "error" } = config;
  if (!llm.baseUrl) throw new UsageError(NOT_CONFIGURED);
  const log = createLog(logLevel);
  return converse({ model: new LlmClient(llm, proxy), runtime: await createApp(config, { log }), llm, log });
}

/** Each line, typed or piped, is a turn of one conversation. */
async function converse(bridge: Bridge): Promise<ExitCode> {
  const isTyped = process.stdin.isTTY;
  const lines = createInterface({ input: process.stdin, output: isTyped ? process.stderr : undefined, prompt: "> " });
  let messages: readonly Message[] = [];
  let answering: AbortController | undefined;
  let worst: ExitCode = EXIT.ok;
  lines.on("SIGINT", () => (answering ? answering.abort() : lines.close()));
  if (isTyped) printError(GREETING);
  lines.prompt();
  for await (const line of lines) {
    const content = line.trim();
    if (/^\/?(?:exit|quit)$/.test(content)) break;
    if (content === "/new") messages = [];
    else if (content !== "") {
      answering = new AbortController();
      const done = await showTurn(bridge, [...messages, { role: "user", content }], answering.signal);
      answering = undefined;
      // A question that got no answer is forgotten, so that asking it again does not ask it twice.
      if (done.message.content !== "") messages = done.messages;
      if (done.error && !isTyped) worst = EXIT.refused;
    }
    if (isTyped && !process.stdin.isPaused()) lines.prompt();
  }
  return worst;
}

async function showTurn(bridge: Bridge, messages: readonly Message[], signal: AbortSignal): Promise<Done> {
  const transcript = new Transcript();
  const turn = runTurn(bridge, { messages }, { signal });
  const done = await finish(turn, (event) => show(event, transcript.add(event)));
  if (done.message.content !== "") process.stdout.write("\n\n");
  if (signal.aborted) printError("Stopped.");
  else if (done.error) printError(failureText({ ok: false, ...done.error.toJSON() }));
  else if (done.finish_reason !== "stop") printError(`The answer was ended early (${done.finish_reason}).`);
  return done;
}

function show(event: Progress, added: string): void {
  // Control characters from a model or a document would otherwise be commands to the terminal.
  const text = added.replace(/[^\P{Cc}\n\t]/gu, "");
  const isTools = event.type === "call" || event.type === "result";
  process.stdout.write(isTools ? styleText("dim", text, { stream: process.stdout }) : text);
  if (event.type === "retract" && event.length > 0) process.stdout.write("\n</think>\n\n");
  if (event.type === "result" && (event.images || event.files)) {
    process.stdout.write("\n");
    saveImages(event.name, [...(event.images ?? []), ...(event.files ?? [])]);
  }
}
