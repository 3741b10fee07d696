// What the tasks do in a worker.

import { readDocument } from "../readers/read-document.ts";
import { Segment } from "../search/segment.ts";
import { SegmentBuilder } from "../search/segment-builder.ts";
import { type StoredSegment, store } from "./cache.ts";
import type { MergeOrder, ReadOrder } from "./tasks.ts";

/** A segment ends at this much text or this age, so that memory stays low and searches see the progress. */
const SEGMENT_BYTES = 2_000_000;
const SEGMENT_MS = 1000;

export function segmentOfFiles({ folder, cache, files, begun }: ReadOrder): Promise<StoredSegment> {
  const endsAt = performance.now() + SEGMENT_MS;
  return makeSegment(cache, async (builder) => {
    for (const file of files) {
      Atomics.add(begun, 0, 1);
      builder.add(await readDocument(folder, file));
      if (builder.size >= SEGMENT_BYTES || performance.now() >= endsAt) break;
    }
  });
}

export function segmentOfParts({ cache, parts }: MergeOrder): Promise<StoredSegment> {
  return makeSegment(cache, (builder) => {
    for (const { buffer, dropped } of parts) {
      const segment = new Segment(buffer);
      for (let document = 0; document < segment.documentCount; document++) {
        if (!dropped.has(document)) builder.add(segment.document(document));
      }
    }
  });
}

// A builder's large arrays are used again, which keeps the worker's memory flat.
const spareBuilders: SegmentBuilder[] = [];

async function makeSegment(cache: string, fill: (builder: SegmentBuilder) => unknown): Promise<StoredSegment> {
  const builder = spareBuilders.pop() ?? new SegmentBuilder();
  await fill(builder);
  const buffer = builder.finish();
  spareBuilders.push(builder);
  return store(cache, buffer);
}
