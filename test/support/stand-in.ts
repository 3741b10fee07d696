import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export interface Received {
  readonly url: URL;
  readonly method: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: string;
}

export interface StandInReply {
  readonly status?: number;
  readonly headers?: Record<string, string>;
  /** Sent as it is if it is text or bytes, and otherwise as JSON. */
  readonly body?: unknown;
}

/** `hang` never answers, and `drop` closes the connection. */
export type Behaviour = StandInReply | "hang" | "drop";
export type Handler = (request: Received) => Behaviour | Promise<Behaviour>;

export interface StandIn {
  readonly origin: string;
  readonly requests: Received[];
  /** Tried before the service's own handler, which gets the request if this returns nothing. */
  fault?: (request: Received) => Behaviour | undefined;
  close(): Promise<void>;
}

/** An outside service, on a free port of the loopback address. */
export async function startStandIn(handle: Handler): Promise<StandIn> {
  const server = createServer(async (incoming, response) => {
    const { url = "", method = "", headers } = incoming;
    const request = { url: new URL(url, standIn.origin), method, headers, body: await text(incoming) };
    standIn.requests.push(request);
    act(standIn.fault?.(request) ?? (await handle(request)), response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const standIn: StandIn = {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [],
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
  return standIn;
}

function act(behaviour: Behaviour, response: ServerResponse): void {
  if (behaviour === "drop") response.destroy();
  if (typeof behaviour === "string") return;
  const { status = 200, headers, body = "" } = behaviour;
  response
    .writeHead(status, headers)
    .end(typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body));
}
