import { randomUUID } from "node:crypto";
import type { NotebookChange } from "../../tool/notebook.ts";
import { BLANK_PAGES, type Pages } from "../../tool/notebook-pages.ts";
import type { Caller, TeamNotebooks } from "../../tool/team-store.ts";
import { ToolError } from "../../tool/tool-error.ts";
import {
  applyWithin,
  keyOf,
  type NotebookLimits,
  newHandle,
  ownerOf,
  sizeOf,
  unknownNotebook,
} from "../notebook-rules.ts";
import type { RedisConnection } from "./connection.ts";
import { BEGIN, OPEN, SWAP } from "./scripts.ts";

const FORMAT = "1";
/** Some replica wins each round, so only a crowd of them on one notebook loses this many. */
const SWAP_ATTEMPTS = 100;

type Stored = [format: string | null, revision: string, pages: string];

interface Commit {
  readonly turn: number;
  readonly change: NotebookChange;
  resolve(): void;
  reject(error: unknown): void;
}

/** A commit reads the pages, applies the change here, and swaps them in unless another replica wrote meanwhile. */
export class RedisNotebooks implements TeamNotebooks {
  readonly keyOf = keyOf;
  readonly #redis: RedisConnection;
  readonly #limits: NotebookLimits;
  /** By key, the commits that wait while this process writes to that notebook. They go together, and never compete. */
  readonly #waiting = new Map<string, Commit[]>();

  constructor(redis: RedisConnection, limits: NotebookLimits) {
    this.#redis = redis;
    this.#limits = limits;
  }

  async open(caller: Caller): Promise<string> {
    const handle = newHandle();
    await this.#run(OPEN, keyOf(caller, handle), [FORMAT, ...this.#describe(BLANK_PAGES)]).catch(unavailable);
    return handle;
  }

  async begin(key: string): Promise<{ turn: number; pages: Pages }> {
    const begun = this.#run<[format: string | null, turn: number, pages: string]>(BEGIN, key, [FORMAT]);
    const [format, turn, pages] = await begun.catch(unavailable);
    return { turn, pages: readPages(format, pages) };
  }

  commit(key: string, turn: number, change: NotebookChange): Promise<void> {
    return new Promise((resolve, reject) => {
      const commit = { turn, change, resolve, reject };
      const waiting = this.#waiting.get(key);
      if (waiting) waiting.push(commit);
      else void this.#drain(key, [commit]);
    });
  }

  async #drain(key: string, waiting: Commit[]): Promise<void> {
    this.#waiting.set(key, waiting);
    while (waiting.length > 0) {
      const batch = waiting.splice(0);
      try {
        const refusals = await this.#write(key, batch);
        for (const commit of batch) refusals.has(commit) ? commit.reject(refusals.get(commit)) : commit.resolve();
      } catch (error) {
        for (const commit of batch) commit.reject(error);
      }
    }
    this.#waiting.delete(key);
  }

  /** Gives the commits that were left out, each with the reason. */
  async #write(key: string, batch: readonly Commit[]): Promise<Map<Commit, unknown>> {
    const read = ["HMGET", notebookKey(key), "format", "revision", "pages"];
    let stored = await this.#redis.send<Stored>(read).catch(unavailable);
    for (let attempt = 0; attempt < SWAP_ATTEMPTS; attempt++) {
      const [format, revision, text] = stored;
      const refusals = new Map<Commit, unknown>();
      let pages = readPages(format, text);
      for (const commit of batch) {
        try {
          pages = applyWithin(this.#limits, pages, commit.turn, commit.change);
        } catch (error) {
          refusals.set(commit, error);
        }
      }
      const swap = this.#run<Stored | null>(SWAP, key, [revision, randomUUID(), ...this.#describe(pages)]);
      const conflict = await swap.catch(unconfirmed);
      if (!conflict) return refusals;
      stored = conflict;
    }
    throw new ToolError("busy", "Too many calls are writing to this notebook at once. Try again.");
  }

  #describe(pages: Pages): [pages: string, size: number, ownersLimit: number] {
    return [JSON.stringify(pages), sizeOf(pages), this.#limits.callerSize];
  }

  #run<Reply>(script: string, key: string, values: (string | number)[]): Promise<Reply> {
    const keys = [notebookKey(key), `sangi:uses:${ownerOf(key)}`, `sangi:sizes:${ownerOf(key)}`];
    return this.#redis.evaluate(script, keys, [this.#limits.idleLifetimeMs, ...values]);
  }
}

function notebookKey(key: string): string {
  return `sangi:notebook:${key}`;
}

function readPages(format: string | null, text: string): Pages {
  if (format === FORMAT) return JSON.parse(text);
  if (format === null) throw unknownNotebook();
  throw new ToolError("store_unavailable", "A later release of sangi wrote this notebook. Update this server.");
}

function unavailable(): never {
  throw new ToolError(
    "store_unavailable",
    "Notebooks are out of reach, because the server's Redis is not answering. " +
      "Try again shortly, or leave out `notebook`: calls without it still work.",
  );
}

function unconfirmed(): never {
  throw new ToolError(
    "store_unavailable",
    "The server's Redis did not confirm this call, so it may or may not be in the notebook. " +
      "Read the history before you repeat it.",
  );
}
