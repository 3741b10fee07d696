import type { ServerResponse } from "node:http";
import { type JSONRPCMessage, type JSONRPCRequest, PerRequestHTTPServerTransport } from "@modelcontextprotocol/server";

type Answer = (reply: JSONRPCMessage | undefined) => void;

/**
 * Carries many HTTP requests to one long-lived server, because making a server costs several times what a call does.
 * Clients choose their ids independently, so each request travels under an id of ours.
 *
 * All that it takes from its base class is that a server which connects to one speaks the revision given to it.
 */
export class SharedConnection extends PerRequestHTTPServerTransport {
  readonly #unanswered = new Map<unknown, Answer>();
  #lastId = 0;

  /** The reply, under the client's own id. If the client leaves first, the request is cancelled and gets none. */
  ask(request: JSONRPCRequest, client: ServerResponse): Promise<JSONRPCMessage | undefined> {
    const id = ++this.#lastId;
    return new Promise((resolve) => {
      this.#unanswered.set(id, (reply) => resolve(reply && { ...reply, id: request.id }));
      client.on("close", () => this.#cancel(id));
      this.onmessage?.({ ...request, id });
    });
  }

  override async send(message: JSONRPCMessage): Promise<void> {
    // sangi sends no requests or notifications of its own.
    if (!("method" in message)) this.#settle(message.id, message);
  }

  #cancel(requestId: number): void {
    if (!this.#settle(requestId, undefined)) return;
    this.onmessage?.({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId } });
  }

  #settle(id: unknown, reply: JSONRPCMessage | undefined): boolean {
    this.#unanswered.get(id)?.(reply);
    return this.#unanswered.delete(id);
  }
}
