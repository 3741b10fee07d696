import { createClient, ErrorReply, type RedisClientType } from "@redis/client";
import type { Log } from "../../tool/context.ts";

const REPLY_LIMIT_MS = 2000;
const RECONNECT_MS = 500;

type Client = RedisClientType<Record<never, never>, Record<never, never>, Record<never, never>, 2>;

/**
 * A connection that fails at once while Redis is down, and mends itself. It replaces the client rather than let it
 * reconnect, because the client would wait for ever on a server that has gone silent without closing.
 */
export class RedisConnection {
  readonly #url: string;
  readonly #log: Log;
  #ready: Client | undefined;
  #lastFault: string | undefined;
  #isClosed = false;

  constructor(url: string, log: Log) {
    this.#url = url;
    this.#log = log;
  }

  get isUp(): boolean {
    return this.#ready !== undefined;
  }

  /** Resolves after one attempt. If that failed, more follow in the background. */
  async connect(): Promise<void> {
    if (this.#isClosed) return;
    const client: Client = createClient({ url: this.#url, RESP: 2, socket: { reconnectStrategy: false } });
    client.on("error", (error) => client === this.#ready && this.#replace(client, error));
    try {
      // Redis accepts a connection while it is still loading its data, or wants a password that we do not have.
      await inTime(client.connect().then(() => client.ping()));
      this.#ready = client;
      this.#lastFault = undefined;
      this.#log("info", "redis", { state: "up" });
      if (this.#isClosed) this.close();
    } catch (error) {
      this.#replace(client, error);
    }
  }

  async send<Reply>(command: string[]): Promise<Reply> {
    const client = this.#ready;
    if (!client) throw new Error("Redis is down.");
    try {
      return await inTime(client.sendCommand<Reply>(command));
    } catch (error) {
      // After a failover we are left talking to a replica, and only a new connection finds the primary.
      if (error instanceof ErrorReply && !error.message.includes("READONLY")) this.#report(error);
      else if (client === this.#ready) this.#replace(client, error);
      throw error;
    }
  }

  /** Runs a Lua script, which Redis does atomically. */
  evaluate<Reply>(script: string, keys: string[], values: (string | number)[]): Promise<Reply> {
    return this.send(["EVAL", script, String(keys.length), ...keys, ...values.map(String)]);
  }

  close(): void {
    this.#isClosed = true;
    this.#ready?.destroy();
    this.#ready = undefined;
  }

  #replace(client: Client, cause: unknown): void {
    this.#ready = undefined;
    if (client.isOpen) client.destroy();
    this.#report(cause);
    setTimeout(() => this.connect(), RECONNECT_MS).unref();
  }

  #report(cause: unknown): void {
    const fault = String(cause);
    if (fault !== this.#lastFault) this.#log("error", "redis", { state: this.isUp ? "up" : "down", error: fault });
    this.#lastFault = fault;
  }
}

function inTime<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    // Timers run before sockets are read, so after a stall of our own the reply gets one more turn to show.
    const giveUp = (): unknown => setImmediate(reject, new Error(`No reply within ${REPLY_LIMIT_MS} ms.`));
    const timer = setTimeout(giveUp, REPLY_LIMIT_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
