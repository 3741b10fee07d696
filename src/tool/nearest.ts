import { distance } from "fastest-levenshtein";

// Past this length a name is no typing slip, and comparing it would only cost time.
const COMPARED_LENGTH = 64;

/** The candidate that is the fewest edits from `name`, for "did you mean" messages. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const typed = name.slice(0, COMPARED_LENGTH).toLowerCase();
  let best: { candidate: string; edits: number } | undefined;
  for (const candidate of candidates) {
    const folded = candidate.toLowerCase();
    // A name that is part of the other, as `weather` is of `get_weather`, is a better guess than its edits suggest.
    const weight = typed.length > 2 && (folded.includes(typed) || typed.includes(folded)) ? 0.25 : 1;
    const edits = distance(typed, folded) * weight;
    if (!best || edits < best.edits) best = { candidate, edits };
  }
  return best?.candidate;
}
