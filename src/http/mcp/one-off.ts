import { once } from "node:events";
import {
  createMcpHandler,
  isLegacyRequest,
  type McpRequestContext,
  type Server,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import type { Caller } from "../../tool/team-store.ts";
import { callerOf, type Exchange } from "../exchange.ts";

/** Gives no response if the client leaves first. */
type OneOffHandler = (c: Exchange, parsedBody: unknown) => Promise<Response | undefined>;

/** The SDK's own handling of HTTP, with a new server for each request. */
export function oneOffHandler(serverFor: (caller: Caller) => Server, onerror: (error: Error) => void): OneOffHandler {
  const modern = createMcpHandler(modernServer, { legacy: "reject", onerror });

  function modernServer({ authInfo, requestInfo }: McpRequestContext): Server {
    const server = serverFor(authInfo?.clientId);
    // The fallback is there for calls. An unknown method gets its 404 only if it finds no handler at all.
    if (requestInfo?.headers.get("mcp-method") !== "tools/call") server.fallbackRequestHandler = undefined;
    return server;
  }

  return async (c, parsedBody) => {
    const caller = callerOf(c);
    // Replies are JSON, so a client that forgot to accept streams need not be refused for it.
    const headers = { ...c.req.header(), accept: "application/json, text/event-stream" };
    const request = new Request(c.req.url, { method: "POST", headers, signal: c.req.raw.signal });
    if (!(await isLegacyRequest(request, parsedBody))) {
      const authInfo = caller === undefined ? undefined : { clientId: caller, token: "", scopes: [] };
      return modern.fetch(request, { parsedBody, authInfo });
    }

    const server = serverFor(caller);
    // A batch that cancelled one of its own calls would wait for that reply for ever.
    server.removeNotificationHandler("notifications/cancelled");
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    // A closed transport never answers, so the client's leaving must end the wait.
    const nothing = (): undefined => undefined;
    const left = once(c.env.outgoing, "close").then(nothing, nothing);
    return Promise.race([transport.handleRequest(request, { parsedBody }), left]).finally(() => transport.close());
  };
}
