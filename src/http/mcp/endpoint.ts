import { PARSE_ERROR } from "@modelcontextprotocol/server";
import { createMcpServer } from "../../mcp/server.ts";
import { readJsonBody } from "../../rest/json-body.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import type { Log } from "../../tool/context.ts";
import type { Caller } from "../../tool/team-store.ts";
import { CLIENT_LEFT, callerOf, type Exchange } from "../exchange.ts";
import type { RateCheck } from "../guards/rate.ts";
import { oneOffHandler } from "./one-off.ts";
import { asRoutineRequest, type RoutineRequest } from "./routine-request.ts";
import { SharedConnection } from "./shared-connection.ts";

/** The SDK refuses a longer batch. */
const BATCH_LIMIT = 100;

/** Streamable HTTP for every revision. It keeps no sessions, so any replica can answer any request. */
export function mcpEndpoint(runtime: Runtime, checkRate: RateCheck, log: Log): (c: Exchange) => Promise<Response> {
  const connections = new Map<string, SharedConnection>();
  const onerror = (error: Error): void => log("info", "protocol", { error: error.message.slice(0, 200) });
  const serveOnce = oneOffHandler((caller) => createMcpServer(runtime, log, caller), onerror);

  /** No two callers share a server, and each server speaks one revision. */
  function connectionFor(caller: Caller, { era, revision }: RoutineRequest): SharedConnection {
    const key = `${revision} ${caller}`;
    const known = connections.get(key);
    if (known) return known;
    const connection = new SharedConnection({ classification: { era, revision } });
    createMcpServer(runtime, log, caller, [revision]).connect(connection).catch(onerror);
    connections.set(key, connection);
    return connection;
  }

  /** Each message of a batch counts as a request. The guard has counted the first. */
  async function refusalOfBatch(caller: Caller, body: unknown): Promise<Response | undefined> {
    const others = Array.isArray(body) ? body.slice(1, BATCH_LIMIT) : [];
    return (await Promise.all(others.map(() => checkRate(caller)))).find(Boolean);
  }

  return async (c) => {
    const { value: body, fault = "The body is empty." } = await readJsonBody(c.req);
    if (body === undefined) {
      return Response.json({ jsonrpc: "2.0", id: null, error: { code: PARSE_ERROR, message: fault } }, { status: 400 });
    }
    const caller = callerOf(c);
    const routine = asRoutineRequest(body, c.env.incoming.headers);
    if (!routine) return (await refusalOfBatch(caller, body)) ?? (await serveOnce(c, body)) ?? abandoned();
    const reply = await connectionFor(caller, routine).ask(routine.message, c.env.outgoing);
    return reply ? Response.json(reply) : abandoned();
  };
}

function abandoned(): Response {
  return new Response(null, { status: CLIENT_LEFT });
}
