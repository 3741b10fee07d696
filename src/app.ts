import { readCatalogue } from "./catalogue.ts";
import { type Config, UsageError } from "./config.ts";
import { createRuntime } from "./runtime/call.ts";
import { createFetch } from "./runtime/fetch/fetch.ts";
import { createLog } from "./runtime/log.ts";
import type { ListedToolset } from "./runtime/registry.ts";
import type { Runtime } from "./runtime/runtime.ts";
import type { Workers } from "./runtime/workers/workers.ts";
import { createProcessNotebook } from "./store/process-notebook.ts";
import { builtPath } from "./tool/assets.ts";
import type { Log } from "./tool/context.ts";
import type { NotebookStore } from "./tool/notebook-pages.ts";
import type { SharedCache } from "./tool/shared-cache.ts";
import { loadToolset } from "./toolsets/index.ts";

export interface AppParts {
  readonly log?: Log;
  readonly now?: () => number;
  readonly workers?: Workers;
  /** For a process with several users. Without it, every call shares the process's one notebook. */
  readonly notebooks?: NotebookStore;
  readonly sharedCache?: SharedCache;
  /** Tools that only one way of serving has. */
  readonly extraToolsets?: readonly ListedToolset[];
}

/** Puts the tools that the configuration asks for behind one runtime. */
export async function createApp(config: Config, parts: AppParts = {}): Promise<Runtime> {
  const { log = createLog(config.logLevel ?? "error"), now = Date.now, notebooks, sharedCache } = parts;
  const builtIn = [...(await chooseToolsets(config)), ...(parts.extraToolsets ?? [])];
  const own =
    config.toolFiles.length === 0
      ? []
      : await (await import("./own-tools/toolsets.ts")).loadOwnToolsets(config, builtIn, log);
  return createRuntime({
    toolsets: [...builtIn, ...own],
    settings: config.settings,
    now,
    log,
    fetch: createFetch({ proxy: config.proxy, now, log, sharedCache }),
    workers: parts.workers ?? workersOnDemand(),
    notebooks: notebooks ?? createProcessNotebook(),
    defaultNotebook: notebooks ? undefined : "process",
  });
}

async function chooseToolsets({ toolsets: wanted, settings }: Config): Promise<ListedToolset[]> {
  const catalogue = new Map(Object.entries(await readCatalogue()));
  const unknown = wanted?.find((name) => !catalogue.has(name) && name !== "none");
  if (unknown) {
    throw new UsageError(`There is no toolset "${unknown}". Choose from ${[...catalogue.keys()].join(", ")}, or none.`);
  }

  const chosen: ListedToolset[] = [];
  for (const [name, summary] of catalogue) {
    if (wanted && !wanted.includes(name)) continue;
    if (!summary.needs || settings[summary.needs]) chosen.push({ ...summary, load: () => loadToolset(name) });
    else if (wanted) throw new UsageError(`The ${name} toolset needs a folder: add --${name} DIR.`);
  }
  return chosen;
}

function workersOnDemand(): Workers {
  let pool: Promise<Workers> | undefined;
  return {
    run: async (job) => {
      pool ??= import("./runtime/workers/pool.ts").then(({ WorkerPool }) => new WorkerPool(builtPath("sangi.cjs")));
      return (await pool).run(job);
    },
  };
}
