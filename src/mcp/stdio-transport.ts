import type { Readable, Writable } from "node:stream";
import {
  isJSONRPCNotification,
  isJSONRPCRequest,
  type JSONRPCMessage,
  ProtocolErrorCode,
  type RequestId,
  type Transport,
} from "@modelcontextprotocol/server";
import { parseExactJson } from "../runtime/exact-json.ts";
import { isRecord } from "../tool/json.ts";
import { LineSplitter } from "./line-splitter.ts";

const LINE_LIMIT_MB = 16;
/** Reading pauses past this many unanswered requests, so that a flood waits in the pipe and not in our memory. */
const IN_FLIGHT_LIMIT = 1024;
const REQUEST_FORM = 'A request looks like {"jsonrpc":"2.0","id":1,"method":"tools/list"}.';

/** Takes a request's reply, or nothing if it will get none. */
type Answer = (reply?: object) => void;

/**
 * JSON-RPC lines on a pair of streams. Unlike the SDK's own transport it answers lines that are malformed or too long,
 * finishes the calls in flight when the input ends, and writes the replies that are ready together in one system call.
 */
export class StdioTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;
  /** Resolves when the input has ended and every reply is written, or when the output is lost. */
  readonly finished: Promise<void>;

  readonly #input: Readable;
  readonly #output: Writable;
  readonly #lines = new LineSplitter(LINE_LIMIT_MB * 2 ** 20);
  readonly #unanswered = new Map<RequestId, Answer>();
  readonly #writeReply: Answer = (reply) => this.#write(reply);
  #unwritten: string | undefined;
  #inputEnded = false;
  #finish!: () => void;

  constructor(input: Readable, output: Writable) {
    this.#input = input;
    this.#output = output;
    this.finished = new Promise((resolve) => {
      this.#finish = resolve;
    });
  }

  async start(): Promise<void> {
    const endInput = (): void => {
      this.#read(Buffer.from("\n"));
      this.#inputEnded = true;
      this.#write();
    };
    this.#input
      .on("data", (chunk: Buffer) => this.#read(chunk))
      .on("end", endInput)
      .on("error", endInput);
    this.#output.on("drain", () => this.#regulate()).on("error", this.#finish);
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if ("method" in message || !this.#settle(message.id, message)) this.#write(message);
  }

  async close(): Promise<void> {
    this.#input.pause();
    this.onclose?.();
  }

  #read(chunk: Buffer): void {
    for (const line of this.#lines.push(chunk)) {
      if (line === undefined) this.#write(refusal(null, `A message may be at most ${LINE_LIMIT_MB} MB.`));
      else this.#readLine(line.trim());
    }
    this.#regulate();
  }

  #readLine(line: string): void {
    if (line === "") return;
    let message: unknown;
    try {
      message = parseExactJson(line);
    } catch {
      this.#write(refusal(null, `That line is not JSON. ${REQUEST_FORM}`, ProtocolErrorCode.ParseError));
      return;
    }
    if (Array.isArray(message) && message.length > 0) this.#receiveBatch(message);
    else this.#receive(message, this.#writeReply);
  }

  /** Revision 2025-03-26 lets a client send several messages as an array, and expects an array back. */
  #receiveBatch(messages: readonly unknown[]): void {
    if (messages.length > IN_FLIGHT_LIMIT) {
      this.#write(refusal(null, `A batch may hold at most ${IN_FLIGHT_LIMIT} messages.`));
      return;
    }
    const replies: object[] = [];
    let remaining = messages.length;
    const collect: Answer = (reply) => {
      if (reply) replies.push(reply);
      if (--remaining === 0) this.#write(replies.length > 0 ? replies : undefined);
    };
    for (const message of messages) this.#receive(message, collect);
  }

  #receive(message: unknown, answer: Answer): void {
    const { id, method, result, error } = isRecord(message) ? message : ({} as Record<string, unknown>);
    if (method !== undefined && this.#unanswered.has(id as RequestId)) {
      answer(refusal(null, "That id is in use by an unanswered request."));
    } else if (id !== undefined && isJSONRPCRequest(message)) {
      // A subscription is answered only when the connection ends, so the end must not wait for it.
      if (method === "subscriptions/listen") answer();
      else this.#unanswered.set(message.id, answer);
      this.onmessage?.(message);
    } else if (isJSONRPCNotification(message)) {
      if (method === "notifications/cancelled") this.#settle(message.params?.requestId as RequestId);
      answer();
      this.onmessage?.(message);
    } else if (method === undefined && (result !== undefined || error !== undefined)) {
      // We send no requests, so a response is for nobody.
      answer();
    } else {
      const knownId = typeof id === "string" || Number.isSafeInteger(id) ? id : null;
      answer(refusal(knownId, `That is not a JSON-RPC 2.0 message. ${REQUEST_FORM}`));
    }
  }

  #settle(id: RequestId | undefined, reply?: object): boolean {
    const answer = id === undefined ? undefined : this.#unanswered.get(id);
    if (!answer) return false;
    this.#unanswered.delete(id as RequestId);
    answer(reply);
    return true;
  }

  #write(message?: object): void {
    const line = message ? `${JSON.stringify(message)}\n` : "";
    // Replies are sent from promise callbacks, and a tick queued there runs after all the others that are ready.
    if (this.#unwritten === undefined) process.nextTick(() => this.#flush());
    this.#unwritten = (this.#unwritten ?? "") + line;
  }

  #flush(): void {
    const text = this.#unwritten ?? "";
    this.#unwritten = undefined;
    const isLast = this.#inputEnded && this.#unanswered.size === 0;
    if (isLast) this.#output.write(text, () => this.#finish());
    else if (text !== "") this.#output.write(text);
    this.#regulate();
  }

  #regulate(): void {
    const isFull = this.#output.writableNeedDrain || this.#unanswered.size > IN_FLIGHT_LIMIT;
    if (isFull) this.#input.pause();
    else if (this.#input.isPaused()) this.#input.resume();
  }
}

function refusal(id: unknown, message: string, code = ProtocolErrorCode.InvalidRequest): object {
  return { jsonrpc: "2.0", id, error: { code, message } };
}
