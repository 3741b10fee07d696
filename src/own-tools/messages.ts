// What passes between the server and the thread that runs one module of a user's tools.

import type { FetchParts } from "../runtime/fetch/fetch.ts";
import type { Success, ToolDescription } from "../runtime/runtime.ts";
import type { LogLevel, Settings } from "../tool/context.ts";

export const PULSE_MS = 250;

/** Counters in shared memory, which the server can read even when the thread is stuck. */
export const SIGN = {
  /** Rises for as long as the thread's event loop turns. */
  pulse: 0,
  /** Calls begin in the order of their ids. */
  lastBegun: 1,
} as const;

/** As `lastBegun`: the server has given the thread up, and will send its waiting calls to another. */
export const CLOSED = -1n;

export interface ModuleSetup {
  readonly file: string;
  /** What `sangi-mcp` means to the module. */
  readonly library: string;
  readonly settings: Settings;
  readonly proxy: FetchParts["proxy"];
}

export interface ThreadData extends ModuleSetup {
  readonly signs: BigInt64Array;
}

export interface Call {
  readonly kind: "call";
  readonly id: number;
  readonly tool: string;
  readonly input: unknown;
  readonly caller: string | undefined;
  /** Milliseconds since 1970. */
  readonly endsAt: number;
}

export type ToThread = Call | { readonly kind: "cancel"; readonly id: number };

export interface Result extends Omit<Success, "data"> {
  /** As JSON, which is how every caller gets it. */
  readonly data: string;
}

export type Answer = { readonly id: number } & (
  | { readonly kind: "result"; readonly result: Result }
  | { readonly kind: "refusal"; readonly code: string; readonly message: string }
  | { readonly kind: "crash"; readonly stack: string }
);

export type FromThread =
  | Answer
  | { readonly kind: "loaded"; readonly tools: readonly ToolDescription[] }
  | { readonly kind: "unusable"; readonly reason: string }
  | { readonly kind: "log"; readonly level: LogLevel; readonly event: string; readonly fields: string };
