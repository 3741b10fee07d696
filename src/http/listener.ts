import { once } from "node:events";
import { createServer, type ServerOptions, type ServerResponse } from "node:http";
import { type AddressInfo, Server as NetServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";

const TIMEOUTS: ServerOptions = {
  headersTimeout: 10_000,
  requestTimeout: 30_000,
  connectionsCheckingInterval: 1000,
  // Longer than the usual proxy's 60 s, so that it never sends a request down a connection that we are closing.
  keepAliveTimeout: 65_000,
};
/** For a client that stops reading. It is long because a model may be silent for minutes. */
const SILENCE_LIMIT_MS = 15 * 60_000;
const CONNECTION_LIMIT = 16_384;
const BACKLOG = 4096;
/** Within the 30 s that Kubernetes allows. */
const STOP_LIMIT_MS = 25_000;
/** Also the time that a request already on its way down an idle connection has to arrive. */
const STOP_POLL_MS = 200;

export interface Listener {
  readonly url: string;
  /** Takes no new connections, and resolves when the requests in flight are answered. */
  stop(): Promise<void>;
}

export async function listen(
  fetch: Parameters<typeof getRequestListener>[0],
  { host, port }: { readonly host: string; readonly port: number },
  timeouts: ServerOptions = TIMEOUTS,
): Promise<Listener> {
  const respond = getRequestListener(fetch);
  // By socket, because a pipelined response gets no event if its connection is lost.
  const unsent = new Map<Socket, ServerResponse>();
  let isStopping = false;

  const server = createServer(timeouts, (request, response) => {
    const { socket } = request;
    unsent.set(socket, response);
    response.on("close", () => unsent.get(socket) === response && unsent.delete(socket));
    if (isStopping) response.shouldKeepAlive = false;
    void respond(request, response);
  });
  server.on("connection", (socket) => socket.once("close", () => unsent.delete(socket)));
  server.setTimeout(SILENCE_LIMIT_MS).maxConnections = CONNECTION_LIMIT;
  await once(server.listen({ host, port, backlog: BACKLOG }), "listening");

  async function stop(): Promise<void> {
    isStopping = true;
    // The HTTP server's own `close` would also cut the idle connections, under a proxy that is about to use them.
    NetServer.prototype.close.call(server);
    for (const response of unsent.values()) response.shouldKeepAlive = false;
    const endsAt = performance.now() + STOP_LIMIT_MS;
    do await sleep(STOP_POLL_MS);
    while (unsent.size > 0 && performance.now() < endsAt);
    server.closeAllConnections();
    server.close();
  }

  const name = host.includes(":") ? `[${host}]` : host;
  return { url: `http://${name}:${(server.address() as AddressInfo).port}`, stop };
}
