import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** A reply's text, streamed three characters at a time, or a function that writes the response itself. */
export type Scripted = string | ((response: ServerResponse) => unknown);

export interface LlmRequest {
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: { messages: { role: string; content: string }[]; [parameter: string]: unknown };
  /** Resolves when the response has ended, or its client has left. */
  readonly closed: Promise<unknown>;
}

export interface ScriptedLlm {
  readonly baseUrl: string;
  readonly requests: LlmRequest[];
  /** Forgets the requests so far, and gives these replies in order. The last one repeats. */
  play(...replies: Scripted[]): void;
  close(): Promise<void>;
}

export const USAGE = { prompt_tokens: 100, completion_tokens: 7, total_tokens: 107 };

/** An OpenAI-compatible server on a free loopback port, which says what it is told to. */
export async function startScriptedLlm(): Promise<ScriptedLlm> {
  const requests: LlmRequest[] = [];
  let script: Scripted[] = [];
  const server = createServer({ noDelay: true }, async (request, response) => {
    const body = JSON.parse((await text(request)) || "{}");
    requests.push({ path: request.url ?? "", headers: request.headers, body, closed: once(response, "close") });
    const reply = script[requests.length - 1] ?? script.at(-1) ?? "";
    (typeof reply === "string" ? streams((reply.match(/.{1,3}/gsu) ?? []).map(saying)) : reply)(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    play: (...replies) => {
      script = replies;
      requests.length = 0;
    },
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}

export const saying = (content: string) => ({ content });

export function sendEvent(response: ServerResponse, data: object): void {
  if (!response.headersSent) response.writeHead(200, { "content-type": "text/event-stream" });
  response.write(`data: ${JSON.stringify(data)}\n\n`);
}

export function sendDelta(response: ServerResponse, delta: object): void {
  sendEvent(response, { choices: [{ index: 0, delta, finish_reason: null }] });
}

/** A whole stream of these deltas. */
export function streams(deltas: object[], finishReason = "stop") {
  return (response: ServerResponse) => {
    for (const delta of deltas) sendDelta(response, delta);
    sendEvent(response, { choices: [{ index: 0, delta: {}, finish_reason: finishReason }] });
    sendEvent(response, { choices: [], usage: USAGE });
    response.end("data: [DONE]\n\n");
  };
}

/** A stream that says this much and stays open. */
export function stallsAfter(content: string) {
  return (response: ServerResponse) => sendDelta(response, { content });
}

export function answers(status: number, body: object | string, headers: Record<string, string> = {}) {
  return (response: ServerResponse) =>
    response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
}
