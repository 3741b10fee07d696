import type { Reading } from "../syntax.ts";

/** What reading the text had to assume, to be passed on to the user. */
export interface Remarks {
  reading: Reading;
  readonly warnings: string[];
  /** The sign of the one currency that was named. */
  currency?: string | undefined;
}

export function noteSpelling(remarks: Remarks): void {
  if (remarks.reading === "plain") remarks.reading = "spelling";
}

export function noteConvention(remarks: Remarks): void {
  remarks.reading = "convention";
}

/** A few warnings inform; thousands, from one long expression, would only cost time. */
const MAX_WARNINGS = 8;

export function warn({ warnings }: Pick<Remarks, "warnings">, message: string): void {
  if (warnings.length < MAX_WARNINGS && !warnings.includes(message)) warnings.push(message);
}
