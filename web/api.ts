import { EventSourceParserStream } from "eventsource-parser/stream";
import type { Fault, Message, TurnEvent } from "../src/chat/events.ts";
import type { Outcome, ToolDescription } from "../src/runtime/runtime.ts";
import { recall, remember } from "./storage.ts";

export interface ChatStatus {
  readonly configured: boolean;
  readonly model?: string;
}

export interface Offer {
  readonly tools: readonly ToolDescription[];
  readonly chat: ChatStatus;
}

class ApiError extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.message);
    this.fault = fault;
  }
}

/** Anything but a refusal from the server means that the connection failed. */
export function faultOf(thrown: unknown): Fault {
  return thrown instanceof ApiError ? thrown.fault : { code: "offline", message: String(thrown) };
}

/** Paths are relative, so that the page works under a prefix. */
async function send(path: string, body?: object, signal?: AbortSignal): Promise<Response> {
  const token = recall("token");
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    body: body && JSON.stringify(body),
    signal,
  });
  if (response.ok) return response;
  throw new ApiError((await response.json()).error);
}

export async function loadOffer(): Promise<Offer> {
  const [{ tools }, chat] = await Promise.all(["tools", "chat"].map(async (path) => (await send(path)).json()));
  return { tools: tools.filter(({ name }: ToolDescription) => name !== "open_notebook"), chat };
}

interface CallOptions {
  /** The call leaves no trace in the history. */
  readonly preview?: boolean;
  readonly signal?: AbortSignal;
}

export async function callTool(name: string, input: object, { preview, signal }: CallOptions = {}): Promise<Outcome> {
  try {
    const path = `tools/${encodeURIComponent(name)}?reply=full${preview ? "&preview=true" : ""}`;
    return { ok: true, ...(await (await send(path, input, signal)).json()) };
  } catch (thrown) {
    return { ok: false, ...faultOf(thrown) };
  }
}

/** Calls with this tab's notebook, which is opened when there is first something to keep and again if it expires. */
export async function callInNotebook(name: string, input: object, options: CallOptions = {}): Promise<Outcome> {
  const known = recall("notebook");
  const outcome = known ? await callTool(name, { ...input, notebook: known }, options) : undefined;
  if (outcome && (outcome.ok || !["unknown_notebook", "store_unavailable"].includes(outcome.code))) return outcome;
  const opened = options.preview ? undefined : await callTool("open_notebook", {});
  const notebook = opened?.ok ? String(opened.data.notebook) : undefined;
  if (notebook) remember("notebook", notebook);
  return callTool(name, { ...input, notebook }, options);
}

export async function* streamTurn(messages: readonly Message[], signal: AbortSignal): AsyncGenerator<TurnEvent> {
  const { body } = await send("chat", { messages, stream: true }, signal);
  const events = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
  for (let next = await events?.read(); next?.value; next = await events?.read()) yield JSON.parse(next.value.data);
}
