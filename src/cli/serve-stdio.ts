import type { Writable } from "node:stream";
import { createApp } from "../app.ts";
import { readConfig, type ToolFlags } from "../config.ts";
import { serveOnStreams } from "../mcp/stdio.ts";
import { createLog } from "../runtime/log.ts";
import { EXIT, type ExitCode, printError } from "./command.ts";

export async function serveStdio(flags: ToolFlags): Promise<ExitCode> {
  const output = claimStdout();
  const config = readConfig(flags);
  const log = createLog(config.logLevel ?? "info");
  const runtime = await createApp(config, { log });
  if (process.stdin.isTTY) {
    printError("sangi is waiting for an MCP client on stdin. See `sangi config` to set one up, or try `sangi calc`.");
  }
  await serveOnStreams(runtime, log, process.stdin, output);
  return EXIT.ok;
}

/** Keeps stdout for the protocol. Whatever else is printed from now on, by a tool or a worker, goes to stderr. */
function claimStdout(): Writable {
  const { stdout } = process;
  Object.defineProperty(process, "stdout", { get: () => process.stderr });
  return stdout;
}
