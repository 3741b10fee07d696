import { abridge } from "../tool/abridge.ts";
import type { Log } from "../tool/context.ts";
import { CLIENT_LEFT, callerOf, type Middleware, whenSent } from "./exchange.ts";

const POLLED = new Set(["/healthz", "/metrics"]);

/** One line for each request. The query, the headers and the body are left out, because they may hold secrets. */
export function logRequests(log: Log): Middleware {
  return async (c, next) => {
    const started = performance.now();
    await next();
    const { method, path } = c.req;
    const status = c.env.outgoing.destroyed ? CLIENT_LEFT : c.res.status;
    whenSent(c.env.outgoing, () => {
      const ms = Math.round((performance.now() - started) * 100) / 100;
      const level = status === 200 && POLLED.has(path) ? "debug" : "info";
      log(level, "request", { method, path: abridge(path, 100), status, ms, caller: callerOf(c) });
    });
  };
}
