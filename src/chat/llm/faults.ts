import { abridge } from "../../tool/abridge.ts";
import { isRecord } from "../../tool/json.ts";
import { ChatError } from "../chat-error.ts";

const QUOTE_LIMIT = 400;
const OVERLONG = /context.(?:length|size|window)|prompt is too long|too many tokens/i;
const NO_NATIVE_TOOLS = /does not support tools|--enable-auto-tool-choice|--jinja/;
const NO_MODEL = /model.{0,20}required|provide a model/i;

export const NOT_CONFIGURED =
  "Chat needs a model. Set LLM_BASE_URL to an OpenAI-compatible server, such as http://localhost:11434/v1 for Ollama, " +
  "and LLM_MODEL and LLM_API_KEY if it needs them. They may go in a .env file: see .env.example.";

export interface Refusal {
  /** 200 for an error that came as a body or an event. */
  readonly status: number;
  readonly body: string;
  readonly retryAfterMs?: number;
}

/** Words the server's refusal for the user. Servers quote the key that they reject, so it is struck out. */
export function explainRefusal({ status, body, retryAfterMs }: Refusal, apiKey: string | undefined): ChatError {
  const message = messageIn(body);
  const said = message && ` It said: ${abridge(apiKey ? message.replaceAll(apiKey, "[key]") : message, QUOTE_LIMIT)}`;
  if (status === 401 || status === 403) {
    const advice = apiKey ? "refused the key in LLM_API_KEY" : "needs a key: set LLM_API_KEY";
    return new ChatError("llm_unauthorized", `The model's server ${advice} (HTTP ${status}).`);
  }
  if (body.includes("insufficient_quota")) {
    return new ChatError("llm_quota", `The account of LLM_API_KEY has used up its quota.${said}`);
  }
  if (status === 429) {
    const wait = retryAfterMs ? `in ${Math.ceil(retryAfterMs / 1000)} s` : "shortly";
    const text = `The model's server has had too many requests (HTTP 429). Try again ${wait}.${said}`;
    return new ChatError("rate_limited", text, retryAfterMs);
  }
  if (OVERLONG.test(body)) {
    const advice = "Start a new one, offer fewer tools with --toolsets, or give the model a larger context.";
    return new ChatError("context_length_exceeded", `The conversation is too long for the model. ${advice}${said}`);
  }
  return new ChatError("llm_error", `${describe(status, body)}${said}`);
}

/** Whether the same request may well succeed in a moment. */
export function isPassing({ status, body }: Refusal): boolean {
  const isLasting = body.includes("insufficient_quota") || NO_NATIVE_TOOLS.test(body) || OVERLONG.test(body);
  return (status === 408 || status === 429 || status >= 500) && !isLasting;
}

function describe(status: number, body: string): string {
  if (NO_NATIVE_TOOLS.test(body)) return "This model has no native tool calling. Unset LLM_TOOL_MODE.";
  if (status < 300) return "The model's server sent an error in place of a reply.";
  const answered = `The model's server answered HTTP ${status}.`;
  if (status < 400) return `${answered} Redirects are not followed: set LLM_BASE_URL to the final address.`;
  if (NO_MODEL.test(body)) return `${answered} Set LLM_MODEL.`;
  return status === 404 ? `${answered} Check LLM_MODEL, and LLM_BASE_URL, which usually ends in /v1.` : answered;
}

function messageIn(body: string): string {
  try {
    const [reply] = [JSON.parse(body)].flat();
    const error: unknown = reply.error ?? reply.detail ?? reply;
    const message = isRecord(error) ? (error.message ?? error) : error;
    return typeof message === "string" ? message : JSON.stringify(message);
  } catch {
    return /^\s*</.test(body) ? "(a web page)" : body.trim();
  }
}
