// What a turn reports as it goes. Streamed, POST /chat sends exactly these, and the web page reads them.

import type { Image, ReplyFile } from "../tool/reply.ts";

export interface ContentPart {
  readonly type: string;
  readonly text?: string;
}

export interface Message {
  readonly role: "system" | "developer" | "user" | "assistant";
  readonly content: string | readonly ContentPart[];
  /** The handle of the conversation's notebook, so that `ans` and memory last from turn to turn. */
  readonly notebook?: string;
}

export interface Fault {
  readonly code: string;
  readonly message: string;
}

/** A call that was answered: with `result` and `text`, or with `error`. */
export interface CallRecord {
  readonly name: string;
  readonly arguments: Readonly<Record<string, unknown>>;
  readonly result?: Readonly<Record<string, unknown>>;
  readonly text?: string;
  readonly images?: readonly Image[];
  readonly files?: readonly ReplyFile[];
  readonly error?: Fault;
}

export interface Usage {
  prompt_tokens: number;
  completion_tokens: number;
  total_tokens: number;
}

export type FinishReason = "stop" | "length" | "content_filter";

/** A whole turn. One that failed has `error`, and still holds all that was done. */
export interface TurnResult {
  readonly message: Message & { readonly content: string };
  readonly messages: readonly Message[];
  readonly calls: readonly CallRecord[];
  readonly finish_reason?: FinishReason;
  readonly usage?: Usage;
  readonly error?: Fault;
}

export type Progress =
  | { readonly type: "text" | "reasoning"; readonly text: string }
  /** The last `length` UTF-16 units of text have turned out to be reasoning. */
  | { readonly type: "retract"; readonly length: number }
  | ({ readonly type: "call"; readonly source: string } & Pick<CallRecord, "name" | "arguments">)
  | ({ readonly type: "result" } & CallRecord);

export type TurnEvent = Progress | ({ readonly type: "done" } & TurnResult);
