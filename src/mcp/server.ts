import {
  type CallToolResult,
  type ContentBlock,
  type Tool as McpTool,
  ProtocolError,
  ProtocolErrorCode,
  ResourceNotFoundError,
  Server,
} from "@modelcontextprotocol/server";
import manifest from "../../package.json" with { type: "json" };
import { failureText, toFailure } from "../runtime/result.ts";
import type { Outcome, Runtime, ToolDescription } from "../runtime/runtime.ts";
import type { Log } from "../tool/context.ts";
import { isRecord } from "../tool/json.ts";
import type { ReplyFile } from "../tool/reply.ts";
import type { Resources } from "../tool/toolset.ts";
import { pageOf } from "./paging.ts";

const INSTRUCTIONS =
  "Use these tools for any arithmetic, conversion or date sum, however small, and quote their digits as given: " +
  "every printed digit is correct, and ≈ marks a rounded value. Put a whole problem in one calculate call, " +
  "so that nothing is rounded on the way. Pass on any warning to the user. An error says what to change: " +
  "change that and call again, and do not fall back on working it out yourself.";
const CALL_FORM = 'The params of tools/call look like {"name":"add","arguments":{"a":1,"b":2}}.';

/** The runtime as an MCP server, for one caller on any transport. Without `revisions`, the SDK chooses them. */
export function createMcpServer(runtime: Runtime, log: Log, caller?: string, revisions?: string[]): Server {
  const server = new Server(
    { name: "sangi", title: "sangi", version: manifest.version },
    {
      capabilities: { tools: {}, ...(runtime.resources && { resources: {} }) },
      instructions: INSTRUCTIONS,
      supportedProtocolVersions: revisions,
    },
  );

  server.setRequestHandler("tools/list", async ({ params }) => {
    const { items, nextCursor } = pageOf(await runtime.list(), params?.cursor);
    return { tools: items.map(toMcpTool), nextCursor };
  });

  // The SDK validates a registered handler's call three times over. The runtime checks arguments and results anyway.
  server.fallbackRequestHandler = async ({ method, params }, { mcpReq }) => {
    if (method !== "tools/call") throw new ProtocolError(ProtocolErrorCode.MethodNotFound, "Method not found");
    const { name, arguments: input = {} } = params ?? {};
    if (typeof name !== "string" || !(isRecord(input) || input === null)) {
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, CALL_FORM);
    }
    return toMcpResult(await runtime.call(name, input, { signal: mcpReq.signal, caller }));
  };

  if (runtime.resources) serveResources(server, runtime.resources, log);
  return server;
}

function serveResources(server: Server, resources: Resources, log: Log): void {
  function refuse(error: unknown, uri?: string): never {
    const { code, message } = toFailure(error, "Reading resources", log);
    if (uri !== undefined && code !== "internal") throw new ResourceNotFoundError(uri, message);
    throw new ProtocolError(ProtocolErrorCode.InternalError, message);
  }

  server.setRequestHandler("resources/list", async ({ params }) => {
    const { items, nextCursor } = pageOf(await resources.list().catch(refuse), params?.cursor);
    return { resources: items, nextCursor };
  });
  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [] }));
  server.setRequestHandler("resources/read", async ({ params: { uri } }) => ({
    contents: [await resources.read(uri).catch((error) => refuse(error, uri))],
  }));
}

function toMcpTool({ name, title, description, inputSchema, outputSchema, annotations }: ToolDescription): McpTool {
  return { name, title, description, inputSchema, outputSchema, annotations } as unknown as McpTool;
}

function toMcpContent({ name, mimeType, base64 }: ReplyFile): ContentBlock {
  if (mimeType.startsWith("audio/")) return { type: "audio", mimeType, data: base64 };
  return { type: "resource", resource: { uri: `attachment:${encodeURIComponent(name)}`, mimeType, blob: base64 } };
}

function toMcpResult(outcome: Outcome): CallToolResult {
  if (outcome.ok) {
    const images = outcome.images.map(({ mimeType, base64 }) => ({ type: "image" as const, mimeType, data: base64 }));
    const files = outcome.files?.map(toMcpContent) ?? [];
    return { content: [{ type: "text", text: outcome.text }, ...images, ...files], structuredContent: outcome.data };
  }
  if (outcome.code === "unknown_tool") throw new ProtocolError(ProtocolErrorCode.InvalidParams, outcome.message);
  // No structuredContent: some clients check it against the output schema even when the call failed.
  return {
    isError: true,
    content: [{ type: "text", text: failureText(outcome) }],
    _meta: { "sangi/code": outcome.code },
  };
}
