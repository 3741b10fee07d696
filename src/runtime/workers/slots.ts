import { ToolError } from "../../tool/tool-error.ts";

const QUEUE_LIMIT_PER_CALLER = 64;
const QUEUE_LIMIT = 1024;

type Caller = string | undefined;

interface Waiter {
  readonly caller: Caller;
  admit(): void;
}

export function busy(): ToolError {
  return new ToolError("busy", "The server is busy with other long calls. Try again in a few seconds.");
}

/** The right to use a worker, shared so that one caller's long calls never starve another's. */
export class Slots {
  readonly #count: number;
  readonly #holders: Caller[] = [];
  readonly #queue: Waiter[] = [];

  constructor(count: number) {
    this.#count = count;
  }

  /** Resolves when the caller holds a slot, which it must then release. */
  acquire(caller: Caller, signal: AbortSignal): Promise<void> {
    const queued = this.#queue.filter((waiter) => waiter.caller === caller).length;
    if (queued >= QUEUE_LIMIT_PER_CALLER || this.#queue.length >= QUEUE_LIMIT) return Promise.reject(busy());
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.#queue.splice(this.#queue.indexOf(waiter), 1);
        reject(busy());
      };
      const waiter: Waiter = {
        caller,
        admit: () => {
          signal.removeEventListener("abort", leave);
          resolve();
        },
      };
      signal.addEventListener("abort", leave, { once: true });
      this.#queue.push(waiter);
      this.#admitNext();
    });
  }

  release(caller: Caller): void {
    this.#holders.splice(this.#holders.indexOf(caller), 1);
    this.#admitNext();
  }

  /** The longest waiting of those callers who hold the fewest. One caller among several may hold half. */
  #admitNext(): void {
    if (this.#holders.length >= this.#count) return;
    const held = ({ caller }: Waiter): number => this.#holders.filter((holder) => holder === caller).length;
    const [next] = this.#queue
      .filter((waiter) => waiter.caller === undefined || held(waiter) < this.#count / 2)
      .sort((a, b) => held(a) - held(b));
    if (!next) return;
    this.#queue.splice(this.#queue.indexOf(next), 1);
    this.#holders.push(next.caller);
    next.admit();
  }
}
