import { execFile } from "node:child_process";
import { Client, type ClientOptions } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { builtPath } from "../../src/tool/assets.ts";

export const SANGI = builtPath("sangi.cjs");

interface RunOptions {
  readonly input?: string;
  readonly env?: Record<string, string>;
  readonly cwd?: string;
}

/** Runs the built command to its end. */
export function runSangi(args: string[], { input = "", env, cwd }: RunOptions = {}) {
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    const options = { cwd, env: { PATH: process.env.PATH, ...env }, maxBuffer: 2 ** 28 };
    const child = execFile(process.execPath, [SANGI, ...args], options, (_error, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin?.on("error", () => {}).end(input);
  });
}

/** The official client, connected to the built server over stdio. */
export async function connectToSangi(flags: string[] = [], env: Record<string, string> = {}, options?: ClientOptions) {
  const client = new Client({ name: "test", version: "1" }, options);
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [SANGI, "serve", ...flags], env, stderr: "ignore" }),
  );
  return client;
}
