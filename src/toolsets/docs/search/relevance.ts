// BM25 always has a best passage. Whether that passage is about the query is decided here, by whole words.

import type { Passage } from "../document.ts";
import type { Matches } from "./bm25.ts";
import type { Keyword } from "./query.ts";
import { termsOf } from "./terms.ts";

/** A few passages say little about which words are rare, so rarity is judged as if there were this many more. */
const ASSUMED_PASSAGES = 100;

/** The coverage below which the best match is chance. It rises with the folder, as chance matches get likelier. */
export function leastCoverage({ passageCount }: Matches): number {
  return 0.25 + (0.1 * passageCount) / (passageCount + 1000);
}

/**
 * The share of the keywords that a passage has, the rarer counting for more. A heading names the subject, so a word in
 * it counts twice: a chatty question may share no other.
 */
export function coverageOf(passage: Passage, source: string, keywords: readonly Keyword[], matches: Matches): number {
  const inTitle = keywordsIn(passage.title, keywords);
  const elsewhere = keywordsIn(`${source} ${passage.text}`, keywords);
  let covered = 0;
  let whole = 0;
  for (const [at, keyword] of keywords.entries()) {
    const rarity = Math.log((matches.passageCount + ASSUMED_PASSAGES) / (frequencyOf(keyword, matches) + 1));
    whole += rarity;
    covered += rarity * (inTitle[at] ? 2 : Number(elsewhere[at]));
  }
  return covered / whole;
}

/** At most this many passages have the word. */
export function frequencyOf({ terms, compound = 0 }: Keyword, { frequencies }: Matches): number {
  const frequency = (term: number): number => frequencies.get(term) ?? 0;
  return Math.max(Math.min(...terms.map(frequency)), frequency(compound));
}

function keywordsIn(text: string, keywords: readonly Keyword[]): boolean[] {
  const terms = termsOf(text);
  return keywords.map(
    ({ terms: run, compound }) => hasRun(terms, run) || (compound !== undefined && terms.includes(compound)),
  );
}

/** The pairs of カレー, scattered over 書かれた and トレー, are not the word. */
function hasRun(terms: Int32Array, run: readonly number[]): boolean {
  const first = run[0] as number;
  for (let start = terms.indexOf(first); start >= 0; start = terms.indexOf(first, start + 1)) {
    if (run.every((term, at) => terms[start + at] === term)) return true;
  }
  return false;
}
