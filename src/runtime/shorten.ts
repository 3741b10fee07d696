import { abridge } from "../tool/abridge.ts";
import { isRecord } from "../tool/json.ts";
import { ToolError } from "../tool/tool-error.ts";

/** For the text and the data together, with room to spare for the message around them. */
const REPLY_LIMIT = 24_500;
const NOTE = "[shortened to fit the reply limit: ask for less at a time]";
const SHORTEST_STRING = 200;

interface Fitted {
  readonly data: Record<string, unknown>;
  readonly text: string;
}

/** The backstop for tools that do not shorten their own replies. With no text, the data's JSON is the text. */
export function fitReply(whole: Record<string, unknown>, wholeText: string | undefined): Fitted {
  let data = whole;
  let json = JSON.stringify(data);
  if (json.length + (wholeText ?? json).length <= REPLY_LIMIT) return { data, text: wholeText ?? json };

  const room = Math.max(REPLY_LIMIT / 2, REPLY_LIMIT - (wholeText?.length ?? REPLY_LIMIT));
  for (let size = room; json.length > room; size = Math.floor(size * 0.7)) {
    if (size < 1) throw new ToolError("too_large", "The result is too large for a reply. Ask for less at a time.");
    data = { ...(cut(whole, size) as Record<string, unknown>), shortened: NOTE };
    json = JSON.stringify(data);
  }
  return { data, text: cutText(wholeText ?? json, REPLY_LIMIT - json.length) };
}

/** Keeps the start of each long string and list, and so keeps the data's shape. */
function cut(value: unknown, size: number): unknown {
  if (typeof value === "string") return cutText(value, Math.max(size, SHORTEST_STRING));
  if (Array.isArray(value)) return value.slice(0, size).map((item) => cut(item, size));
  if (!isRecord(value) || "toJSON" in value) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, cut(item, size)]));
}

function cutText(text: string, length: number): string {
  return text.length <= length ? text : `${abridge(text, length - NOTE.length - 1)} ${NOTE}`;
}
