import { request } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { type Environment, readConfig } from "../../src/config.ts";
import { readHttpConfig } from "../../src/http-config.ts";
import { startHttpServer } from "../../src/http-server.ts";
import { describeTool } from "../../src/runtime/describe.ts";
import type { Toolset } from "../../src/tool/toolset.ts";

/** The HTTP server from source, with the calculator and a toolset of the test's own, until the test ends. */
export async function serveInProcess(toolset: Toolset = { tools: [] }, environment: Environment = {}) {
  const lines: Record<string, unknown>[] = [];
  const listed = { tools: toolset.tools.map(describeTool), opens: "open" in toolset, load: async () => toolset };
  const server = await startHttpServer(
    readConfig({ toolsets: "calculator" }, environment),
    readHttpConfig({ port: "0" }, environment),
    { extraToolsets: [listed], log: (level, event, fields) => lines.push({ level, event, ...fields }) },
  );
  // Not awaited, because a stop gives idle connections a moment.
  onTestFinished(() => void server.stop());
  return { ...server, lines };
}

/** A GET that may set Host, which `fetch` does not allow. */
export function getWithHeaders(url: string, headers: Record<string, string>) {
  return new Promise<{ status?: number; body: string }>((resolve, reject) => {
    request(url, { headers, agent: false }, async (reply) =>
      resolve({ status: reply.statusCode, body: await text(reply) }),
    )
      .on("error", reject)
      .end();
  });
}
