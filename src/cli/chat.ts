import { UsageError } from "../config.ts";
import type { ExitCode } from "./command.ts";

export async function run(_args: string[]): Promise<ExitCode> {
  throw new UsageError("Chat is not built yet.");
}
