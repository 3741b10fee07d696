// The entry of the thread that runs one module of a user's tools.

import { writeSync } from "node:fs";
import type { Writable } from "node:stream";
import { inspect } from "node:util";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { readArguments } from "../runtime/arguments.ts";
import { CALL_LIMIT_MS } from "../runtime/deadline.ts";
import { createFetch } from "../runtime/fetch/fetch.ts";
import { toSuccess } from "../runtime/result.ts";
import type { Log, Services } from "../tool/context.ts";
import type { Tool } from "../tool/tool.ts";
import { isToolError } from "../tool/tool-error.ts";
import { type Call, CLOSED, type FromThread, PULSE_MS, SIGN, type ThreadData, type ToThread } from "./messages.ts";
import { readModule } from "./read-module.ts";
import { toSendable } from "./sendable.ts";

const STDERR = 2;

const { file, library, settings, proxy, signs } = workerData as ThreadData;
const port = parentPort as MessagePort;
const send = (message: FromThread): void => port.postMessage(message);
const log: Log = (level, event, fields = {}) => send({ kind: "log", level, event, fields: JSON.stringify(fields) });
const services: Services = {
  settings,
  log,
  now: Date.now,
  fetch: createFetch({ proxy, log, now: Date.now }),
  compute: async (task, input) => task.run(input, CALL_LIMIT_MS),
};
const running = new Map<number, AbortController>();

/** Stdout may belong to the protocol. Writing straight to stderr also loses nothing when the process ends. */
function printToStderr(): void {
  const _writev: Writable["_writev"] = (pieces, done) => {
    try {
      for (const { chunk, encoding } of pieces) writeSync(STDERR, Buffer.from(chunk, encoding));
    } catch {
      // A full or closed pipe is no reason to fail a call.
    }
    done();
  };
  // The streams themselves must stay, because Node calls private methods on them.
  for (const stream of [process.stdout, process.stderr]) Object.assign(stream, { fd: STDERR, _writev });
}

function beat(): void {
  Atomics.add(signs, SIGN.pulse, 1n);
}

/** The pipeline's own steps, done here because the schemas and their refinements are the user's code too. */
async function answer({ id, input, caller }: Call, tool: Tool): Promise<void> {
  const controller = new AbortController();
  running.set(id, controller);
  try {
    const context = { ...services, caller, signal: controller.signal, notebook: undefined };
    const success = toSuccess(tool, await tool.run(readArguments(tool, input), context));
    send({ id, kind: "result", result: toSendable(success) });
  } catch (error) {
    if (isToolError(error)) send({ id, kind: "refusal", code: error.code, message: error.message });
    else send({ id, kind: "crash", stack: error instanceof Error ? String(error.stack) : inspect(error) });
  } finally {
    running.delete(id);
  }
}

function receive(message: ToThread, tools: readonly Tool[]): void {
  beat();
  if (message.kind === "cancel") {
    running.get(message.id)?.abort();
    return;
  }
  if (Atomics.exchange(signs, SIGN.lastBegun, BigInt(message.id)) === CLOSED) process.exit();
  const tool = tools.find(({ name }) => name === message.tool);
  if (!tool) send({ id: message.id, kind: "crash", stack: `${file} has changed, and no longer has ${message.tool}.` });
  // A call whose caller was already told that it ran out of time must not go on to send an email.
  else if (Date.now() < message.endsAt) void answer(message, tool);
}

printToStderr();
setInterval(beat, PULSE_MS / 2);
process.on("unhandledRejection", (error) => log("error", "crash", { source: file, error: inspect(error) }));

readModule(file, library).then(
  (own) => {
    const tools = own.map(({ tool }) => tool);
    send({ kind: "loaded", tools: JSON.parse(JSON.stringify(own.map(({ description }) => description))) });
    port.on("message", (message: ToThread) => receive(message, tools));
  },
  (error: Error) => send({ kind: "unusable", reason: error.message }),
);
