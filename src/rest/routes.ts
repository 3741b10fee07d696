import { type Context, Hono } from "hono";
import { accepts } from "hono/accepts";
import type { CallOptions, Runtime, Success } from "../runtime/runtime.ts";
import type { Caller } from "../tool/team-store.ts";
import { readJsonBody } from "./json-body.ts";
import { openApiDocument } from "./openapi.ts";
import { refusal, refusalOf, wrongMethod } from "./refusal.ts";

const JSON_TYPE = "application/json";

export interface RestParts {
  readonly runtime: Runtime;
  readonly needsToken: boolean;
  callerOf(c: Context): Caller;
}

/** Each tool as a route: arguments in, the structured result out. */
export function restRoutes({ runtime, needsToken, callerOf }: RestParts): Hono {
  async function callTool(c: Context): Promise<Response> {
    const { value: input, fault } = await readJsonBody(c.req);
    if (fault) return refusal(400, "invalid_json", `${fault} Send the arguments as in {"a": 1, "b": 2}.`);
    const outcome = await runtime.call(c.req.param("name") as string, input, new RequestOptions(c, callerOf(c)));
    return outcome.ok ? present(c, outcome) : refusalOf(outcome);
  }

  return new Hono()
    .get("/openapi.json", async (c) => c.json(openApiDocument(await runtime.list(), needsToken)))
    .get("/tools", async (c) => c.json({ tools: await runtime.list() }))
    .post("/tools/:name", callTool)
    .all("/tools/:name", () => wrongMethod("POST"));
}

/** A class for the sake of its getter: a request's signal is made when it is first read, and most calls never read it. */
class RequestOptions implements CallOptions {
  readonly caller: Caller;
  readonly preview: boolean;
  readonly #request: Request;

  constructor(c: Context, caller: Caller) {
    this.caller = caller;
    this.preview = c.req.query("preview") === "true";
    this.#request = c.req.raw;
  }

  get signal(): AbortSignal {
    return this.#request.signal;
  }
}

function present(c: Context, { data, text, images, files }: Success): Response {
  if (c.req.query("reply") === "full") return Response.json({ data, text, images, files });
  const attached = [...images, ...(files ?? [])];
  if (attached.length === 0) return Response.json(data);

  const supports = [JSON_TYPE, ...attached.map(({ mimeType }) => mimeType)];
  const wanted = accepts(c, { header: "Accept", supports, default: JSON_TYPE });
  const chosen = wanted === JSON_TYPE ? undefined : attached.find(({ mimeType }) => mimeType === wanted);
  if (!chosen) return Response.json({ ...data, ...(images.length > 0 && { images }), ...(files && { files }) });
  // An attachment, so that a browser never shows a tool's HTML or SVG as a page of ours.
  const headers = { "content-type": chosen.mimeType, "content-disposition": "attachment" };
  return new Response(Buffer.from(chosen.base64, "base64"), { headers });
}
