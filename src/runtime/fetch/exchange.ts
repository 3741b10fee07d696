import { type Dispatcher, EnvHttpProxyAgent, fetch, type Headers, type Response } from "undici";
import manifest from "../../../package.json" with { type: "json" };
import { ServiceError } from "../../tool/fetch.ts";
import { ToolError } from "../../tool/tool-error.ts";
import type { ProxySettings } from "./fetch.ts";
import { timedOut, timeLeft, type WireRequest } from "./request.ts";

// Open-Meteo refuses a sixth request in flight. Further requests wait for a connection.
const CONNECTIONS_PER_ORIGIN = 4;

export interface Answer {
  readonly status: number;
  readonly headers: Headers;
  readonly body: string;
}

/** `connections` is the most for each origin, or null for no limit. */
export function createDispatcher(
  { httpProxy, httpsProxy, noProxy = "" }: ProxySettings,
  connections: number | null = CONNECTIONS_PER_ORIGIN,
): Dispatcher {
  return new EnvHttpProxyAgent({
    httpProxy: proxyUrl("HTTP_PROXY", httpProxy),
    httpsProxy: proxyUrl("HTTPS_PROXY", httpsProxy),
    noProxy,
    // Many proxies open tunnels to port 443 only.
    proxyTunnel: false,
    connections,
  });
}

/** Empty for no proxy: given undefined, undici would read the environment itself. */
function proxyUrl(variable: string, value: string | undefined): string {
  if (!value) return "";
  const url = value.includes("://") ? value : `http://${value}`;
  if (URL.canParse(url)) return url;
  throw new ToolError("bad_proxy", `${variable} is not a URL. Write it as http://proxy.example:8080.`);
}

/** One request and its answer, whatever the status. */
export async function exchange(request: WireRequest, dispatcher: Dispatcher): Promise<Answer> {
  const { url, method, body, service, signal } = request;
  const timeout = AbortSignal.timeout(timeLeft(request));
  try {
    const response = await fetch(url, {
      method,
      body,
      headers: { "user-agent": `sangi/${manifest.version}`, ...request.headers },
      // A redirected POST would be sent again as a GET, and seem to succeed.
      redirect: method === "GET" ? "follow" : "manual",
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
      dispatcher,
    });
    return { status: response.status, headers: response.headers, body: await readCapped(response, request) };
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof ServiceError) throw error;
    if (timeout.aborted) throw timedOut(request);
    throw new ServiceError("service_unavailable", `${service} could not be reached (${causeOf(error)}).`);
  }
}

async function readCapped({ body }: Response, { service, maxBytes }: WireRequest): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > maxBytes) {
      throw new ServiceError("service_bad_reply", `${service} sent more than the limit of ${maxBytes} bytes.`);
    }
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** undici's own messages may quote the URL or a header, so only what is known to be harmless is passed on. */
function causeOf(error: unknown): string {
  const { cause, code, message } = error as NodeJS.ErrnoException;
  if (cause instanceof Error) return causeOf(cause);
  const proxyStatus = /^Proxy (?:response|Authentication Required) \((\d+)\)/.exec(message)?.[1];
  if (proxyStatus) return `the proxy answered HTTP ${proxyStatus}`;
  if (message === "redirect count exceeded") return "too many redirects";
  if (code === "UND_ERR_SOCKET") return "the connection broke";
  return typeof code === "string" ? code : "the request could not be sent";
}
