import type { Json } from "./json.ts";

export interface HistoryEntry {
  readonly expression: string;
  /** The answer as people read it, with its sign: `= 3`, `≈ 1.4142135623731`. */
  readonly shown: string;
  /** Milliseconds since 1970. */
  readonly time: number;
}

export interface NotebookAccess {
  /** The names of values, or `everything` for all of them and the history. */
  readonly reads?: ReadonlySet<string> | "everything";
  /** The names of values that the call may set. */
  readonly writes?: readonly string[];
}

export interface NotebookChange {
  readonly record?: HistoryEntry;
  readonly values?: Readonly<Record<string, Json>>;
  readonly clearHistory?: true;
}

/** A caller's history and memory, as they stand after every call that arrived before this one. */
export interface Notebook {
  /** Those of the declared `reads` that exist. */
  values(): ReadonlyMap<string, Json>;
  /** Oldest first. */
  history(): readonly HistoryEntry[];
  /** Takes effect only if the call succeeds. A call makes one change. */
  write(change: NotebookChange): void;
}
