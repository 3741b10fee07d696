import { isUtf8 } from "node:buffer";
import type { HonoRequest } from "hono";
import { parseExactJson } from "../runtime/exact-json.ts";

const UTF_8 = new TextDecoder();

/** An empty body has neither. */
export interface JsonBody {
  readonly value?: unknown;
  readonly fault?: string;
}

export async function readJsonBody(request: HonoRequest): Promise<JsonBody> {
  const bytes = await request.arrayBuffer();
  // Decoded leniently, different words in Shift_JIS would come out the same.
  if (!isUtf8(bytes)) return { fault: "The body must be uncompressed UTF-8, and is in another encoding." };
  const text = UTF_8.decode(bytes);
  try {
    return text.trim() === "" ? {} : { value: parseExactJson(text) };
  } catch {
    return { fault: "The body is not JSON." };
  }
}
