import type { CallOptions, Outcome, Runtime, ToolDescription } from "../runtime/runtime.ts";
import { isToolError } from "../tool/tool-error.ts";
import type { CallRecord } from "./events.ts";
import type { WrittenCall } from "./parser/call.ts";
import { formatCall } from "./transcript.ts";

export interface OpenNotebook {
  /** What the client holds. */
  readonly handle: string;
  /** What the store knows it by. */
  readonly key: string;
}

export interface Session extends Pick<CallOptions, "caller"> {
  readonly signal: AbortSignal;
  /** The handle's notebook or, if that has expired, a new one. Absent where the process has one notebook. */
  notebookFor?(handle: string | undefined): Promise<OpenNotebook>;
}

const REPEATED = "This very call has already been made in this turn, and was not made again. Its result stands.";

/** Runs one turn's calls through the common pipeline, in the conversation's notebook. */
export class ToolRunner {
  readonly records: CallRecord[] = [];
  readonly #runtime: Runtime;
  readonly #tools: readonly ToolDescription[];
  readonly #session: Session;
  /** Calls that changed something outside: a model that loops must not send its message ten times. */
  readonly #unrepeatable = new Set<string>();
  #notebook: OpenNotebook | undefined;
  #handle: string | undefined;

  constructor(runtime: Runtime, tools: readonly ToolDescription[], session: Session, handle: string | undefined) {
    this.#runtime = runtime;
    this.#tools = tools;
    this.#session = session;
    this.#handle = handle;
  }

  get notebookHandle(): string | undefined {
    return this.#handle;
  }

  async run(call: WrittenCall): Promise<CallRecord> {
    const record = { name: call.name, arguments: call.arguments, ...answerIn(await this.#attempt(call)) };
    this.records.push(record);
    return record;
  }

  async #attempt(call: WrittenCall): Promise<Outcome> {
    if (call.fault) return { ok: false, code: "malformed_call", message: call.fault };
    const spelling = formatCall(call);
    if (this.#unrepeatable.has(spelling)) return { ok: false, code: "repeated_call", message: REPEATED };
    const tool = this.#tools.find(({ name }) => name === call.name);
    const { caller, signal } = this.#session;
    const notebook = tool?.usesNotebook ? await this.#notebookKey() : undefined;
    const outcome = await this.#runtime.call(call.name, call.arguments, { caller, signal, notebook });
    const { readOnlyHint, openWorldHint = true } = tool?.annotations ?? {};
    if (outcome.ok && !readOnlyHint && openWorldHint) this.#unrepeatable.add(spelling);
    return outcome;
  }

  /** Opened on first use. While the store is down there is none, and calls that need no state still work. */
  async #notebookKey(): Promise<string | undefined> {
    try {
      this.#notebook ??= await this.#session.notebookFor?.(this.#handle);
    } catch (error) {
      if (!isToolError(error)) throw error;
    }
    this.#handle = this.#notebook?.handle ?? this.#handle;
    return this.#notebook?.key;
  }
}

function answerIn(outcome: Outcome): Omit<CallRecord, "name" | "arguments"> {
  if (!outcome.ok) return { error: { code: outcome.code, message: outcome.message } };
  const { data: result, text, images, files } = outcome;
  return { result, text, ...(images.length > 0 && { images }), ...(files && { files }) };
}
