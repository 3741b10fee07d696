import { type Context, Hono } from "hono";
import { accepts } from "hono/accepts";
import { parseExactJson } from "../runtime/exact-json.ts";
import type { CallOptions, Runtime, Success } from "../runtime/runtime.ts";
import type { Caller } from "../tool/team-store.ts";
import { openApiDocument } from "./openapi.ts";
import { refusal, refusalOf, wrongMethod } from "./refusal.ts";

export interface RestParts {
  readonly runtime: Runtime;
  readonly needsToken: boolean;
  callerOf(c: Context): Caller;
}

/** Each tool as a route: arguments in, the structured result out. */
export function restRoutes({ runtime, needsToken, callerOf }: RestParts): Hono {
  async function callTool(c: Context): Promise<Response> {
    const body = await c.req.text();
    let input: unknown;
    try {
      input = body.trim() === "" ? {} : parseExactJson(body);
    } catch {
      return refusal(400, "invalid_json", 'The body must be the arguments as a JSON object, such as {"a": 1, "b": 2}.');
    }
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

function present(c: Context, { data, text, images }: Success): Response {
  if (c.req.query("reply") === "full") return Response.json({ data, text, images });
  const [image] = images;
  if (!image) return Response.json(data);
  const supports = ["application/json", image.mimeType];
  if (accepts(c, { header: "Accept", supports, default: "application/json" }) === "application/json") {
    return Response.json({ ...data, images });
  }
  return new Response(Buffer.from(image.base64, "base64"), { headers: { "content-type": image.mimeType } });
}
