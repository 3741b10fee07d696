import type { Json } from "../tool/json.ts";
import type { Notebook, NotebookAccess, NotebookChange } from "../tool/notebook.ts";
import { applyChange, type NotebookStore, type Pages } from "../tool/notebook-pages.ts";

interface Committed {
  readonly turn: number;
  readonly change: NotebookChange;
}

interface CallInFlight {
  readonly writes: readonly string[];
  /** Undefined if the call changed nothing. */
  readonly ended: Promise<Committed | undefined>;
}

/** Makes the calls on one notebook take effect in the order they arrived, with no more waiting than that needs. */
export class Turns {
  readonly #store: NotebookStore;
  readonly #inFlight = new Map<string, Set<CallInFlight>>();

  constructor(store: NotebookStore) {
    this.#store = store;
  }

  /** Runs `use` once the calls that it depends on have ended, and commits what it wrote unless it throws. */
  async take<Result>(
    key: string,
    access: NotebookAccess,
    use: (notebook: Notebook) => Promise<Result>,
  ): Promise<Result> {
    const { reads = new Set<string>(), writes = [] } = access;
    const others = this.#inFlight.get(key) ?? new Set();
    const earlier = reads === "everything" || reads.size > 0 ? [...others] : [];
    let end!: (committed: Committed | undefined) => void;
    const call: CallInFlight = { writes, ended: new Promise((resolve) => (end = resolve)) };
    this.#inFlight.set(key, others.add(call));

    let committed: Committed | undefined;
    try {
      // The pages are read on arrival, so that no later call shows in them.
      const { turn, pages: onArrival } = await this.#store.begin(key);
      const pages = earlier.length === 0 ? onArrival : await catchUp(onArrival, earlier, reads);
      let change: NotebookChange | undefined;
      const result = await use({
        values: () => valuesIn(pages, reads),
        history: () => pages.history.map(({ entry }) => entry),
        write: (written) => (change = written),
      });
      if (change) {
        await this.#store.commit(key, turn, change);
        committed = { turn, change };
      }
      return result;
    } finally {
      others.delete(call);
      if (others.size === 0) this.#inFlight.delete(key);
      end(committed);
    }
  }
}

type Reads = NonNullable<NotebookAccess["reads"]>;

/** Adds what earlier calls go on to write. Newest first, since the last write of a name hides those before it. */
async function catchUp(onArrival: Pages, earlier: CallInFlight[], reads: Reads): Promise<Pages> {
  const awaited = reads === "everything" ? undefined : new Set(reads);
  let pages = onArrival;
  for (const { writes, ended } of earlier.reverse()) {
    if (awaited && !writes.some((name) => awaited.has(name))) continue;
    const committed = await ended;
    if (!committed) continue;
    pages = applyChange(pages, committed.turn, committed.change);
    for (const name of Object.keys(committed.change.values ?? {})) awaited?.delete(name);
  }
  return pages;
}

function valuesIn(pages: Pages, reads: Reads): Map<string, Json> {
  const values = new Map<string, Json>();
  for (const { name, value } of pages.values) if (reads === "everything" || reads.has(name)) values.set(name, value);
  return values;
}
