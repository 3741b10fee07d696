import { type AppParts, createApp } from "./app.ts";
import type { Config } from "./config.ts";
import { createHttpApp } from "./http/app.ts";
import { callerName } from "./http/guards/token.ts";
import { type Listener, listen } from "./http/listener.ts";
import { createMetrics } from "./http/metrics.ts";
import { openNotebookTool } from "./http/open-notebook.ts";
import type { HttpConfig } from "./http-config.ts";
import { describeTool } from "./runtime/describe.ts";
import { createLog } from "./runtime/log.ts";
import type { ListedToolset } from "./runtime/registry.ts";
import { createMemoryStore } from "./store/memory-store.ts";
import type { TeamNotebooks } from "./tool/team-store.ts";

/** Puts a store, the runtime and the routes together, and listens. */
export async function startHttpServer(config: Config, http: HttpConfig, parts: AppParts = {}): Promise<Listener> {
  const metrics = createMetrics();
  const log = metrics.watch(parts.log ?? createLog(config.logLevel ?? "info"));
  const store = http.redisUrl
    ? await (await import("./store/redis/store.ts")).openRedisStore(http.redisUrl, log)
    : createMemoryStore();
  const { notebooks, cache: sharedCache } = store;
  const extraToolsets = config.toolsets?.includes("calculator") === false ? [] : [notebookToolset(notebooks)];
  const runtime = await createApp(config, {
    ...parts,
    log,
    notebooks,
    sharedCache,
    extraToolsets: [...extraToolsets, ...(parts.extraToolsets ?? [])],
  });
  const app = await createHttpApp({ access: http, runtime, store, metrics, log, llm: config.llm, proxy: config.proxy });
  const listener = await listen(app.fetch, http);
  log("info", "listening", { url: listener.url, callers: http.tokens.map(callerName) });
  return { url: listener.url, stop: () => listener.stop().finally(store.close) };
}

function notebookToolset(notebooks: TeamNotebooks): ListedToolset {
  const tools = [openNotebookTool(notebooks)];
  return { tools: tools.map(describeTool), opens: false, load: async () => ({ tools }) };
}
