import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { SANGI } from "./built.ts";

export interface Served {
  readonly url: string;
  readonly process: ChildProcess;
  /** All that it has written to stderr so far. */
  log(): string;
  /** Signals it, and gives its exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** The built server on a free loopback port, away from any `.env` of the project's. */
export async function serveSangi(flags: string[] = [], env: Record<string, string> = {}, cwd = tmpdir()) {
  const child = spawn(process.execPath, [SANGI, "serve", "--http", "--port", "0", ...flags], { env, cwd });
  const closed = once(child, "close");
  let log = "";
  child.stderr.on("data", (chunk) => (log += chunk));
  const [line] = await Promise.race([once(child.stdout, "data"), closed]);
  const url = /http:\S+/.exec(String(line))?.[0];
  if (!url) throw new Error(`sangi did not start: ${log}`);
  const served: Served = {
    url,
    process: child,
    log: () => log,
    stop: async (signal) => {
      child.kill(signal);
      return (await closed)[0];
    },
  };
  return served;
}

/** Posts JSON, and reads JSON back. */
export async function postJson(url: string, body: unknown, headers: Record<string, string> = {}) {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  const text = await response.text();
  const isJson = response.headers.get("content-type")?.includes("json");
  return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
}

export function bearer(token: string): Record<string, string> {
  return { authorization: `Bearer ${token}` };
}

export const MCP_REVISIONS = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25", "2026-07-28"];

/** A tool call as a client of that revision posts it. */
export function mcpCall(revision: string, name: string, input: object, id: number | string = 1) {
  const isStateless = revision >= "2026";
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": revision,
    "io.modelcontextprotocol/clientInfo": { name: "test", version: "1" },
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  const headers: Record<string, string> = {
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
    ...(revision >= "2025-06-18" && { "mcp-protocol-version": revision }),
    ...(isStateless && { "mcp-method": "tools/call", "mcp-name": name }),
  };
  const params = { name, arguments: input, ...(isStateless && { _meta }) };
  return { headers, body: { jsonrpc: "2.0", id, method: "tools/call", params } };
}
