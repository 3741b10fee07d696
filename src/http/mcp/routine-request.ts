import type { IncomingHttpHeaders } from "node:http";
import {
  CLIENT_CAPABILITIES_META_KEY,
  DEFAULT_NEGOTIATED_PROTOCOL_VERSION,
  isJSONRPCRequest,
  isJsonContentType,
  type JSONRPCRequest,
  PROTOCOL_VERSION_META_KEY,
  SUPPORTED_PROTOCOL_VERSIONS,
} from "@modelcontextprotocol/server";
import { isRecord } from "../../tool/json.ts";

/** These change nothing in a server, so one server can answer them for many clients. */
const ROUTINE_METHODS: ReadonlySet<string> = new Set(["tools/call", "tools/list"]);
const STATELESS_REVISION = "2026-07-28";

export interface RoutineRequest {
  readonly message: JSONRPCRequest;
  readonly era: "legacy" | "modern";
  readonly revision: string;
}

/** Recognises a call or listing whose headers agree with it. The SDK's own handler serves or refuses all else. */
export function asRoutineRequest(message: unknown, headers: IncomingHttpHeaders): RoutineRequest | undefined {
  if (!isJSONRPCRequest(message) || !ROUTINE_METHODS.has(message.method)) return;
  if (!isJsonContentType(headers["content-type"])) return;
  const revision = String(headers["mcp-protocol-version"] ?? DEFAULT_NEGOTIATED_PROTOCOL_VERSION);
  const envelope = message.params?._meta;

  if (envelope?.[PROTOCOL_VERSION_META_KEY] === undefined) {
    return SUPPORTED_PROTOCOL_VERSIONS.includes(revision) ? { message, era: "legacy", revision } : undefined;
  }
  const isWhole =
    revision === STATELESS_REVISION &&
    envelope[PROTOCOL_VERSION_META_KEY] === revision &&
    isRecord(envelope[CLIENT_CAPABILITIES_META_KEY]) &&
    headers["mcp-method"] === message.method &&
    headers["mcp-name"] === message.params?.name;
  return isWhole ? { message, era: "modern", revision } : undefined;
}
