import type { LRUCache } from "lru-cache";
import type { Task } from "../tool/task.ts";
import { isToolError } from "../tool/tool-error.ts";
import { CALL_LIMIT_MS, type Deadline } from "./deadline.ts";
import { Pacer } from "./pacing.ts";
import type { Workers } from "./workers/workers.ts";

/** How long one call may hold up the others before it moves to a worker. */
const INLINE_MS = 10;
const SHORTEST_INLINE_MS = 1;
const CACHED_CHARACTERS = 4_000_000;

export interface CallLimits {
  readonly deadline: Deadline;
  readonly caller: string | undefined;
}

/** Decides where a task runs, and keeps the outputs that were costly. */
export class Computer {
  readonly #workers: Workers;
  readonly #pacer = new Pacer();
  /** For each caller, how many of its tasks are in workers or waiting for one. */
  readonly #backlogs = new Map<string | undefined, number>();
  #costly: Promise<LRUCache<string, { output: unknown }>> | undefined;

  constructor(workers: Workers) {
    this.#workers = workers;
  }

  async compute<Input, Output>(task: Task<Input, Output>, input: Input, call?: CallLimits): Promise<Output> {
    if (task.place === "inline-first") {
      try {
        return await this.#inline(task, input, call);
      } catch (error) {
        if (!isToolError(error) || error.code !== "time_limit") throw error;
      }
    }
    this.#addToBacklog(call?.caller, 1);
    try {
      return await this.#cachedOrInWorker(task, input, call);
    } finally {
      this.#addToBacklog(call?.caller, -1);
    }
  }

  #addToBacklog(caller: string | undefined, count: number): void {
    this.#backlogs.set(caller, (this.#backlogs.get(caller) ?? 0) + count);
  }

  async #cachedOrInWorker<Input, Output>(task: Task<Input, Output>, input: Input, call?: CallLimits): Promise<Output> {
    const inputKey = task.cacheKey?.(input);
    if (inputKey === undefined) return this.#inWorker(task, input, call);

    // Each caller has its own entries, or the speed of a reply would tell what another had asked.
    const key = `${task.name} ${call?.caller} ${inputKey}`;
    this.#costly ??= createCache();
    const cache = await this.#costly;
    const entry = cache.get(key) ?? { output: await this.#inWorker(task, input, call) };
    cache.set(key, entry);
    return entry.output as Output;
  }

  #inline<Input, Output>(task: Task<Input, Output>, input: Input, call?: CallLimits): Output | Promise<Output> {
    // A flood of slow calls gets less and less of this thread, and its share comes back as the backlog clears.
    const work = (): Output | Promise<Output> =>
      task.run(input, Math.max(INLINE_MS / (1 + (this.#backlogs.get(call?.caller) ?? 0)), SHORTEST_INLINE_MS));
    if (call?.caller === undefined) return work();
    return this.#pacer.run(call.caller, work, () => call.deadline.signal.throwIfAborted());
  }

  #inWorker<Input, Output>(task: Task<Input, Output>, input: Input, call?: CallLimits): Promise<Output> {
    const timeLimitMs = Math.min(
      task.timeLimitMs ?? CALL_LIMIT_MS,
      call?.deadline.remainingMs ?? Number.POSITIVE_INFINITY,
    );
    return this.#workers.run({
      task,
      input,
      timeLimitMs,
      caller: call?.caller,
      signal: call?.deadline.signal,
    }) as Promise<Output>;
  }
}

async function createCache(): Promise<LRUCache<string, { output: unknown }>> {
  const { LRUCache } = await import("lru-cache");
  return new LRUCache({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (entry, key) => key.length + JSON.stringify(entry).length,
  });
}
