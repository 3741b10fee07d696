import { spawn } from "node:child_process";
import { once } from "node:events";
import { Pool } from "undici";
import { bearer, mcpCall } from "../../test/support/http.ts";
import { cpuMs, inParallel, median, quantile } from "../support/measure.ts";

export const TOKEN = "benchmark";

export interface Server {
  readonly url: string;
  readonly pid: number;
  stop(): Promise<unknown>;
}

/** Starts a server that prints its URL. It writes its log, and nobody reads it. */
export async function startServer(args: readonly string[], env: Record<string, string> = {}): Promise<Server> {
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "ignore"] });
  process.once("exit", () => child.kill());
  const [line] = await once(child.stdout, "data");
  const url = /http:\S+/.exec(String(line))?.[0] as string;
  return { url, pid: child.pid as number, stop: () => Promise.all([once(child, "close"), child.kill()]) };
}

export interface Load {
  /** An MCP revision, or `REST`. */
  readonly protocol: string;
  readonly connections: number;
  /** Taken in turn. */
  readonly notebooks?: readonly string[];
}

export interface Figures {
  readonly callsPerCpuSecond: number;
  readonly p50Ms: number;
  readonly p99Ms: number;
}

export interface LoadClient {
  /** Each connection sends its next call when it has its last answer. */
  send(calls: number): Promise<void>;
  /** Closes the connections, and sums up all that was sent. */
  finish(): Promise<Figures>;
}

/** Adds other numbers in each call, and checks each sum. Opening the connections is not measured. */
export async function connect(server: Server, { protocol, connections, notebooks }: Load): Promise<LoadClient> {
  const pool = new Pool(server.url, { connections });
  const latenciesMs: number[] = [];
  let spentMs = 0;
  let lastId = 0;

  async function add(): Promise<number> {
    const id = ++lastId;
    const input = { a: id, b: 0.25, notebook: notebooks?.[id % notebooks.length] };
    const { headers, body } = mcpCall(protocol, "add", input, id);
    const request =
      protocol === "REST"
        ? { path: "/tools/add", headers: bearer(TOKEN), body: JSON.stringify(input) }
        : { path: "/mcp", headers: { ...headers, ...bearer(TOKEN) }, body: JSON.stringify(body) };
    const began = performance.now();
    const reply = await (await pool.request({ method: "POST", ...request })).body.text();
    if (!reply.includes(`"result":${id}.25`)) throw new Error(`${id} + 0.25 was answered with ${reply}`);
    return performance.now() - began;
  }

  await inParallel(connections, connections, add);
  return {
    send: async (calls) => {
      const before = cpuMs(server.pid);
      await inParallel(calls, connections, async () => latenciesMs.push(await add()));
      spentMs += cpuMs(server.pid) - before;
    },
    finish: async () => {
      await pool.close();
      const callsPerCpuSecond = (latenciesMs.length / spentMs) * 1000;
      return { callsPerCpuSecond, p50Ms: median(latenciesMs), p99Ms: quantile(latenciesMs, 0.99) };
    },
  };
}
