import type { AnyTask } from "../../tool/task.ts";

export interface Job {
  readonly task: AnyTask;
  readonly input: unknown;
  /** Counted from now, so time in the queue is part of it. */
  readonly timeLimitMs: number;
  readonly caller?: string;
  readonly signal?: AbortSignal;
}

/** Runs tasks off the main thread. */
export interface Workers {
  run(job: Job): Promise<unknown>;
}

export interface TaskRequest {
  readonly id: number;
  readonly task: string;
  readonly input: unknown;
  /** Milliseconds since 1970, so that the time a worker takes to start is counted. */
  readonly endsAt: number;
}

export type TaskReply = { readonly id: number } & (
  | { readonly kind: "output"; readonly output: unknown }
  | { readonly kind: "refusal"; readonly code: string; readonly message: string }
  | { readonly kind: "crash"; readonly error: unknown }
);
