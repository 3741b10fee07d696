// What both stores agree on: how notebooks are named, how long they last and how large they may grow.

import { randomBytes } from "node:crypto";
import type { NotebookChange } from "../tool/notebook.ts";
import { applyChange, type Pages } from "../tool/notebook-pages.ts";
import type { Caller } from "../tool/team-store.ts";
import { ToolError } from "../tool/tool-error.ts";

/** Sizes are in characters. */
export interface NotebookLimits {
  readonly idleLifetimeMs: number;
  readonly notebookSize: number;
  /** Past this, the caller's least recently used notebooks are dropped. */
  readonly callerSize: number;
}

export const NOTEBOOK_LIMITS: NotebookLimits = {
  idleLifetimeMs: 24 * 3_600_000,
  notebookSize: 2_000_000,
  callerSize: 64_000_000,
};

/** What a notebook and an entry cost beyond their text, so that blank notebooks are bounded in number too. */
const NOTEBOOK_OVERHEAD = 2000;
const ENTRY_OVERHEAD = 80;
const HANDLE_BYTES = 16;
const LONGEST_HANDLE = 64;

export function newHandle(): string {
  return `nb_${randomBytes(HANDLE_BYTES).toString("base64url")}`;
}

export function ownerName(caller: Caller): string {
  return caller ?? "local";
}

export function keyOf(caller: Caller, handle: string): string {
  return `${ownerName(caller)}:${handle.slice(0, LONGEST_HANDLE)}`;
}

export function ownerOf(key: string): string {
  return key.slice(0, key.indexOf(":"));
}

export function sizeOf({ history, values }: Pages): number {
  let size = NOTEBOOK_OVERHEAD + JSON.stringify(values).length;
  for (const { entry } of history) size += ENTRY_OVERHEAD + entry.expression.length + entry.shown.length;
  return size;
}

/** `applyChange`, unless the notebook would outgrow its limit. */
export function applyWithin(limits: NotebookLimits, pages: Pages, turn: number, change: NotebookChange): Pages {
  const changed = applyChange(pages, turn, change);
  if (sizeOf(changed) <= limits.notebookSize) return changed;
  throw new ToolError("memory_full", "This notebook is full. Call clear_history, or open_notebook for a new one.");
}

/** One message for every cause, so that it tells nobody whether a handle exists. */
export function unknownNotebook(): ToolError {
  return new ToolError(
    "unknown_notebook",
    "There is no such notebook: it has expired, or open_notebook did not give it to this token. " +
      "Call open_notebook for a new one.",
  );
}
