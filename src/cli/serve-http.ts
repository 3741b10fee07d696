import { loadDotEnv, readConfig, type ToolFlags, UsageError } from "../config.ts";
import { type HttpConfig, type HttpFlags, readHttpConfig } from "../http-config.ts";
import { startHttpServer } from "../http-server.ts";
import { EXIT, type ExitCode, print } from "./command.ts";

const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;

export async function serveHttp(flags: ToolFlags & HttpFlags): Promise<ExitCode> {
  loadDotEnv();
  const http = readHttpConfig(flags);
  const server = await startHttpServer(readConfig(flags), http).catch((error) => explain(error, http));
  const stopped = stopSignal();
  print(`sangi is listening on ${server.url} (MCP at /mcp).`);
  await stopped;
  await server.stop();
  return EXIT.ok;
}

/** Resolves at the first signal. A second one ends the process at once, as it would have without us. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      for (const signal of STOP_SIGNALS) process.off(signal, stop);
      resolve();
    };
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
  });
}

function explain(error: NodeJS.ErrnoException, { host, port }: HttpConfig): never {
  if (error.code === "EADDRINUSE") throw new UsageError(`Port ${port} is in use. Choose another with --port.`);
  if (error.code === "EADDRNOTAVAIL" || error.syscall === "getaddrinfo") {
    throw new UsageError(`--host needs an address of this computer, and ${host} is not one.`);
  }
  throw error;
}
