import { toFailure } from "../runtime/result.ts";
import type { Runtime, ToolDescription } from "../runtime/runtime.ts";
import type { Log } from "../tool/context.ts";
import { ChatError } from "./chat-error.ts";
import { extend, openConversation } from "./conversation.ts";
import type { FinishReason, Message, Progress, TurnResult, Usage } from "./events.ts";
import { type Answered, asNative, asText } from "./feedback.ts";
import type { LlmSettings, Model, WireMessage } from "./llm/model.ts";
import { nativeTools, REMINDERS, toolPrompt } from "./prompt.ts";
import { type Reply, readReply } from "./reply.ts";
import { type Session, ToolRunner } from "./tool-runner.ts";
import { Transcript } from "./transcript.ts";

const ROUND_LIMIT = 10;
const SAME_ROUND_LIMIT = 3;

export interface Bridge {
  readonly model: Model;
  readonly runtime: Runtime;
  readonly llm: Pick<LlmSettings, "toolMode" | "systemRole">;
  readonly log: Log;
}

export interface TurnRequest {
  readonly messages: readonly Message[];
  /** Passed on to the model's server: `temperature` and the like. */
  readonly parameters?: Readonly<Record<string, unknown>>;
}

export type Done = { readonly type: "done"; readonly error?: ChatError } & TurnResult;
export type TurnEvents = AsyncGenerator<Progress | Done>;

/** Lets the model call tools until it answers. It never throws: the last event is `done`, with any error in it. */
export async function* runTurn(bridge: Bridge, request: TurnRequest, session: Session): TurnEvents {
  const tools = await bridge.runtime.list();
  const handle = request.messages.findLast(({ notebook }) => notebook)?.notebook;
  const runner = new ToolRunner(bridge.runtime, tools, session, handle);
  const turn = new Turn(bridge, tools, runner, session.signal);
  const transcript = new Transcript();
  let error: ChatError | undefined;
  try {
    for await (const event of turn.converse(request)) {
      transcript.add(event);
      yield event;
    }
  } catch (thrown) {
    error = toChatError(thrown, session.signal, bridge.log);
  }
  const { records: calls, notebookHandle: notebook } = runner;
  bridge.log("info", "chat", { outcome: error?.code ?? "ok", calls: calls.length, caller: session.caller });
  const message = { role: "assistant", content: transcript.content, ...(notebook && { notebook }) } as const;
  const messages = message.content === "" ? request.messages : [...request.messages, message];
  yield { type: "done", message, messages, calls, finish_reason: turn.finishReason, usage: turn.usage, error };
}

/** Follows a turn to its end. */
export async function finish(events: TurnEvents, onProgress?: (event: Progress) => void): Promise<Done> {
  for await (const event of events) {
    if (event.type === "done") return event;
    onProgress?.(event);
  }
  throw new Error("A turn ended with no result.");
}

export function toChatError(thrown: unknown, signal: AbortSignal, log: Log): ChatError {
  if (signal.aborted) return new ChatError("cancelled", "The turn was cancelled.");
  return thrown instanceof ChatError ? thrown : new ChatError("internal", toFailure(thrown, "Chat", log).message);
}

class Turn {
  finishReason: FinishReason | undefined;
  usage: Usage | undefined;
  readonly #bridge: Bridge;
  readonly #tools: readonly ToolDescription[];
  readonly #runner: ToolRunner;
  readonly #signal: AbortSignal;
  readonly #isNative: boolean;

  constructor(bridge: Bridge, tools: readonly ToolDescription[], runner: ToolRunner, signal: AbortSignal) {
    this.#bridge = bridge;
    this.#tools = tools;
    this.#runner = runner;
    this.#signal = signal;
    this.#isNative = bridge.llm.toolMode === "native";
  }

  async *converse({ messages, parameters }: TurnRequest): AsyncGenerator<Progress> {
    const { model, llm } = this.#bridge;
    const offered = this.#isNative ? { tools: nativeTools(this.#tools) } : {};
    const instructions = this.#isNative ? "" : toolPrompt(this.#tools);
    let conversation = openConversation(messages, instructions, llm.systemRole ?? "system");
    const outcomes: string[] = [];
    while (outcomes.length < ROUND_LIMIT) {
      const deltas = model.complete({ ...parameters, ...offered, messages: conversation }, this.#signal);
      const reply = yield* readReply(deltas, this.#tools);
      this.#count(reply.ending?.usage);
      this.finishReason = finishReasonOf(reply);
      if (this.finishReason) return;

      const feedback = yield* reply.steps.length > 0 ? this.#answerCalls(reply) : remind(reply);
      conversation = extend(conversation, feedback);
      const outcome = JSON.stringify([reply.steps.map((step) => step.arguments), feedback.at(-1)?.content]);
      outcomes.push(outcome);
      if (outcomes.filter((earlier) => earlier === outcome).length >= SAME_ROUND_LIMIT) throw stuck(reply);
    }
    throw new ChatError(
      "model_loops",
      `The model had not answered after ${ROUND_LIMIT} rounds of calls. Ask it to go on.`,
    );
  }

  /** One call after another, since each may read what the one before it stored. */
  async *#answerCalls({ text, steps }: Reply): AsyncGenerator<Progress, WireMessage[]> {
    const answered: Answered = [];
    for (const step of steps) {
      this.#signal.throwIfAborted();
      if (step.lead) yield { type: "text", text: step.lead };
      yield { type: "call", name: step.name, arguments: step.arguments, source: step.source };
      const record = await this.#runner.run(step);
      answered.push([step, record]);
      yield { type: "result", ...record };
    }
    return this.#isNative && steps.every(({ native }) => native) ? asNative(text, answered) : asText(text, answered);
  }

  #count(usage: Usage | undefined): void {
    if (!usage) return;
    this.usage ??= { prompt_tokens: 0, completion_tokens: 0, total_tokens: 0 };
    for (const key of Object.keys(usage) as (keyof Usage)[]) this.usage[key] += usage[key];
  }
}

/** Undefined if the reply is not yet the answer. */
function finishReasonOf({ text, steps, inventedResult, ending }: Reply): FinishReason | undefined {
  if (steps.length > 0 || inventedResult) return undefined;
  if (ending?.finishReason === "length" || ending?.finishReason === "content_filter") return ending.finishReason;
  return text === "" ? undefined : "stop";
}

async function* remind({ text, inventedResult }: Reply): AsyncGenerator<Progress, WireMessage[]> {
  if (text !== "") yield { type: "text", text: "\n\n" };
  return [
    { role: "assistant", content: text },
    { role: "user", content: inventedResult ? REMINDERS.invented : REMINDERS.empty },
  ];
}

function stuck({ steps, inventedResult }: Reply): ChatError {
  if (steps.length === 0 && !inventedResult)
    return new ChatError("empty_reply", "The model keeps replying with nothing.");
  const habit = steps.length > 0 ? "making the same call" : "making up results";
  return new ChatError("model_loops", `The model keeps ${habit}, so it was stopped. Reword the question.`);
}
