import { once } from "node:events";
import {
  createMcpHandler,
  isLegacyRequest,
  type Server,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createMcpServer } from "../../mcp/server.ts";
import { parseExactJson } from "../../runtime/exact-json.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import type { Log } from "../../tool/context.ts";
import type { Caller } from "../../tool/team-store.ts";
import { CLIENT_LEFT, callerOf, type Exchange } from "../exchange.ts";
import { asRoutineRequest, type RoutineRequest } from "./routine-request.ts";
import { SharedConnection } from "./shared-connection.ts";

const NOT_JSON = { jsonrpc: "2.0", id: null, error: { code: -32700, message: "The body is not JSON." } };

/** Streamable HTTP for every revision. It keeps no sessions, so any replica can answer any request. */
export function mcpEndpoint(runtime: Runtime, log: Log): (c: Exchange) => Promise<Response> {
  const connections = new Map<string, SharedConnection>();
  const onerror = (error: Error): void => log("info", "protocol", { error: error.message.slice(0, 200) });
  const serverFor = (caller: Caller): Server => createMcpServer(runtime, log, caller);
  const modern = createMcpHandler(({ authInfo }) => serverFor(authInfo?.clientId), { legacy: "reject", onerror });

  /** No two callers share a server, and each server speaks one era. */
  function connectionFor(caller: Caller, era: RoutineRequest["era"]): SharedConnection {
    const key = `${era} ${caller}`;
    const known = connections.get(key);
    if (known) return known;
    const transport = new SharedConnection();
    // Despite its name, this is the SDK's entry for any long-lived transport.
    serveStdio(() => serverFor(caller), { transport, onerror });
    connections.set(key, transport);
    return transport;
  }

  async function serveOnce(c: Exchange, parsedBody: unknown): Promise<Response> {
    const caller = callerOf(c);
    // Replies are JSON, so a client that forgot to accept streams need not be refused for it.
    const headers = { ...c.req.header(), accept: "application/json, text/event-stream" };
    const request = new Request(c.req.url, { method: "POST", headers, signal: c.req.raw.signal });
    if (!(await isLegacyRequest(request, parsedBody))) {
      const authInfo = caller === undefined ? undefined : { clientId: caller, token: "", scopes: [] };
      return modern.fetch(request, { parsedBody, authInfo });
    }
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await serverFor(caller).connect(transport);
    // A closed transport never answers, so the client's leaving must end the wait.
    const left = once(c.env.outgoing, "close").then(abandoned, abandoned);
    return Promise.race([transport.handleRequest(request, { parsedBody }), left]).finally(() => transport.close());
  }

  return async (c) => {
    const text = await c.req.text();
    let body: unknown;
    try {
      body = parseExactJson(text);
    } catch {
      return Response.json(NOT_JSON, { status: 400 });
    }
    const routine = asRoutineRequest(body, c.env.incoming.headers);
    if (!routine) return serveOnce(c, body);
    const reply = await connectionFor(callerOf(c), routine.era).ask(routine.message, c.env.outgoing);
    return reply ? Response.json(reply) : abandoned();
  };
}

function abandoned(): Response {
  return new Response(null, { status: CLIENT_LEFT });
}
