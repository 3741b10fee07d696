import { setTimeout as sleep } from "node:timers/promises";
import { type Dispatcher, request } from "undici";
import * as z from "zod";
import { createDispatcher } from "../../runtime/fetch/exchange.ts";
import type { ProxySettings } from "../../runtime/fetch/fetch.ts";
import { readRetryAfter } from "../../runtime/fetch/send.ts";
import { ChatError } from "../chat-error.ts";
import { parseJson, readDeltas, readPayloads } from "./deltas.ts";
import { explainRefusal, isPassing, NOT_CONFIGURED, type Refusal } from "./faults.ts";
import type { CompletionRequest, Delta, LlmSettings, Model } from "./model.ts";

const RETRY_WAITS_MS = [500, 1500];
/** A longer Retry-After is passed on to the caller, who would otherwise think that we hang. */
const LONGEST_WAIT_MS = 10_000;
/** A model on a small computer can take minutes over a long prompt. */
const SILENCE_LIMIT_MS = 600_000;
const BODY_LIMIT = 64 << 20;
const DROPPED = new Set(["UND_ERR_SOCKET", "ECONNRESET", "EPIPE"]);
const LOOPBACK = /^(?:localhost|127\.[\d.]+|\[::1\])$/;

const modelList = z.object({ data: z.array(z.object({ id: z.string() })) });

/** An OpenAI-compatible server. Redirects are not followed, so the key goes to `baseUrl` and nowhere else. */
export class LlmClient implements Model {
  readonly #settings: LlmSettings;
  readonly #proxy: ProxySettings;
  #dispatcher: Dispatcher | undefined;

  constructor(settings: LlmSettings, proxy: ProxySettings = {}) {
    this.#settings = settings;
    this.#proxy = proxy;
  }

  async *complete(completion: CompletionRequest, signal: AbortSignal): AsyncGenerator<Delta> {
    const body = JSON.stringify({ ...completion, model: this.#settings.model ?? completion.model, stream: true });
    const reply = await this.#send("chat/completions", body, signal);
    yield* readDeltas(readPayloads(reply), (payload) => this.#explain({ status: 200, body: payload }));
  }

  async list(signal: AbortSignal): Promise<string[]> {
    if (this.#settings.model) return [this.#settings.model];
    const body = await readAll(await this.#send("models", undefined, signal));
    const { data: list } = modelList.safeParse(parseJson(body));
    if (!list) throw this.#explain({ status: 200, body });
    return list.data.map(({ id }) => id);
  }

  async #send(path: string, body: string | undefined, signal: AbortSignal): Promise<AsyncIterable<string>> {
    for (let attempt = 0; ; attempt++) {
      const { statusCode: status, headers, body: reply } = await this.#request(path, body, signal);
      if (status < 300) return readText(reply);
      const retryAfterMs = readRetryAfter(String(headers["retry-after"] ?? ""), Date.now());
      const refusal = { status, body: await readAll(readText(reply)), retryAfterMs };
      const waitMs = retryAfterMs ?? RETRY_WAITS_MS[attempt] ?? 0;
      const mayRetry = attempt < RETRY_WAITS_MS.length && isPassing(refusal) && waitMs <= LONGEST_WAIT_MS;
      if (!mayRetry) throw this.#explain(refusal);
      await sleep(waitMs, undefined, { signal });
    }
  }

  async #request(path: string, body: string | undefined, signal: AbortSignal): Promise<Dispatcher.ResponseData> {
    const { baseUrl, apiKey } = this.#settings;
    if (!baseUrl) throw new ChatError("not_configured", NOT_CONFIGURED);
    const url = new URL(baseUrl);
    url.pathname = url.pathname.replace(/(?:\/chat\/completions)?\/*$/, `/${path}`);
    try {
      // A proxy could not reach a model on this computer, and would see the key.
      this.#dispatcher ??= createDispatcher(LOOPBACK.test(url.hostname) ? {} : this.#proxy, null);
      const options = {
        method: body === undefined ? "GET" : "POST",
        headers: { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
        body,
        signal,
        dispatcher: this.#dispatcher,
        headersTimeout: SILENCE_LIMIT_MS,
        bodyTimeout: SILENCE_LIMIT_MS,
      } as const;
      // The server may close a kept connection just as it is used again.
      return await request(url, options).catch((error) =>
        DROPPED.has(error.code) ? request(url, options) : Promise.reject(error),
      );
    } catch (error) {
      const cause = (error as NodeJS.ErrnoException).code ?? "no answer";
      const advice = "Check LLM_BASE_URL, and that the server is running.";
      throw new ChatError(
        "llm_unreachable",
        `The model's server at ${url.host} could not be reached (${cause}). ${advice}`,
      );
    }
  }

  #explain(refusal: Refusal): ChatError {
    return explainRefusal(refusal, this.#settings.apiKey);
  }
}

/** A broken connection just ends the text: whoever reads it can tell whether it is whole. */
async function* readText(body: Dispatcher.ResponseData["body"]): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let size = 0;
  try {
    for await (const bytes of body as AsyncIterable<Buffer>) {
      size += bytes.length;
      if (size > BODY_LIMIT) return;
      yield decoder.decode(bytes, { stream: true });
    }
  } catch {
    return;
  }
}

async function readAll(texts: AsyncIterable<string>): Promise<string> {
  let all = "";
  for await (const text of texts) all += text;
  return all;
}
