/** Work as quick as this is no more of a burden than reading its request was. */
const FREE_MS = 1;
/** Long enough for the event loop to turn many times, and short enough to cost a lone caller little. */
const REST_SHARE = 0.25;

/**
 * Shares the main thread among callers. Without it, one caller's 500 runaway expressions would each take their few
 * milliseconds back to back, and hold everybody else up for seconds.
 */
export class Pacer {
  readonly #rests = new Map<string, Promise<unknown>>();

  /** Does the work once the caller has rested from its last slow piece. `giveUp` may throw after each wait. */
  async run<Result>(caller: string, work: () => Result | Promise<Result>, giveUp: () => void): Promise<Result> {
    while (this.#rests.has(caller)) {
      await this.#rests.get(caller);
      giveUp();
    }
    const started = performance.now();
    try {
      return work();
    } finally {
      const took = performance.now() - started;
      if (took > FREE_MS) this.#rest(caller, took * REST_SHARE);
    }
  }

  #rest(caller: string, ms: number): void {
    const rest = new Promise((resolve) => setTimeout(resolve, ms)).then(() => this.#rests.delete(caller));
    this.#rests.set(caller, rest);
  }
}
