import { type Context, Hono } from "hono";
import type { ProxySettings } from "../runtime/fetch/fetch.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Log } from "../tool/context.ts";
import type { ChatHandlers } from "./handlers.ts";
import type { LlmSettings } from "./llm/model.ts";
import type { OpenNotebook } from "./tool-runner.ts";

export interface ChatParts {
  /** The tools with no `notebook` argument: a model never handles one. */
  readonly runtime: Runtime;
  readonly llm: LlmSettings;
  readonly proxy?: ProxySettings;
  readonly log: Log;
  callerOf(c: Context): string | undefined;
  /** The handle's notebook if it is live and this caller's, and otherwise a new one. */
  notebookFor(c: Context, handle: string | undefined): Promise<OpenNotebook>;
}

/** The bridge over HTTP. A server that has no model starts without loading it. */
export function chatRoutes(parts: ChatParts): Hono {
  const { baseUrl, model } = parts.llm;
  let loaded: Promise<ChatHandlers> | undefined;

  function handlers(): Promise<ChatHandlers> {
    loaded ??= import("./handlers.ts").then(({ createHandlers }) => createHandlers(parts));
    return loaded;
  }

  if (baseUrl) void handlers();
  return new Hono()
    .get("/chat", (c) => c.json({ configured: baseUrl !== undefined, model }))
    .post("/chat", async (c) => (await handlers()).chat(c))
    .post("/v1/chat/completions", async (c) => (await handlers()).completions(c))
    .get("/v1/models", async (c) => (await handlers()).models(c));
}
