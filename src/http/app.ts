import { Hono } from "hono";
import { pageRoutes } from "../chat/page.ts";
import { type ChatParts, chatRoutes } from "../chat/routes.ts";
import { refusal, refusalOf, wrongMethod } from "../rest/refusal.ts";
import { restRoutes } from "../rest/routes.ts";
import { toFailure } from "../runtime/result.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Log } from "../tool/context.ts";
import type { TeamStore } from "../tool/team-store.ts";
import { callerOf, type HttpEnv } from "./exchange.ts";
import { guardLoad } from "./guards/load.ts";
import { createRateCheck, guardRate } from "./guards/rate.ts";
import { guardSite, type Site } from "./guards/site.ts";
import { guardToken } from "./guards/token.ts";
import { mcpEndpoint } from "./mcp/endpoint.ts";
import type { Metrics } from "./metrics.ts";
import { resumeOrOpen, withNotebookArgument, withoutOpenNotebook } from "./notebooks.ts";
import { logRequests } from "./request-log.ts";

const NO_ROUTE = "There is no such route. MCP is at /mcp, and /openapi.json lists the tools' routes.";

export interface HttpParts extends Pick<ChatParts, "llm" | "proxy"> {
  readonly access: Site & { readonly tokens: readonly string[]; readonly requestsPerMinute: number };
  readonly runtime: Runtime;
  readonly store: TeamStore;
  readonly metrics: Metrics;
  readonly log: Log;
}

/** Every route. Each is behind the guards that stand above it. */
export async function createHttpApp(parts: HttpParts): Promise<Hono<HttpEnv>> {
  const { access, runtime, store, metrics, log, llm, proxy } = parts;
  const tools = await withNotebookArgument(runtime, store.notebooks);
  const needsToken = access.tokens.length > 0;
  const app = new Hono<HttpEnv>({ strict: false });

  app.use(logRequests(log), guardSite(access));
  // Healthy without Redis too: most calls still work, and no other replica would do better.
  app.get("/healthz", (c) => c.json({ status: "ok", store: store.isUp() ? "up" : "down" }));
  app.route("/", pageRoutes());

  if (needsToken) app.use(guardToken(access.tokens));
  app.get("/metrics", () => metrics.render(store.isUp()));

  const checkRate = createRateCheck(store, access.requestsPerMinute);
  app.use(guardRate(checkRate), guardLoad());
  app.post("/mcp", mcpEndpoint(tools, checkRate, log)).all(() => wrongMethod("POST"));
  app.route("/", restRoutes({ runtime: tools, needsToken, callerOf }));
  const notebookFor: ChatParts["notebookFor"] = (c, handle) => resumeOrOpen(store.notebooks, callerOf(c), handle);
  app.route("/", chatRoutes({ runtime: withoutOpenNotebook(runtime), llm, proxy, log, callerOf, notebookFor }));

  app.notFound(() => refusal(404, "not_found", NO_ROUTE));
  app.onError((error, c) =>
    c.env.incoming.readableAborted
      ? refusal(400, "incomplete", "The request was cut short.")
      : refusalOf(toFailure(error, "The request", log)),
  );
  return app;
}
