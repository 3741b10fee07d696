import { Worker } from "node:worker_threads";
import { CALL_LIMIT_MS } from "../runtime/deadline.ts";
import type { ToolDescription } from "../runtime/runtime.ts";
import { assetPath } from "../tool/assets.ts";
import type { Log } from "../tool/context.ts";
import { ToolError } from "../tool/tool-error.ts";
import { type Answer, CLOSED, type FromThread, type ModuleSetup, PULSE_MS, SIGN, type ToThread } from "./messages.ts";

const HEAP_LIMIT_MB = 512;
const LOAD_LIMIT_MS = 30_000;

export interface ThreadEvents {
  readonly log: Log;
  onAnswer(answer: Answer): void;
  /** Calls with a later id than `lastBegun` never began. */
  onEnd(cause: Error, lastBegun: number): void;
}

/** One life of a module: its thread, which is ended if it goes a whole call's time without yielding. */
export class WatchedThread {
  readonly loaded: Promise<readonly ToolDescription[]>;
  readonly #signs = new BigInt64Array(new SharedArrayBuffer(2 * BigInt64Array.BYTES_PER_ELEMENT));
  readonly #worker: Worker;
  readonly #events: ThreadEvents;
  #watchdog: NodeJS.Timeout;
  #failToLoad!: (cause: Error) => void;
  #hasEnded = false;

  constructor(setup: ModuleSetup, events: ThreadEvents) {
    this.#events = events;
    this.#worker = new Worker(assetPath("own-tools/thread.js"), {
      workerData: { ...setup, signs: this.#signs },
      resourceLimits: { maxOldGenerationSizeMb: HEAP_LIMIT_MB },
    });
    const tooSlow = (): void => this.#end(new Error(`It did not finish loading within ${LOAD_LIMIT_MS / 1000} s.`));
    this.#watchdog = setTimeout(tooSlow, LOAD_LIMIT_MS);
    this.loaded = new Promise((resolve, reject) => {
      this.#failToLoad = reject;
      this.#worker.on("message", (message: FromThread) => this.#receive(message, resolve));
    });
    this.#worker.on("error", (error) => this.#end(causeOf(error)));
    this.#worker.on("exit", (code) => this.#end(new Error(`It called process.exit(${code}).`)));
    // A timer keeps the process alive while the module loads or a call waits. An idle module must not.
    this.#worker.unref();
  }

  post(message: ToThread): void {
    this.#worker.postMessage(message);
  }

  #receive(message: FromThread, onLoad: (tools: readonly ToolDescription[]) => void): void {
    if (message.kind === "log") this.#events.log(message.level, message.event, JSON.parse(message.fields));
    else if (message.kind === "unusable") this.#end(new Error(message.reason));
    else if (message.kind !== "loaded") this.#events.onAnswer(message);
    else if (!this.#hasEnded) {
      this.#watchPulse();
      onLoad(message.tools);
    }
  }

  /** It counts missed beats and not time, so that a computer that slept is not taken for a stuck module. */
  #watchPulse(): void {
    let last = -1n;
    let missed = 0;
    clearTimeout(this.#watchdog);
    this.#watchdog = setInterval(() => {
      const pulse = Atomics.load(this.#signs, SIGN.pulse);
      missed = pulse === last ? missed + 1 : 0;
      last = pulse;
      if (missed * PULSE_MS >= CALL_LIMIT_MS) this.#end(stuck());
    }, PULSE_MS).unref();
  }

  #end(cause: Error): void {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    clearTimeout(this.#watchdog);
    this.#failToLoad(cause);
    // Closing the gate first means that no call can begin after it has been counted as not begun.
    const lastBegun = Atomics.exchange(this.#signs, SIGN.lastBegun, CLOSED);
    void this.#worker.terminate();
    this.#events.onEnd(cause, Number(lastBegun));
  }
}

function stuck(): ToolError {
  return new ToolError(
    "time_limit",
    `This tool's module ran for ${CALL_LIMIT_MS / 1000} s without a pause and was restarted, so the call may be half done.`,
  );
}

function causeOf(error: unknown): Error {
  if (!(error instanceof Error)) return new Error(String(error));
  if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") return error;
  return new ToolError("memory_limit", `This tool's module passed its limit of ${HEAP_LIMIT_MB} MB and was restarted.`);
}
