import { Worker } from "node:worker_threads";
import { ToolError } from "../../tool/tool-error.ts";
import type { TaskReply, TaskRequest } from "./workers.ts";

const HEAP_LIMIT_MB = 512;
/** V8's usual 48 MB of new objects would stay resident for as long as the worker does. */
const NURSERY_MB = 12;

interface Waiter {
  resolve(output: unknown): void;
  reject(error: unknown): void;
}

/** One worker thread, and the tasks that it has yet to answer. */
export class Thread {
  readonly #worker: Worker;
  readonly #waiters = new Map<number, Waiter>();
  #nextId = 0;
  #ended = false;

  constructor(entry: string) {
    this.#worker = new Worker(entry, {
      resourceLimits: { maxOldGenerationSizeMb: HEAP_LIMIT_MB, maxYoungGenerationSizeMb: NURSERY_MB },
    });
    this.#worker.on("message", (reply: TaskReply) => this.#settle(reply));
    this.#worker.on("error", (error: NodeJS.ErrnoException) =>
      this.end(error.code === "ERR_WORKER_OUT_OF_MEMORY" ? outOfMemory() : error),
    );
    this.#worker.on("exit", (code) => this.end(new Error(`A worker exited with code ${code}.`)));
    // Whoever waits for a task holds a timer, which keeps the process alive. An idle worker must not.
    this.#worker.unref();
  }

  get ended(): boolean {
    return this.#ended;
  }

  run(request: Omit<TaskRequest, "id">): Promise<unknown> {
    const id = this.#nextId++;
    return new Promise((resolve, reject) => {
      this.#worker.postMessage({ ...request, id });
      this.#waiters.set(id, { resolve, reject });
    });
  }

  end(reason?: unknown): void {
    this.#ended = true;
    for (const { reject } of this.#waiters.values()) reject(reason);
    this.#waiters.clear();
    void this.#worker.terminate();
  }

  #settle(reply: TaskReply): void {
    const waiter = this.#waiters.get(reply.id);
    this.#waiters.delete(reply.id);
    if (reply.kind === "output") waiter?.resolve(reply.output);
    else waiter?.reject(reply.kind === "refusal" ? new ToolError(reply.code, reply.message) : reply.error);
  }
}

function outOfMemory(): ToolError {
  return new ToolError("memory_limit", `Stopped at the memory limit of ${HEAP_LIMIT_MB} MB. Ask for less at a time.`);
}
