import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

// biome-ignore lint/suspicious/noExplicitAny: a message is whatever JSON the server sent, for the caller to assert on.
export type Message = any;

const HELLO = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "lines", version: "1" } };

/** A Node script spoken to in bare JSON-RPC lines: for what a real client would never send, and for timing. */
export function startLineClient(args: readonly string[], env: Record<string, string> = {}) {
  const child = spawn(process.execPath, args, { env: { PATH: process.env.PATH, ...env } });
  const waiting = new Map<unknown, (message: Message) => void>();
  let lastId = 0;
  child.stderr.resume();
  child.stdin.on("error", () => {});
  createInterface({ input: child.stdout }).on("line", (line) => {
    const message = JSON.parse(line);
    waiting.get(message.id)?.(message);
    waiting.delete(message.id);
  });

  const replyTo = (id: unknown) => new Promise<Message>((resolve) => waiting.set(id, resolve));
  const send = (message: object) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const request = (method: string, params?: object) => {
    send({ id: ++lastId, method, params });
    return replyTo(lastId);
  };
  return {
    child,
    pid: child.pid as number,
    send,
    replyTo,
    request,
    async initialize(protocolVersion = HELLO.protocolVersion): Promise<Message> {
      const { result } = await request("initialize", { ...HELLO, protocolVersion });
      send({ method: "notifications/initialized" });
      return result;
    },
    call: async (name: string, input: object): Promise<Message> =>
      (await request("tools/call", { name, arguments: input })).result,
    async stop(): Promise<void> {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
  };
}

export type LineClient = ReturnType<typeof startLineClient>;
