export * as z from "zod";
export type { ToolCall, ToolSignature } from "./chat/parser/call.ts";
export { parseToolCalls } from "./chat/parser/parse.ts";
export type { Context } from "./tool/context.ts";
export { type Fetch, type FetchOptions, ServiceError } from "./tool/fetch.ts";
export { numeral } from "./tool/numeral.ts";
export { type Image, type Reply, reply } from "./tool/reply.ts";
export { type Annotations, defineTool, READS_LOCALLY, READS_ONLINE, type Tool } from "./tool/tool.ts";
export { ToolError } from "./tool/tool-error.ts";
