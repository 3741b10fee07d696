import type { Fetch } from "./fetch.ts";
import type { Notebook } from "./notebook.ts";
import type { Task } from "./task.ts";

/** The part of the configuration that tools may read. Folders are absolute paths. */
export interface Settings {
  readonly dataFolder?: string;
  readonly docsFolder?: string;
  /** May be missing, damaged or read-only at any time. */
  readonly cacheFolder: string;
  /** Origins that stand in for the outside services' own. */
  readonly origins: {
    readonly frankfurter?: string;
    readonly ecb?: string;
    readonly openMeteo?: string;
    readonly geocoding?: string;
  };
  readonly weatherApiKey?: string;
}

export type LogLevel = "debug" | "info" | "error";
export type Log = (level: LogLevel, event: string, fields?: Readonly<Record<string, unknown>>) => void;

/** What a toolset gets from the outside, so that a test can replace any of it. */
export interface Services {
  readonly settings: Settings;
  /** Milliseconds since 1970. */
  readonly now: () => number;
  readonly log: Log;
  readonly fetch: Fetch;
  /** Runs heavy work where it cannot hold up other calls. */
  compute<Input, Output>(task: Task<Input, Output>, input: Input): Promise<Output>;
}

/** The services, as one call sees them. */
export interface Context extends Services {
  /** Names the token that the call came with, and is no secret. Absent where there are no tokens. */
  readonly caller?: string;
  /** Aborts when the caller cancels or the time limit passes. */
  readonly signal: AbortSignal;
  /** For tools that declare `notebook`. Absent over HTTP when the caller gave none. */
  readonly notebook: Notebook | undefined;
}
