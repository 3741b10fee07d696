import { availableParallelism } from "node:os";
import { CALL_LIMIT_MS, outOfTime } from "../deadline.ts";
import { Slots } from "./slots.ts";
import { Thread } from "./thread.ts";
import type { Job, TaskRequest, Workers } from "./workers.ts";

// More workers than a small computer has cores, so that a few runaway calls slow the others and do not block them.
const POOL_SIZE = Math.min(Math.max(availableParallelism(), 4), 8);
const IDLE_LIFETIME_MS = 10 * 60_000;
/** The pool gives up just before the call does, because it knows better why the time ran out. */
const HEAD_START_MS = 20;

interface IdleThread {
  readonly thread: Thread;
  readonly affinity: string | undefined;
  readonly retirement: NodeJS.Timeout;
}

type Request = Omit<TaskRequest, "id">;

export class WorkerPool implements Workers {
  readonly #entry: string;
  readonly #slots = new Slots(POOL_SIZE);
  #idle: IdleThread[] = [];

  /** `entry` is a script that calls `serveTasks`. */
  constructor(entry: string) {
    this.#entry = entry;
  }

  async run(job: Job): Promise<unknown> {
    job.signal?.throwIfAborted();
    const { task, input, timeLimitMs } = job;
    const stop = new AbortController();
    const cancel = (): void => stop.abort(job.signal?.reason);
    const timer = setTimeout(
      () => stop.abort(outOfTime(task.timeLimitMs ?? CALL_LIMIT_MS)),
      timeLimitMs - HEAD_START_MS,
    );
    job.signal?.addEventListener("abort", cancel);
    try {
      const request = { task: task.name, input, endsAt: Date.now() + timeLimitMs };
      return await this.#runInSlot(job, request, stop.signal);
    } finally {
      clearTimeout(timer);
      job.signal?.removeEventListener("abort", cancel);
    }
  }

  async #runInSlot({ task, input, caller }: Job, request: Request, stop: AbortSignal): Promise<unknown> {
    const affinity = task.affinity?.(input);
    await this.#slots.acquire(caller, stop);
    try {
      stop.throwIfAborted();
      const taken = this.#takeIdle(affinity);
      const thread = taken?.thread ?? new Thread(this.#entry);
      stop.addEventListener("abort", () => thread.end(stop.reason));
      return await thread.run(request).finally(() => this.#rest(thread, affinity ?? taken?.affinity));
    } finally {
      this.#slots.release(caller);
    }
  }

  /** The worker that last saw this key, else the one that rested last, whose code is the warmest. */
  #takeIdle(affinity: string | undefined): IdleThread | undefined {
    const usable = this.#idle.filter(({ thread }) => !thread.ended);
    const taken = usable.findLast((idle) => idle.affinity === affinity) ?? usable.at(-1);
    this.#idle = usable.filter((idle) => idle !== taken);
    clearTimeout(taken?.retirement);
    return taken;
  }

  #rest(thread: Thread, affinity: string | undefined): void {
    if (thread.ended) return;
    this.#idle.push({ thread, affinity, retirement: setTimeout(() => thread.end(), IDLE_LIFETIME_MS).unref() });
  }
}
