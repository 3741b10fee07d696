import { type ToolFlags, UsageError } from "../config.ts";
import type { ExitCode } from "./command.ts";

export async function serveHttp(_flags: ToolFlags & { port?: string; host?: string }): Promise<ExitCode> {
  throw new UsageError("HTTP is not built yet.");
}
