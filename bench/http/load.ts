import { spawn } from "node:child_process";
import { once } from "node:events";
import { Pool } from "undici";
import { bearer, mcpCall } from "../../test/support/http.ts";
import { cpuMs, inParallel } from "../support/measure.ts";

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
  readonly calls: number;
  /** Taken in turn. */
  readonly notebooks?: readonly string[];
}

export interface Measured {
  readonly callsPerCpuSecond: number;
  readonly latenciesMs: number[];
}

/** Adds other numbers in each call, and checks each sum. Opening the connections is not measured. */
export async function applyLoad(server: Server, { protocol, connections, calls, notebooks }: Load): Promise<Measured> {
  const pool = new Pool(server.url, { connections });

  async function add(index: number): Promise<number> {
    const input = { a: index, b: 0.25, notebook: notebooks?.[index % notebooks.length] };
    const { headers, body } = mcpCall(protocol, "add", input, index);
    const request =
      protocol === "REST"
        ? { path: "/tools/add", headers: bearer(TOKEN), body: JSON.stringify(input) }
        : { path: "/mcp", headers: { ...headers, ...bearer(TOKEN) }, body: JSON.stringify(body) };
    const began = performance.now();
    const reply = await (await pool.request({ method: "POST", ...request })).body.text();
    if (!reply.includes(`"result":${index}.25`)) throw new Error(`${index} + 0.25 was answered with ${reply}`);
    return performance.now() - began;
  }

  await inParallel(connections, connections, add);
  const latenciesMs: number[] = [];
  const before = cpuMs(server.pid);
  await inParallel(calls, connections, async (index) => latenciesMs.push(await add(index)));
  const callsPerCpuSecond = (calls / (cpuMs(server.pid) - before)) * 1000;
  await pool.close();
  return { callsPerCpuSecond, latenciesMs };
}
