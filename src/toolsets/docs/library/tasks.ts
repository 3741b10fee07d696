import type { Task } from "../../../tool/task.ts";
import type { Document, FileVersion } from "../document.ts";
import { buildSegment } from "../search/build-segment.ts";
import { Segment } from "../search/segment.ts";
import { type StoredSegment, store } from "./cache.ts";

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
/** A segment ends at this size or age, so that memory stays low and searches see the progress. */
const SEGMENT_CHARACTERS = 1_500_000;
const SEGMENT_MS = 1000;

/** Reads and indexes as many of the files as make one segment. */
export const readFiles: Task<ReadOrder, StoredSegment> = {
  name: "docs/read",
  place: "worker",
  timeLimitMs: READ_LIMIT_MS,
  async run({ folder, cache, files, begun }) {
    const { readDocument } = await import("../readers/read-document.ts");
    const endsAt = performance.now() + SEGMENT_MS;
    const documents: Document[] = [];
    let characters = 0;
    for (const file of files) {
      Atomics.add(begun, 0, 1);
      const document = await readDocument(folder, file);
      documents.push(document);
      for (const { text } of document.passages) characters += text.length;
      if (characters >= SEGMENT_CHARACTERS || performance.now() >= endsAt) break;
    }
    return store(cache, buildSegment(documents));
  },
};

/** Makes one segment of the documents that are left in several, without reading any file. */
export const mergeSegments: Task<MergeOrder, StoredSegment> = {
  name: "docs/merge",
  place: "worker",
  timeLimitMs: READ_LIMIT_MS,
  run({ cache, parts }) {
    const documents = parts.flatMap(({ buffer, dropped }) => {
      const segment = new Segment(buffer);
      const numbers = Array.from({ length: segment.documentCount }, (_, number) => number);
      return numbers.filter((number) => !dropped.has(number)).map((number) => segment.document(number));
    });
    return store(cache, buildSegment(documents));
  },
};
