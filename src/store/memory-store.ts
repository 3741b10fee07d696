import { LRUCache } from "lru-cache";
import { BLANK_PAGES, type Pages } from "../tool/notebook-pages.ts";
import type { Caller, TeamNotebooks, TeamStore } from "../tool/team-store.ts";
import {
  applyWithin,
  keyOf,
  NOTEBOOK_LIMITS,
  type NotebookLimits,
  newHandle,
  ownerOf,
  sizeOf,
  unknownNotebook,
} from "./notebook-rules.ts";

interface StoredNotebook {
  lastTurn: number;
  readonly pages: Pages;
}

type Shelf = LRUCache<string, StoredNotebook>;

/** The store of a server that runs as one process. */
export function createMemoryStore(limits: NotebookLimits = NOTEBOOK_LIMITS): TeamStore {
  return {
    notebooks: createMemoryNotebooks(limits),
    countRequest: createRequestCounter(),
    isUp: () => true,
    close: () => {},
  };
}

export function createRequestCounter(): TeamStore["countRequest"] {
  const windows = new Map<Caller, { count: number; endsAt: number }>();
  return async (caller, windowMs) => {
    const now = performance.now();
    const last = windows.get(caller);
    const window = last && now < last.endsAt ? last : { count: 0, endsAt: now + windowMs };
    windows.set(caller, window);
    return { count: ++window.count, resetsInMs: window.endsAt - now };
  };
}

function createMemoryNotebooks(limits: NotebookLimits): TeamNotebooks {
  // A shelf for each owner, so that nobody can push another's notebooks out.
  const shelves = new Map<string, Shelf>();

  function shelfOf(key: string): Shelf {
    const owner = ownerOf(key);
    const shelf: Shelf =
      shelves.get(owner) ??
      new LRUCache({
        maxSize: limits.callerSize,
        sizeCalculation: ({ pages }) => sizeOf(pages),
        ttl: limits.idleLifetimeMs,
        updateAgeOnGet: true,
      });
    shelves.set(owner, shelf);
    return shelf;
  }

  function find(key: string): StoredNotebook {
    const notebook = shelfOf(key).get(key);
    if (!notebook) throw unknownNotebook();
    return notebook;
  }

  return {
    keyOf,
    open: async (caller) => {
      const handle = newHandle();
      const key = keyOf(caller, handle);
      shelfOf(key).set(key, { lastTurn: 0, pages: BLANK_PAGES });
      return handle;
    },
    begin: async (key) => {
      const notebook = find(key);
      return { turn: ++notebook.lastTurn, pages: notebook.pages };
    },
    commit: async (key, turn, change) => {
      const { lastTurn, pages } = find(key);
      shelfOf(key).set(key, { lastTurn, pages: applyWithin(limits, pages, turn, change) });
    },
  };
}
