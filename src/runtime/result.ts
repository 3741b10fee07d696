import { abridge } from "../tool/abridge.ts";
import type { Log } from "../tool/context.ts";
import { isRecord } from "../tool/json.ts";
import { isReply } from "../tool/reply.ts";
import type { Tool } from "../tool/tool.ts";
import { isToolError } from "../tool/tool-error.ts";
import type { Failure, Success } from "./runtime.ts";
import { fitReply } from "./shorten.ts";

const MESSAGE_LIMIT = 4000;

/** Gives whatever a tool returned the one shape. Throws if it breaks the tool's own output schema. */
export function toSuccess(tool: Tool, returned: unknown): Success {
  const { data: value, text, images, files } = isReply(returned) ? returned : { data: returned, images: [] };
  const data = isRecord(value) && !(value instanceof Date) ? value : { result: value ?? null };
  tool.output?.parse(data);
  return { ok: true, ...fitReply(data, text ?? (typeof value === "string" ? value : undefined)), images, files };
}

/** An unforeseen error may hold paths, keys or another caller's data, so only the log gets it. */
export function toFailure(error: unknown, source: string, log: Log): Failure {
  if (isToolError(error)) return { ok: false, code: error.code, message: abridge(error.message, MESSAGE_LIMIT) };
  log("error", "crash", { source, error: error instanceof Error ? error.stack : String(error) });
  return { ok: false, code: "internal", message: `${source} failed unexpectedly. The server's log has the details.` };
}

/** A failure as a model or a person reads it. */
export function failureText({ code, message }: Failure): string {
  return `Error (${code}): ${message}`;
}
