import type { ServerResponse } from "node:http";
import type { HttpBindings } from "@hono/node-server";
import type { Context, MiddlewareHandler } from "hono";
import type { Caller } from "../tool/team-store.ts";

/** nginx's status for a client that left before its reply was sent. */
export const CLIENT_LEFT = 499;

export interface HttpEnv {
  Bindings: HttpBindings;
  Variables: { caller: Caller };
}

/** One request and its response. */
export type Exchange = Context<HttpEnv>;
export type Middleware = MiddlewareHandler<HttpEnv>;

export function callerOf(c: Exchange): Caller {
  return c.get("caller");
}

/** Calls back when a response that is ready has been sent or abandoned. For a stream, that is much later. */
export function whenSent(response: ServerResponse, callback: () => void): void {
  // A pipelined response has no socket yet, and gets no event if the connection is lost before its turn.
  if (response.socket && !response.closed) response.on("close", callback);
  else callback();
}
