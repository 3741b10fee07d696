import type { IncomingHttpHeaders } from "node:http";
import {
  classifyInboundRequest,
  isJsonContentType,
  type JSONRPCRequest,
  SUPPORTED_PROTOCOL_VERSIONS,
} from "@modelcontextprotocol/server";
import { isRecord } from "../../tool/json.ts";

/** These change nothing in a server, so one server can answer them for many clients. */
const ROUTINE_METHODS: ReadonlySet<unknown> = new Set(["tools/call", "tools/list"]);
const STATELESS_REVISION = "2026-07-28";

export interface RoutineRequest {
  readonly message: JSONRPCRequest;
  readonly era: "legacy" | "modern";
}

/** Recognises a flawless call or listing. Anything in doubt is left for the SDK's own handler to serve or refuse. */
export function asRoutineRequest(body: unknown, headers: IncomingHttpHeaders): RoutineRequest | undefined {
  if (!isRecord(body) || !ROUTINE_METHODS.has(body.method) || !isJsonContentType(headers["content-type"])) return;
  const revision = headers["mcp-protocol-version"] as string | undefined;
  const route = classifyInboundRequest({ httpMethod: "POST", protocolVersionHeader: revision, body });
  const message = body as JSONRPCRequest;

  if (route.kind === "legacy" && route.reason === "no-claim") {
    return revision === undefined || SUPPORTED_PROTOCOL_VERSIONS.includes(revision)
      ? { message, era: "legacy" }
      : undefined;
  }
  const headersAgree =
    revision === STATELESS_REVISION &&
    headers["mcp-method"] === message.method &&
    headers["mcp-name"] === message.params?.name;
  return route.kind === "modern" && route.messageKind === "request" && headersAgree
    ? { message, era: "modern" }
    : undefined;
}
