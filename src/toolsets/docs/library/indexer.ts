import { availableParallelism } from "node:os";
import { setTimeout as pause } from "node:timers/promises";
import type { Services } from "../../../tool/context.ts";
import { isToolError } from "../../../tool/tool-error.ts";
import type { Entry, Part, Shelf } from "./shelf.ts";
import { mergeSegments, READ_LIMIT_MS, readFiles } from "./tasks.ts";

type Lane = keyof Shelf["unread"];

/** More would cost memory, and leave no worker for other tools. */
const WORKERS: Readonly<Record<Lane, number>> = { text: Math.min(availableParallelism(), 2), binary: 1 };
const FILES_AT_A_TIME = 4000;
const BYTES_AT_A_TIME = 3_000_000;
const MAX_INDEX_MEGABYTES = 1000;
const SMALL_SEGMENT_BYTES = 1_000_000;
const MERGED_AT_A_TIME = 8;
const RETRY_MS = 500;

const FAILURES: Readonly<Record<string, string>> = {
  time_limit: `Reading it took over ${READ_LIMIT_MS / 1000} s. Split it into smaller files.`,
  memory_limit: "Reading it took too much memory. Split it into smaller files.",
};

/** Has workers read the shelf's unread files. Text has its own lane, so that a slow PDF never holds up an edit. */
export class Indexer {
  readonly #shelf: Shelf;
  readonly #services: Services;
  readonly #places: { readonly folder: string; readonly cache: string };
  readonly #lanes = new Map<Lane, Promise<void>>();
  readonly #beingRead = new Set<Entry>();
  #isTidying = false;

  constructor(shelf: Shelf, services: Services, folder: string, cache: string) {
    this.#shelf = shelf;
    this.#services = services;
    this.#places = { folder, cache };
  }

  /** Resolves when no file is left unread. */
  async readAll(): Promise<void> {
    for (const lane of ["text", "binary"] as const) {
      if (!this.#lanes.has(lane) && this.#shelf.unread[lane].size > 0) this.#lanes.set(lane, this.#drain(lane));
    }
    await Promise.all(this.#lanes.values());
    void this.#tidy();
  }

  async #drain(lane: Lane): Promise<void> {
    do await Promise.all(Array.from({ length: WORKERS[lane] }, () => this.#work(lane)));
    while (this.#shelf.unread[lane].size > 0);
    this.#lanes.delete(lane);
  }

  async #work(lane: Lane): Promise<void> {
    for (let batch = this.#nextBatch(lane); batch.length > 0; batch = this.#nextBatch(lane)) {
      for (const entry of batch) this.#beingRead.add(entry);
      await this.#read(batch);
      for (const entry of batch) this.#beingRead.delete(entry);
    }
  }

  #nextBatch(lane: Lane): Entry[] {
    const waiting = [...this.#shelf.unread[lane]].filter((entry) => !this.#beingRead.has(entry));
    // The smallest first, so that one long book does not keep a hundred leaflets waiting.
    return firstBatch(lane === "binary" ? waiting.sort((a, b) => a.size - b.size) : waiting);
  }

  async #read(entries: readonly Entry[]): Promise<void> {
    const shelf = this.#shelf;
    if ([...shelf.parts].reduce((sum, part) => sum + bytesOf(part), 0) > MAX_INDEX_MEGABYTES * 1e6) {
      const problem = `The index is at its limit of ${MAX_INDEX_MEGABYTES} MB. Choose a smaller folder.`;
      for (const entry of entries) shelf.skip(entry, problem);
      return;
    }
    const files = entries.map(({ source, stamp }) => ({ source, stamp }));
    const begun = new Int32Array(new SharedArrayBuffer(4));
    try {
      shelf.add(await this.#services.compute(readFiles, { ...this.#places, files, begun }));
    } catch (error) {
      const code = isToolError(error) ? error.code : "";
      if (code === "busy") return pause(RETRY_MS);
      if (!code) this.#report(error);
      const culprit = entries[Atomics.load(begun, 0) - 1];
      for (const entry of culprit ? [culprit] : entries) shelf.skip(entry, FAILURES[code] ?? "Its reader failed.");
    }
  }

  /** Merges small segments, and rewrites those with dropped documents, whose text must not linger in the cache. */
  async #tidy(): Promise<void> {
    if (this.#isTidying) return;
    this.#isTidying = true;
    try {
      for (let chosen = this.#untidy(); chosen.length > 0; chosen = this.#untidy()) {
        const parts = chosen.map(({ segment, dropped }) => ({ buffer: segment.buffer, dropped }));
        this.#shelf.add(await this.#services.compute(mergeSegments, { cache: this.#places.cache, parts }));
      }
    } catch (error) {
      this.#report(error);
    }
    this.#isTidying = false;
  }

  #untidy(): Part[] {
    const parts = [...this.#shelf.parts];
    const small = parts.filter((part) => bytesOf(part) < SMALL_SEGMENT_BYTES);
    if (small.length >= MERGED_AT_A_TIME) return small.slice(0, MERGED_AT_A_TIME);
    return parts.filter(({ dropped }) => dropped.size > 0).slice(0, 1);
  }

  #report(error: unknown): void {
    this.#services.log("error", "crash", { source: "Indexing", error: error instanceof Error ? error.stack : error });
  }
}

function bytesOf({ segment }: Part): number {
  return segment.buffer.byteLength;
}

function firstBatch(entries: Iterable<Entry>): Entry[] {
  const batch: Entry[] = [];
  let bytes = 0;
  for (const entry of entries) {
    bytes += entry.size;
    if (batch.length === FILES_AT_A_TIME || (batch.length > 0 && bytes > BYTES_AT_A_TIME)) break;
    batch.push(entry);
  }
  return batch;
}
