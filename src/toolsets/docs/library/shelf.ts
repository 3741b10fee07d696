import type { Log } from "../../../tool/context.ts";
import type { FileVersion } from "../document.ts";
import { formatOf, isBinary } from "../readers/formats.ts";
import { Segment } from "../search/segment.ts";
import { discard, type StoredSegment } from "./cache.ts";

/** A segment in use. */
export interface Part {
  readonly segment: Segment;
  readonly dropped: Set<number>;
  readonly path: string | undefined;
}

export interface Sighting extends FileVersion {
  readonly size: number;
  readonly problem?: string;
}

export interface Entry extends FileVersion {
  readonly size: number;
  /** Where the document is, once it has been read. */
  part: Part | undefined;
  document: number;
  /** The last scan that saw the file. */
  scan: number;
}

/** What is known of each file in the folder, and the segments that hold them. */
export class Shelf {
  readonly entries = new Map<string, Entry>();
  readonly parts = new Set<Part>();
  /** Why each skipped file was skipped. */
  readonly problems = new Map<string, string>();
  readonly unread = { text: new Set<Entry>(), binary: new Set<Entry>() };
  /** Rises whenever the readable documents change. */
  revision = 0;
  readonly #log: Log;

  constructor(log: Log) {
    this.#log = log;
  }

  get unreadCount(): number {
    return this.unread.text.size + this.unread.binary.size;
  }

  /** Notes that a scan found this file. If it is new or changed, it waits to be read. */
  see({ source, stamp, size, problem }: Sighting, scan: number): void {
    const known = this.entries.get(source);
    if (known?.stamp === stamp) {
      known.scan = scan;
      return;
    }
    if (known) this.#forget(known);
    const entry: Entry = { source, stamp, size, part: undefined, document: 0, scan };
    this.entries.set(source, entry);
    if (problem) this.skip(entry, problem);
    else this.#queueOf(entry).add(entry);
  }

  forgetUnseen(scan: number): void {
    for (const entry of this.entries.values()) if (entry.scan !== scan) this.#forget(entry);
  }

  skip(entry: Entry, problem: string): void {
    if (this.entries.get(entry.source) !== entry) return;
    this.#queueOf(entry).delete(entry);
    if (!this.problems.has(entry.source)) this.#log("info", "skipped", { source: entry.source, reason: problem });
    this.problems.set(entry.source, problem);
  }

  /** Takes those of a segment's documents that are still current, in place of any other copy of them. */
  add({ buffer, path }: StoredSegment): void {
    const part: Part = { segment: new Segment(buffer), dropped: new Set(), path };
    this.parts.add(part);
    this.revision++;
    for (let document = 0; document < part.segment.documentCount; document++) {
      const { source, stamp, problem } = part.segment.summary(document);
      const entry = this.entries.get(source);
      if (entry?.stamp !== stamp) {
        this.#drop(part, document);
        continue;
      }
      this.#release(entry);
      entry.part = part;
      entry.document = document;
      if (problem) this.skip(entry, problem);
    }
  }

  #forget(entry: Entry): void {
    this.#release(entry);
    this.entries.delete(entry.source);
    this.problems.delete(entry.source);
    this.revision++;
  }

  #release(entry: Entry): void {
    if (entry.part) this.#drop(entry.part, entry.document);
    else this.#queueOf(entry).delete(entry);
  }

  #drop(part: Part, document: number): void {
    if (part.dropped.add(document).size < part.segment.documentCount) return;
    this.parts.delete(part);
    if (part.path) void discard(part.path);
  }

  #queueOf({ source }: Entry): Set<Entry> {
    return isBinary(formatOf(source)) ? this.unread.binary : this.unread.text;
  }
}
