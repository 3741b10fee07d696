import type { Json } from "../../tool/json.ts";

export type Arguments = Record<string, Json>;

export interface ToolCall {
  readonly name: string;
  readonly arguments: Arguments;
}

/** What the parser needs to know of a tool. The schema gives types to values that are written without any. */
export interface ToolSignature {
  readonly name: string;
  readonly inputSchema?: { readonly properties?: Readonly<Record<string, unknown>> };
}

/** A call as the model wrote it. It may name no tool of ours. */
export interface WrittenCall extends ToolCall {
  /** The model's own spelling, where it is pythonic or could not be read. */
  readonly source?: string;
  /** Why it cannot be run, in words for the model. */
  readonly fault?: string;
}

/**
 * Thrown where a text stops being what its reader expected. Not an `Error`: ordinary prose throws it too, and a stack
 * trace costs far more than reading a line does.
 */
export class Unreadable {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

export const CUT_OFF = new Unreadable("The call stops before its end. Write it again in full.");

/** For a `catch` that expects nothing else. */
export function reasonOf(thrown: unknown): string {
  if (thrown instanceof Unreadable) return thrown.reason;
  throw thrown;
}
