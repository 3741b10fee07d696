import type { Task } from "../../../tool/task.ts";
import type { FileVersion } from "../document.ts";
import { Segment } from "../search/segment.ts";
import { SegmentBuilder } from "../search/segment-builder.ts";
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
/** A segment ends at this much text or this age, so that memory stays low and searches see the progress. */
const SEGMENT_BYTES = 2_000_000;
const SEGMENT_MS = 1000;

/** Reads and indexes as many of the files as make one segment. */
export const readFiles: Task<ReadOrder, StoredSegment> = {
  name: "docs/read",
  place: "worker",
  timeLimitMs: READ_LIMIT_MS,
  async run({ folder, cache, files, begun }) {
    const { readDocument } = await import("../readers/read-document.ts");
    const endsAt = performance.now() + SEGMENT_MS;
    return makeSegment(cache, async (builder) => {
      for (const file of files) {
        Atomics.add(begun, 0, 1);
        builder.add(await readDocument(folder, file));
        if (builder.size >= SEGMENT_BYTES || performance.now() >= endsAt) break;
      }
    });
  },
};

/** Makes one segment of the documents that are left in several, without reading any file. */
export const mergeSegments: Task<MergeOrder, StoredSegment> = {
  name: "docs/merge",
  place: "worker",
  timeLimitMs: READ_LIMIT_MS,
  run: ({ cache, parts }) =>
    makeSegment(cache, (builder) => {
      for (const { buffer, dropped } of parts) {
        const segment = new Segment(buffer);
        for (let document = 0; document < segment.documentCount; document++) {
          if (!dropped.has(document)) builder.add(segment.document(document));
        }
      }
    }),
};

// A builder's large arrays are used again, which keeps the worker's memory flat.
const spareBuilders: SegmentBuilder[] = [];

async function makeSegment(cache: string, fill: (builder: SegmentBuilder) => unknown): Promise<StoredSegment> {
  const builder = spareBuilders.pop() ?? new SegmentBuilder();
  await fill(builder);
  const buffer = builder.finish();
  spareBuilders.push(builder);
  return store(cache, buffer);
}
