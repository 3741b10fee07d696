import type { Task } from "../../../tool/task.ts";
import type { FileVersion } from "../document.ts";
import type { StoredSegment } from "./cache.ts";

export interface ReadOrder {
  readonly folder: string;
  readonly cache: string;
  readonly files: readonly FileVersion[];
  /** Shared with the worker, which counts the files that it has begun. If it dies, the last of them is to blame. */
  readonly begun: Int32Array;
}

export interface MergeOrder {
  readonly cache: string;
  readonly parts: readonly { readonly buffer: SharedArrayBuffer; readonly dropped: ReadonlySet<number> }[];
}

export const READ_LIMIT_MS = 120_000;

/** Reads and indexes as many of the files as make one segment. */
export const readFiles: Task<ReadOrder, StoredSegment> = {
  name: "docs/read",
  place: "worker",
  timeLimitMs: READ_LIMIT_MS,
  run: async (order) => (await import("./make-segments.ts")).segmentOfFiles(order),
};

/** Makes one segment of the documents that are left in several, without reading any file. */
export const mergeSegments: Task<MergeOrder, StoredSegment> = {
  name: "docs/merge",
  place: "worker",
  timeLimitMs: READ_LIMIT_MS,
  run: async (order) => (await import("./make-segments.ts")).segmentOfParts(order),
};
