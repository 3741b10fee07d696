import type { ChatError } from "./chat-error.ts";
import type { Progress } from "./events.ts";
import type { Done, TurnEvents } from "./turn.ts";

/** The error, beside whatever the turn had done. */
export function failedResponse(error: ChatError, done: object = {}): Response {
  // OpenAI's clients would otherwise try again, and so run the turn's calls again.
  const headers = new Headers({ "x-should-retry": "false" });
  if (error.retryAfterMs) headers.set("retry-after", String(Math.ceil(error.retryAfterMs / 1000)));
  return Response.json({ ...done, error }, { status: error.status, headers });
}

/**
 * Server-sent events, each event of the turn as the payloads that `encode` makes of it. The headers wait for the first
 * event, so that a turn that fails at once gets a true status.
 */
export async function streamedResponse(
  events: TurnEvents,
  encode: (event: Progress | Done) => (object | string)[],
): Promise<Response> {
  const first = await events.next();
  if (first.value.error && first.value.type === "done") return failedResponse(first.value.error);

  async function* frames(): AsyncGenerator<Uint8Array> {
    try {
      for (let next = first; !next.done; next = await events.next()) {
        const lines = encode(next.value).map((data) => (typeof data === "string" ? data : JSON.stringify(data)));
        if (lines.length > 0) yield Buffer.from(`data: ${lines.join("\n\ndata: ")}\n\n`);
      }
    } finally {
      await events.return(undefined);
    }
  }
  return new Response(ReadableStream.from(frames()), {
    headers: { "content-type": "text/event-stream", "cache-control": "no-store", "x-accel-buffering": "no" },
  });
}
