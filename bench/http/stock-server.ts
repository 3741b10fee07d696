// The peer: `add`, served as the SDK's documentation shows. The sum is exact, by sangi's library, as sangi's own is.

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import { calculate } from "../support/library.ts";

// Built once, which spares the peer that work on each request.
const ADD = {
  description: "Adds two numbers.",
  inputSchema: z.object({ a: z.number(), b: z.number() }),
  outputSchema: z.object({ result: z.number(), exact: z.boolean() }),
};

function build(): McpServer {
  const server = new McpServer({ name: "stock", version: "1" });
  server.registerTool("add", ADD, ({ a, b }) => {
    const { text, result, exact } = calculate(`${a} + ${b}`);
    return { content: [{ type: "text", text }], structuredContent: { result, exact } };
  });
  return server;
}

// Idle connections stay open as long as sangi's do, so that neither pays for opening them again.
const listener = createServer({ keepAliveTimeout: 65_000 }, toNodeHandler(createMcpHandler(build)));
listener.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }, () =>
  console.log(`http://127.0.0.1:${(listener.address() as AddressInfo).port}`),
);
