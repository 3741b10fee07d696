import * as z from "zod";
import type { Success } from "../runtime/runtime.ts";
import type { Result } from "./messages.ts";

const content = z.object({ mimeType: z.string(), base64: z.base64() });
const attachments = z.object({
  text: z.string(),
  images: z.array(content),
  files: z.array(content.extend({ name: z.string() })).optional(),
});

/** No compiler has checked a user's tool. This throws on a result that would reach the caller broken or emptied. */
export function toSendable(success: Success): Result {
  attachments.parse(success);
  return { ...success, data: JSON.stringify(success.data, refuseLoss) };
}

function refuseLoss(key: string, value: unknown): unknown {
  const isLost = typeof value === "number" ? !Number.isFinite(value) : isEmptiedByJson(value);
  if (!isLost) return value;
  throw new TypeError(`The result holds ${String(value)}${key && ` in "${key}"`}, which JSON cannot carry.`);
}

function isEmptiedByJson(value: unknown): boolean {
  return value instanceof Map || value instanceof Set || value instanceof Promise;
}
