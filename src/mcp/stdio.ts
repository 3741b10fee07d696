import type { Readable, Writable } from "node:stream";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { Runtime } from "../runtime/runtime.ts";
import type { Log } from "../tool/context.ts";
import { createMcpServer } from "./server.ts";
import { StdioTransport } from "./stdio-transport.ts";

/** Serves one client until its input ends and every call in flight is answered. */
export async function serveOnStreams(runtime: Runtime, log: Log, input: Readable, output: Writable): Promise<void> {
  const transport = new StdioTransport(input, output);
  const connection = serveStdio(() => createMcpServer(runtime, log), {
    transport,
    onerror: (error) => log("error", "protocol", { error: error.message }),
  });
  await transport.finished;
  await connection.close();
}
