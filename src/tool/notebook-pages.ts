import type { Json } from "./json.ts";
import type { HistoryEntry, NotebookChange } from "./notebook.ts";
import { ToolError } from "./tool-error.ts";

export const HISTORY_LIMIT = 100;
const STORED_NAME_LIMIT = 100;

/** Each item carries the turn of the call that wrote it: its place in the order of arrival. */
export interface Pages {
  readonly history: readonly { readonly turn: number; readonly entry: HistoryEntry }[];
  readonly values: readonly { readonly turn: number; readonly name: string; readonly value: Json }[];
  readonly clearedAt: number;
}

export const BLANK_PAGES: Pages = { history: [], values: [], clearedAt: 0 };

/** Where notebooks are kept. A key names one notebook of one owner. */
export interface NotebookStore {
  /** Gives a call the next turn, counted from 1, and the pages as they stand. */
  begin(key: string): Promise<{ readonly turn: number; readonly pages: Pages }>;
  /** Does `applyChange` atomically. */
  commit(key: string, turn: number, change: NotebookChange): Promise<void>;
}

/**
 * Changes give the same pages in any order and however often each is applied. So a quick call need not wait for a
 * slow one that arrived before it, and a commit may be retried.
 */
export function applyChange(pages: Pages, turn: number, change: NotebookChange): Pages {
  let { history, values, clearedAt } = pages;
  if (change.clearHistory && turn > clearedAt) {
    clearedAt = turn;
    history = history.filter((item) => item.turn > turn);
  }
  if (change.record && turn > clearedAt) history = withEntry(history, turn, change.record);
  for (const [name, value] of Object.entries(change.values ?? {})) values = withValue(values, turn, name, value);
  return { history, values, clearedAt };
}

function withEntry(history: Pages["history"], turn: number, entry: HistoryEntry): Pages["history"] {
  const place = history.findLastIndex((item) => item.turn <= turn) + 1;
  if (history[place - 1]?.turn === turn) return history;
  return history.toSpliced(place, 0, { turn, entry }).slice(-HISTORY_LIMIT);
}

function withValue(values: Pages["values"], turn: number, name: string, value: Json): Pages["values"] {
  const place = values.findIndex((item) => item.name === name);
  const earlier = values[place];
  if (earlier) return earlier.turn < turn ? values.with(place, { turn, name, value }) : values;
  if (name !== "ans" && values.filter((item) => item.name !== "ans").length >= STORED_NAME_LIMIT) {
    throw new ToolError("memory_full", `Memory holds ${STORED_NAME_LIMIT} names, and is full. Reuse one of them.`);
  }
  return [...values, { turn, name, value }];
}
