import { relative, resolve, sep } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { isInside } from "../../../files/folder.ts";
import { abridge } from "../../../tool/abridge.ts";
import type { Services } from "../../../tool/context.ts";
import { nearest } from "../../../tool/nearest.ts";
import { ToolError } from "../../../tool/tool-error.ts";
import type { Document } from "../document.ts";
import { READABLE } from "../readers/formats.ts";
import { type Findings, search } from "../search/search.ts";
import { cacheOf, loadAll, sweep } from "./cache.ts";
import { Indexer } from "./indexer.ts";
import { scan } from "./scan.ts";
import { Shelf } from "./shelf.ts";
import { Watcher } from "./watcher.ts";

export interface Listed {
  readonly source: string;
  readonly title: string;
}

export interface Skipped {
  readonly source: string;
  readonly reason: string;
}

/** How long a call waits for indexing, which leaves it the time to answer from what is ready. */
const PATIENCE_MS = 4000;

/** The documents folder, kept indexed. Workers read and index; this thread only lists files and looks terms up. */
export class Library {
  readonly #folder: string;
  readonly #shelf: Shelf;
  readonly #indexer: Indexer;
  readonly #watcher: Watcher;
  #listing: { readonly revision: number; readonly documents: readonly Listed[] } | undefined;

  constructor(services: Services) {
    this.#folder = services.settings.docsFolder as string;
    const cache = cacheOf(services.settings.cacheFolder, this.#folder);
    this.#shelf = new Shelf(services.log);
    this.#indexer = new Indexer(this.#shelf, services, this.#folder, cache);
    let isFirst = true;
    this.#watcher = new Watcher(async (onEnter) => {
      await scan(this.#folder, this.#shelf, onEnter);
      if (isFirst) {
        isFirst = false;
        for (const segment of await loadAll(cache)) {
          this.#shelf.add(segment);
          await nextTurn();
        }
        void sweep(cache, services.now());
      }
      void this.#indexer.readAll();
    });
    void this.#watcher.caughtUp();
  }

  /** Waits for the index to catch up with the folder. If that takes too long, gives a sentence that says so. */
  async catchUp(): Promise<string | undefined> {
    let timer: NodeJS.Timeout | undefined;
    const isCurrent = await new Promise<boolean>((resolve) => {
      timer = setTimeout(resolve, PATIENCE_MS, false);
      void this.#watcher
        .caughtUp()
        .then(() => this.#indexer.readAll())
        .then(() => resolve(true));
    });
    clearTimeout(timer);
    if (isCurrent) return undefined;
    const { entries, unreadCount } = this.#shelf;
    return `Indexing is still under way: ${entries.size - unreadCount} of ${entries.size} files are ready. Ask again shortly.`;
  }

  search(query: string, limit: number): Findings {
    return search([...this.#shelf.parts], query, limit);
  }

  get isEmpty(): boolean {
    return [...this.#shelf.parts].every(({ segment }) => segment.passageCount === 0);
  }

  /** The readable documents, by path. */
  list(): readonly Listed[] {
    const { entries, problems, revision } = this.#shelf;
    if (this.#listing?.revision !== revision) {
      const documents = [...entries.values()].flatMap(({ source, part, document }) =>
        part && !problems.has(source) ? [{ source, title: part.segment.summary(document).title }] : [],
      );
      this.#listing = { revision, documents: documents.sort(bySource) };
    }
    return this.#listing.documents;
  }

  skipped(): Skipped[] {
    return Array.from(this.#shelf.problems, ([source, reason]) => ({ source, reason })).sort(bySource);
  }

  /** Only what was indexed can be read, so a name never reaches the disk. `lag` is what `catchUp` gave. */
  document(name: string, lag: string | undefined): Document {
    const { entries, problems } = this.#shelf;
    const quoted = `"${abridge(name, 200)}"`;
    const path = resolve(this.#folder, entries.has(name) ? name : name.replaceAll("\\", "/"));
    if (!isInside(this.#folder, path))
      throw new ToolError("outside_folder", `${quoted} is outside the documents folder.`);

    // macOS spells が as two characters in a file's name, and a model repeats it as one.
    const source = relative(this.#folder, path).replaceAll(sep, "/");
    const entry = entries.get(source) ?? entries.get(source.normalize("NFD")) ?? entries.get(source.normalize("NFC"));
    const problem = entry && problems.get(entry.source);
    if (problem) throw new ToolError("unreadable_file", `${quoted} was skipped. ${problem}`);
    if (entry?.part) return entry.part.segment.document(entry.document);
    if (lag) throw new ToolError("indexing", `${quoted} is not ready. ${lag}`);

    const guess = nearest(source, entries.keys());
    throw new ToolError(
      "file_not_found",
      `There is no document ${quoted}.${guess ? ` The nearest is "${guess}".` : ""} ` +
        `A document is ${READABLE}, and neither hidden nor git-ignored. read_doc with no source lists them.`,
    );
  }
}

function bySource(a: { source: string }, b: { source: string }): number {
  return a.source < b.source ? -1 : 1;
}
