import { isUtf8 } from "node:buffer";
import * as z from "zod";
import { ChatError } from "./chat-error.ts";
import { parseJson } from "./llm/deltas.ts";
import type { TurnRequest } from "./turn.ts";

const OWN_TOOLS = "is not supported: sangi offers its own tools and runs them itself";

const content = z.union([z.string(), z.array(z.looseObject({ type: z.string(), text: z.string().optional() }))], {
  error: "must be a string, or a list of parts",
});

const message = z.object(
  {
    role: z.enum(["system", "developer", "user", "assistant"], {
      error: "must be system, developer, user or assistant",
    }),
    content,
    notebook: z.string({ error: "must be a string" }).max(200).optional(),
  },
  { error: "must be an object with role and content" },
);

const number = z.number({ error: "must be a number" }).nullish();

/** Only these reach the model's server. A gateway might obey others, such as one that names another address. */
const parameters = z.object({
  model: z.string({ error: "must be a string" }).nullish(),
  temperature: number,
  top_p: number,
  top_k: number,
  min_p: number,
  seed: number,
  max_tokens: number,
  max_completion_tokens: number,
  presence_penalty: number,
  frequency_penalty: number,
  reasoning_effort: z.string({ error: "must be a string" }).nullish(),
  stop: z.union([z.string(), z.array(z.string())], { error: "must be a string, or a list of them" }).nullish(),
  stream_options: z.object({ include_usage: z.boolean().nullish() }).nullish(),
});

const body = z.object(
  {
    ...parameters.shape,
    messages: z
      .array(message, { error: "must be a list of {role, content}" })
      .refine(
        (all) => all.some(({ role, content }) => role === "user" && content.length > 0),
        "needs a user's message",
      ),
    stream: z.boolean({ error: "must be true or false" }).nullish(),
    n: z.literal(1, { error: "must be 1" }).nullish(),
    tools: z.array(z.unknown()).max(0, OWN_TOOLS).nullish(),
    response_format: z
      .object({ type: z.literal("text", { error: "must be text, since a turn holds calls" }) })
      .nullish(),
  },
  { error: 'must be JSON such as {"messages": [{"role": "user", "content": "What is 2^64?"}]}' },
);

export interface ChatRequest extends TurnRequest {
  readonly stream: boolean;
  readonly parameters: z.output<typeof parameters>;
}

/** Both chat routes take the body of OpenAI's chat completions. */
export function readChatRequest(bytes: ArrayBuffer): ChatRequest {
  if (!isUtf8(bytes)) throw new ChatError("invalid_request", "The body must be UTF-8, and is in another encoding.");
  const { data, error } = body.safeParse(parseJson(new TextDecoder().decode(bytes)));
  if (data) return { messages: data.messages, stream: data.stream ?? false, parameters: parameters.parse(data) };
  const [issue] = error.issues;
  throw new ChatError("invalid_request", `${z.core.toDotPath(issue?.path ?? []) || "The body"} ${issue?.message}.`);
}
