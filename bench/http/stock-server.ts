// The peer: `add`, served as the SDK's documentation shows. Its sum is a plain float, which is less work than sangi's.

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";

// Built once, which spares the peer that work on each request.
const ADD = {
  description: "Adds two numbers.",
  inputSchema: z.object({ a: z.number(), b: z.number() }),
  outputSchema: z.object({ result: z.number() }),
};

function build(): McpServer {
  const server = new McpServer({ name: "stock", version: "1" });
  server.registerTool("add", ADD, ({ a, b }) => ({
    content: [{ type: "text", text: `${a} + ${b} = ${a + b}` }],
    structuredContent: { result: a + b },
  }));
  return server;
}

// Idle connections stay open as long as sangi's do, so that neither pays for opening them again.
const listener = createServer({ keepAliveTimeout: 65_000 }, toNodeHandler(createMcpHandler(build)));
listener.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }, () =>
  console.log(`http://127.0.0.1:${(listener.address() as AddressInfo).port}`),
);
