import { createParser } from "eventsource-parser";
import * as z from "zod";
import { ChatError } from "../chat-error.ts";
import type { Usage } from "../events.ts";
import type { Delta, NativeCall } from "./model.ts";

const callPiece = z.object({
  index: z.number().nullish(),
  id: z.string().nullish(),
  function: z.object({ name: z.string().nullish(), arguments: z.unknown().optional() }).nullish(),
  extra_content: z.unknown().optional(),
});

const piece = z.object({
  content: z.string().nullish(),
  reasoning: z.string().nullish(),
  reasoning_content: z.string().nullish(),
  tool_calls: z.array(callPiece).nullish(),
});

/** One event of a stream, or the whole reply of a server that does not stream. */
const completion = z.object({
  choices: z
    .array(z.object({ delta: piece.nullish(), message: piece.nullish(), finish_reason: z.string().nullish() }))
    .nullish(),
  usage: z
    .object({ prompt_tokens: z.number(), completion_tokens: z.number(), total_tokens: z.number() })
    .nullish()
    .catch(undefined),
  error: z.null().optional(),
});

/** The JSON texts in a body: each server-sent event's, or the body itself if it is no stream. */
export async function* readPayloads(body: AsyncIterable<string>): AsyncGenerator<string> {
  const payloads: string[] = [];
  const events = createParser({ onEvent: ({ data }) => payloads.push(data) });
  let plain: string | undefined = "";
  for await (const text of body) {
    events.feed(text);
    plain = plain === undefined || payloads.length > 0 ? undefined : plain + text;
    // To stop at [DONE] would close the connection, and the next round would have to open another.
    for (const payload of payloads.splice(0)) if (payload !== "[DONE]") yield payload;
  }
  // A stream that broke off inside its first event has no payload.
  if (plain && !/^\s*(?::|data:)/.test(plain)) yield plain;
}

/** `refuse` words a payload that is not part of a completion. */
export async function* readDeltas(
  payloads: AsyncIterable<string>,
  refuse: (payload: string) => ChatError,
): AsyncGenerator<Delta> {
  const calls = new NativeCalls();
  let finishReason: string | undefined;
  let usage: Usage | undefined;
  for await (const payload of payloads) {
    const { data } = completion.safeParse(parseJson(payload));
    if (!data || !(data.choices ?? data.usage)) throw refuse(payload);
    const [choice] = data.choices ?? [];
    const { content, reasoning, reasoning_content, tool_calls } = choice?.delta ?? choice?.message ?? {};
    const thought = reasoning || reasoning_content;
    if (thought) yield { type: "reasoning", text: thought };
    if (content) yield { type: "text", text: content };
    for (const call of tool_calls ?? []) calls.add(call);
    finishReason = choice?.finish_reason || (choice?.message ? "stop" : finishReason);
    usage = data.usage ?? usage;
  }
  if (!finishReason) throw new ChatError("llm_cut_short", "The model's reply was cut off before its end. Try again.");
  yield { type: "end", finishReason, calls: calls.all, usage };
}

/** Puts calls together from their pieces. Some servers give every call the same index or none, so a new id starts one. */
class NativeCalls {
  readonly all: NativeCall[] = [];
  readonly #byIndex = new Map<number, NativeCall>();

  add({ index, id, function: given, extra_content }: z.output<typeof callPiece>): void {
    let call = this.#byIndex.get(index ?? 0);
    const isNew = id ? id !== call?.id : Boolean(given?.name && call?.function.arguments);
    if (!call || isNew) {
      // Mistral's templates take only ids of nine letters and digits.
      const fallbackId = `call${String(this.all.length).padStart(5, "0")}`;
      call = { id: id || fallbackId, type: "function", function: { name: "", arguments: "" } };
      this.all.push(call);
      this.#byIndex.set(index ?? 0, call);
    }
    const text = given?.arguments ?? "";
    call.function.name ||= given?.name ?? "";
    call.function.arguments += typeof text === "string" ? text : JSON.stringify(text);
    call.extra_content ??= extra_content;
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
