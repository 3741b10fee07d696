import type { ContentPart, Usage } from "../events.ts";

export interface LlmSettings {
  readonly baseUrl?: string;
  readonly apiKey?: string;
  readonly model?: string;
  readonly toolMode?: "prompt" | "native";
  /** `user` for chat templates that have no system role. */
  readonly systemRole?: "system" | "user";
}

export interface NativeCall {
  id: string;
  readonly type: "function";
  readonly function: { name: string; arguments: string };
  /** Gemini needs this back in the next round. */
  extra_content?: unknown;
}

export interface WireMessage {
  readonly role: "system" | "user" | "assistant" | "tool";
  readonly content: string | readonly ContentPart[];
  readonly tool_calls?: readonly NativeCall[];
  readonly tool_call_id?: string;
}

/** The body of a chat-completions request. */
export interface CompletionRequest {
  readonly messages: readonly WireMessage[];
  readonly [parameter: string]: unknown;
}

export interface Ending {
  readonly finishReason: string;
  readonly calls: readonly NativeCall[];
  readonly usage?: Usage;
}

export type Delta =
  { readonly type: "text" | "reasoning"; readonly text: string } | ({ readonly type: "end" } & Ending);

/** A language model. Every failure is a ChatError. */
export interface Model {
  /** Ends with an `end`. To stop reading is to cancel the request. */
  complete(request: CompletionRequest, signal: AbortSignal): AsyncIterable<Delta>;
  /** The ids of the models on offer. */
  list(signal: AbortSignal): Promise<string[]>;
}
