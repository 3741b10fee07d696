import { findList, type PostingList, readList } from "./postings.ts";
import type { Segment } from "./segment.ts";

/** A segment, less its documents that have since changed or gone. */
export interface Searchable {
  readonly segment: Segment;
  readonly dropped: ReadonlySet<number>;
}

export interface Candidate {
  readonly segment: Segment;
  readonly passage: number;
  readonly score: number;
}

export interface Matches {
  /** The best first. */
  readonly candidates: readonly Candidate[];
  /** For each term, how many passages hold it. */
  readonly frequencies: ReadonlyMap<number, number>;
  /** For each term, its weight in the query times its rarity. */
  readonly values: ReadonlyMap<number, number>;
  readonly passageCount: number;
}

const K1 = 0.9;
const B = 0.75;
/** Of a longer query only the most telling terms are scored, which bounds its time. */
const MOST_TERMS = 64;

let scores = new Float32Array(0);

/** The `count` best passages by Okapi BM25. */
export function bestMatches(
  parts: readonly Searchable[],
  weights: ReadonlyMap<number, number>,
  count: number,
): Matches {
  const passageCount = parts.reduce((sum, { segment }) => sum + segment.passageCount, 0);
  const meanLength = parts.reduce((sum, { segment }) => sum + segment.termCount, 0) / passageCount;
  const frequencies = new Map<number, number>();
  const values = new Map<number, number>();
  const terms = Array.from(weights, ([term, weight]) => {
    const lists = parts.map(({ segment }) => findList(segment.columns, term));
    const frequency = lists.reduce((sum, list) => sum + list.length, 0);
    const value = weight * Math.log(1 + (passageCount - frequency + 0.5) / (frequency + 0.5));
    frequencies.set(term, frequency);
    values.set(term, value);
    return { lists, value: frequency > 0 ? value : 0 };
  }).sort((a, b) => b.value - a.value);

  const candidates: Candidate[] = [];
  for (const [at, part] of parts.entries()) {
    const { passageCount, columns } = part.segment;
    if (scores.length < passageCount) scores = new Float32Array(passageCount);
    scores.fill(0, 0, passageCount);
    for (const { lists, value } of terms.slice(0, MOST_TERMS))
      addScores(lists[at] as PostingList, value, columns.termCounts, meanLength);
    keepBest(candidates, part, count);
  }
  return { candidates, frequencies, values, passageCount };
}

function addScores(list: PostingList, value: number, lengths: Int32Array, meanLength: number): void {
  const sums = scores;
  const gain = value * (K1 + 1);
  const base = K1 * (1 - B);
  const slope = (K1 * B) / meanLength;
  const postings = readList(list);
  for (let at = 0; at < list.length * 2; at += 2) {
    const passage = postings[at] as number;
    const count = postings[at + 1] as number;
    sums[passage] = (sums[passage] as number) + (gain * count) / (count + base + slope * (lengths[passage] as number));
  }
}

function keepBest(best: Candidate[], { segment, dropped }: Searchable, count: number): void {
  const sums = scores;
  let toBeat = best[count - 1]?.score ?? 0;
  for (let passage = 0, end = segment.passageCount; passage < end; passage++) {
    const score = sums[passage] as number;
    if (score <= toBeat || dropped.has(segment.documentOf(passage))) continue;
    best.splice(best.findLastIndex((other) => other.score >= score) + 1, 0, { segment, passage, score });
    if (best.length > count) best.pop();
    toBeat = best[count - 1]?.score ?? 0;
  }
}
