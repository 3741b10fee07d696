import { distance } from "fastest-levenshtein";

const LONGEST_NAME = 40;

/** The candidate that `name` is most likely a slip for, if any is near. The earlier of two wins. */
export function closest(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const typed = name.toLowerCase();
  const letters = [...typed].sort().join("");
  let best: string | undefined;
  let fewest = Math.min(3, Math.floor(typed.length / 3)) + 0.5;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) > 3) continue;
    const folded = candidate.toLowerCase();
    const edits = distance(typed, folded);
    // Two letters in each other's place are one slip, and a likelier one than a wrong letter.
    const isSwap = edits === 2 && [...folded].sort().join("") === letters;
    // People get the start of a name right more often than its end.
    const slips = (isSwap ? 0.9 : edits) - (folded[0] === typed[0] ? 0.2 : 0);
    if (slips < fewest) [best, fewest] = [candidate, slips];
  }
  return best;
}
