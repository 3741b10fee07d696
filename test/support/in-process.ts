import { type AppParts, createApp } from "../../src/app.ts";
import { type Environment, readConfig, type ToolFlags } from "../../src/config.ts";
import type { Runtime } from "../../src/runtime/runtime.ts";

/** The real pipeline from source, with no build: tasks run on this thread, and the environment is only what is given. */
export function startInProcess(
  flags: ToolFlags = {},
  environment: Environment = {},
  parts: AppParts = {},
): Promise<Runtime> {
  return createApp(readConfig(flags, environment), {
    log: (level, event, fields) => level === "error" && console.error(event, fields),
    workers: {
      run: async ({ task, input, timeLimitMs }) => structuredClone(await task.run(structuredClone(input), timeLimitMs)),
    },
    ...parts,
  });
}
