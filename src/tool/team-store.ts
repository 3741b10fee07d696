import type { NotebookStore } from "./notebook-pages.ts";
import type { SharedCache } from "./shared-cache.ts";

/** Who is calling. Undefined on a server without tokens, where all callers are one. */
export type Caller = string | undefined;

/** Notebooks that belong to callers. `begin` and `commit` throw `unknown_notebook` unless the key is of a live one. */
export interface TeamNotebooks extends NotebookStore {
  /** Makes a blank notebook, and returns its unguessable handle. */
  open(caller: Caller): Promise<string>;
  /** Another caller's handle gives the key of no notebook. */
  keyOf(caller: Caller, handle: string): string;
}

export interface RequestCount {
  /** In the current window, this request included. */
  readonly count: number;
  readonly resetsInMs: number;
}

/** All the state of a server with several callers. */
export interface TeamStore {
  readonly notebooks: TeamNotebooks;
  /** Present where other processes share the store. */
  readonly cache?: SharedCache;
  /** A window begins with a caller's first request after the last one ended. Never rejects. */
  countRequest(caller: Caller, windowMs: number): Promise<RequestCount>;
  isUp(): boolean;
  close(): void;
}
