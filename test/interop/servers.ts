// Real Redis and nginx, each on a free loopback port.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { scratchFolder } from "../support/scratch.ts";

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Resolves when the program listens. It is ended with the test. */
async function start(program: string, args: string[], port: number, endWith: NodeJS.Signals): Promise<ChildProcess> {
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn(program, args, { env, stdio: ["ignore", "ignore", "inherit"] });
  await once(child, "spawn");
  const closed = once(child, "close");
  onTestFinished(async () => {
    child.kill(endWith);
    await closed;
  });
  await vi.waitFor(() => once(connect(port, "127.0.0.1").end(), "connect"), { timeout: 20_000, interval: 20 });
  return child;
}

export async function startRedis({ port = 0, folder = scratchFolder(), flags = [] as string[] } = {}) {
  port ||= await freePort();
  const args = ["--bind", "127.0.0.1", "--port", `${port}`, "--dir", folder, "--save", "", ...flags];
  return { url: `redis://127.0.0.1:${port}`, port, process: await start("redis-server", args, port, "SIGKILL") };
}

/** Runs deploy/nginx.conf with only its addresses changed, and gives its URL. */
export async function startNginx(replicaUrls: readonly string[]): Promise<string> {
  const port = await freePort();
  const site = readFileSync(new URL("../../deploy/nginx.conf", import.meta.url), "utf8")
    .replace(/sangi-(\d):5000/g, (_name, number) => new URL(replicaUrls[number - 1] as string).host)
    .replace("listen 8080", `listen 127.0.0.1:${port}`);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const main = `daemon off; master_process off; pid pid; error_log stderr emerg; events {}
    http { access_log off; ${temporary.join(" ")} include site.conf; }`;
  const folder = scratchFolder({ "site.conf": site, "main.conf": main });
  await start("nginx", ["-p", folder, "-c", join(folder, "main.conf"), "-e", "stderr"], port, "SIGTERM");
  return `http://127.0.0.1:${port}`;
}
