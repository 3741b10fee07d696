import { parseArgs } from "node:util";
import { TOOL_FLAGS, UsageError } from "../config.ts";
import type { ExitCode } from "./command.ts";

const FLAGS = { ...TOOL_FLAGS, http: { type: "boolean" }, port: { type: "string" }, host: { type: "string" } } as const;

export async function run(args: string[]): Promise<ExitCode> {
  const { values: flags } = parseArgs({ args, options: FLAGS });
  if (flags.http) return (await import("./serve-http.ts")).serveHttp(flags);
  if (flags.port ?? flags.host) throw new UsageError("--port and --host go with --http.");
  return (await import("./serve-stdio.ts")).serveStdio(flags);
}
