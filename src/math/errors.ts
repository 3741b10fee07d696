/** A stretch of the source text, in UTF-16 offsets; `end` is exclusive. */
export interface Place {
  readonly start: number;
  readonly end: number;
}

const FORESEEN: unique symbol = Symbol.for("sangi.foreseen");

/** A refusal: `code` is stable snake_case, and the message says what to write instead. */
export class MathError extends Error {
  override readonly name: string = "MathError";
  /** The call pipeline shows an error with this brand to the caller, and masks any other. */
  readonly [FORESEEN] = true;
  readonly code: string;
  /** Set by the innermost caller that knows it. */
  place: Place | undefined;

  constructor(code: string, message: string, place?: Place) {
    super(message);
    this.code = code;
    this.place = place;
  }
}

export function domainError(message: string): MathError {
  return new MathError("domain_error", message);
}
