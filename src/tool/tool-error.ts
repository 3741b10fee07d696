// A brand and not a prototype check: the engine's errors carry it too, and so does a user's own copy of this class.
const FORESEEN = Symbol.for("sangi.foreseen");

/** A failure that the caller may see. Its message says what to change. Any other exception is logged and masked. */
export class ToolError extends Error {
  /** Stable and in snake_case, for programs to branch on. */
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions);
  constructor(message: string);
  constructor(codeOrMessage: string, message?: string, options?: ErrorOptions) {
    super(message ?? codeOrMessage, options);
    this.name = "ToolError";
    this.code = message === undefined ? "refused" : codeOrMessage;
    Object.defineProperty(this, FORESEEN, { value: true });
  }
}

export function isToolError(error: unknown): error is ToolError {
  return error instanceof Error && FORESEEN in error;
}
