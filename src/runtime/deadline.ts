import { ToolError } from "../tool/tool-error.ts";
import type { CallOptions } from "./runtime.ts";

export const CALL_LIMIT_MS = 5000;

export function outOfTime(limitMs: number): ToolError {
  return new ToolError("time_limit", `Stopped at the limit of ${limitMs / 1000} s. Ask for less at a time.`);
}

/**
 * Ends a call at its time limit, or when its caller cancels. A timer and an AbortController cost more than a quick
 * call does, so they are made only for a call that is still running when the ready promises have run.
 */
export class Deadline {
  static readonly #unarmed = new Set<Deadline>();
  static #armingScheduled = false;

  readonly #endsAt = performance.now() + CALL_LIMIT_MS;
  readonly #options: CallOptions;
  #controller: AbortController | undefined;
  #disarm: (() => void) | undefined;
  #reject: ((reason: ToolError) => void) | undefined;

  constructor(options: CallOptions) {
    this.#options = options;
  }

  get remainingMs(): number {
    return this.#endsAt - performance.now();
  }

  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    return this.#controller.signal;
  }

  /** Settles as the work does, unless the call ends first. */
  race<Result>(work: Promise<Result>): Promise<Result> {
    Deadline.#unarmed.add(this);
    if (!Deadline.#armingScheduled) process.nextTick(Deadline.#armAll);
    Deadline.#armingScheduled = true;
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      work.then(resolve, reject);
    });
  }

  release(): void {
    Deadline.#unarmed.delete(this);
    this.#disarm?.();
  }

  static #armAll(): void {
    Deadline.#armingScheduled = false;
    for (const deadline of Deadline.#unarmed) deadline.#arm();
    Deadline.#unarmed.clear();
  }

  #arm(): void {
    const { signal } = this.#options;
    const cancel = (): void => this.#end(new ToolError("cancelled", "The call was cancelled."));
    const timer = setTimeout(() => this.#end(outOfTime(CALL_LIMIT_MS)), this.remainingMs);
    signal?.addEventListener("abort", cancel);
    this.#disarm = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
    };
    if (signal?.aborted) cancel();
  }

  #end(reason: ToolError): void {
    this.#reject?.(reason);
    this.#controller ??= new AbortController();
    this.#controller.abort(reason);
  }
}
