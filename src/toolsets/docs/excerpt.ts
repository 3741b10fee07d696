import type { Hit } from "./search/search.ts";

/** The passage's body or, if that is too long, the part of it around the sentence that matches best. */
export function excerpt({ text, bodyStart, focus }: Hit, length: number): string {
  const body = text.slice(bodyStart).trimEnd();
  if (body.length <= length) return body;
  const start = Math.max(0, Math.min(focus - bodyStart - Math.floor(length / 4), body.length - length));
  const end = start + length;
  // Half of a character, or the stump of a Latin word, is dropped at a cut.
  let kept = body.slice(start, end);
  if (start > 0) kept = `…${kept.replace(/^(?:[\uDC00-\uDFFF]|[a-z]{1,20})/i, "").trimStart()}`;
  if (end < body.length) kept = `${kept.replace(/(?:[\uD800-\uDBFF]|[a-z]{1,20})$/i, "").trimEnd()}…`;
  return kept;
}
