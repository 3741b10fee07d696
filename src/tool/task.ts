/** Work that may be heavy. Its input and output cross threads, so they are plain data. */
export interface Task<Input, Output> {
  /** `toolset/job`. A worker finds the task by this name in the toolset's `tasks`. */
  readonly name: `${string}/${string}`;
  /**
   * - `inline-first`: pure work, tried on the main thread for a few milliseconds. If it throws a `time_limit` error,
   *   it starts again in a worker.
   * - `worker`: always in a pooled worker, which is ended if it overruns.
   */
  readonly place: "inline-first" | "worker";
  /** For work outside any call. Within a call, the call's own limit holds too. */
  readonly timeLimitMs?: number;
  /** Equal keys promise equal outputs, so a costly one is kept. Undefined where the output may change. */
  cacheKey?(input: Input): string | undefined;
  /** Tasks with equal keys go to the same worker when it is free, so that its module-level caches are hit. */
  affinity?(input: Input): string | undefined;
  run(input: Input, timeLimitMs: number): Output | Promise<Output>;
}

export type AnyTask = Task<unknown, unknown>;
