import type { Context } from "hono";
import { LlmClient } from "./llm/client.ts";
import { chunkedResponse, completionResponse, modelList } from "./openai.ts";
import { readChatRequest } from "./request.ts";
import { failedResponse, streamedResponse } from "./responses.ts";
import type { ChatParts } from "./routes.ts";
import { finish, runTurn, type TurnEvents, type TurnRequest, toChatError } from "./turn.ts";

type Handler = (c: Context) => Promise<Response>;

export type ChatHandlers = Readonly<Record<"chat" | "completions" | "models", Handler>>;

export function createHandlers({ runtime, llm, proxy, log, callerOf, notebookFor }: ChatParts): ChatHandlers {
  const model = new LlmClient(llm, proxy);

  function startTurn(c: Context, request: TurnRequest): TurnEvents {
    return runTurn({ model, runtime, llm, log }, request, {
      caller: callerOf(c),
      signal: c.req.raw.signal,
      notebookFor: (handle) => notebookFor(c, handle),
    });
  }

  async function chat(c: Context): Promise<Response> {
    const request = readChatRequest(await c.req.arrayBuffer());
    const events = startTurn(c, request);
    if (request.stream || c.req.header("accept") === "text/event-stream") {
      return streamedResponse(events, (event) => [event]);
    }
    const { type: _, error, ...result } = await finish(events);
    return error ? failedResponse(error, result) : Response.json(result);
  }

  async function completions(c: Context): Promise<Response> {
    const { messages, parameters, stream } = readChatRequest(await c.req.arrayBuffer());
    const name = llm.model ?? parameters.model ?? "sangi";
    if (stream) {
      const includeUsage = parameters.stream_options?.include_usage ?? false;
      return chunkedResponse(startTurn(c, { messages, parameters }), name, includeUsage);
    }
    // The model's reply is always streamed, and a stream has its usage only on request.
    const counted = { ...parameters, stream_options: { include_usage: true } };
    return completionResponse(startTurn(c, { messages, parameters: counted }), name);
  }

  async function models(c: Context): Promise<Response> {
    return Response.json(modelList(await model.list(c.req.raw.signal)));
  }

  function guarded(handler: Handler): Handler {
    return (c) => handler(c).catch((thrown) => failedResponse(toChatError(thrown, c.req.raw.signal, log)));
  }

  return { chat: guarded(chat), completions: guarded(completions), models: guarded(models) };
}
