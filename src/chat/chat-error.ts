/** Each way a turn can fail, with its HTTP status. The model server's 401 is our 502: the caller's token was fine. */
const STATUSES = {
  invalid_request: 400,
  context_length_exceeded: 400,
  rate_limited: 429,
  cancelled: 499,
  internal: 500,
  llm_unreachable: 502,
  llm_unauthorized: 502,
  llm_quota: 502,
  llm_error: 502,
  llm_cut_short: 502,
  empty_reply: 502,
  model_loops: 502,
  not_configured: 503,
} as const;

export type ChatErrorCode = keyof typeof STATUSES;

/** A foreseen failure of a turn. Its message says what to change. */
export class ChatError extends Error {
  readonly code: ChatErrorCode;
  readonly retryAfterMs: number | undefined;

  constructor(code: ChatErrorCode, message: string, retryAfterMs?: number) {
    super(message);
    this.code = code;
    this.retryAfterMs = retryAfterMs;
  }

  get status(): number {
    return STATUSES[this.code];
  }

  toJSON(): { code: ChatErrorCode; message: string } {
    return { code: this.code, message: this.message };
  }
}
