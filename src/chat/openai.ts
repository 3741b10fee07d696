// A turn in the shapes of OpenAI's chat completions.

import { randomUUID } from "node:crypto";
import type { Progress } from "./events.ts";
import { failedResponse, streamedResponse } from "./responses.ts";
import { Transcript } from "./transcript.ts";
import { type Done, finish, type TurnEvents } from "./turn.ts";

export async function completionResponse(events: TurnEvents, model: string): Promise<Response> {
  const { error, message, calls, finish_reason, usage } = await finish(events);
  if (error) return failedResponse(error, { message, calls });
  const choices = [{ index: 0, message: { ...message, refusal: null }, logprobs: null, finish_reason }];
  return Response.json({ ...heading("chat.completion", model), choices, usage });
}

export function chunkedResponse(events: TurnEvents, model: string, includeUsage: boolean): Promise<Response> {
  const head = heading("chat.completion.chunk", model);
  const transcript = new Transcript();
  let role: "assistant" | undefined = "assistant";

  function chunk(delta: object, finishReason: string | null = null): object {
    const choices = [{ index: 0, delta: { role, ...delta }, finish_reason: finishReason }];
    role = undefined;
    return { ...head, choices };
  }

  function ending({ error, message, finish_reason, usage }: Done): (object | string)[] {
    if (error) return [{ error }];
    const counted = includeUsage && usage ? [{ ...head, choices: [], usage }] : [];
    return [chunk({ notebook: message.notebook }, finish_reason), ...counted, "[DONE]"];
  }

  return streamedResponse(events, (event: Progress | Done) => {
    if (event.type === "done") return ending(event);
    if (event.type === "reasoning") return [chunk({ reasoning_content: event.text })];
    const content = transcript.add(event);
    // Sent text cannot be taken back here, so the client gets the tag that the model wrote.
    if (event.type === "retract" && event.length > 0) return [chunk({ content: "\n</think>\n\n" })];
    return content ? [chunk({ content })] : [];
  });
}

export function modelList(ids: readonly string[]): object {
  return { object: "list", data: ids.map((id) => ({ id, object: "model", created: 0, owned_by: "sangi" })) };
}

function heading(object: string, model: string): object {
  return { id: `chatcmpl-${randomUUID()}`, object, created: Math.floor(Date.now() / 1000), model };
}
