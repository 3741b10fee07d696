import type { Passage } from "../document.ts";
import { bestMatches, type Candidate, type Matches, type Searchable } from "./bm25.ts";
import { type Keyword, parseQuery } from "./query.ts";
import { coverageOf, frequencyOf, leastCoverage } from "./relevance.ts";
import { termsOf } from "./terms.ts";

export interface Hit extends Passage {
  readonly source: string;
  /** Counted from 1 in its document. */
  readonly passage: number;
  /** Where in `text` the sentence that matches best starts. */
  readonly focus: number;
}

export interface Findings {
  readonly hits: readonly Hit[];
  /** Even the best passage has less than half of what the query asks for. */
  readonly isPartial: boolean;
  /** Words of the query that are in no document. */
  readonly absentWords: readonly string[];
}

interface Judged {
  readonly hit: Hit;
  readonly score: number;
  readonly coverage: number;
}

const RERANKED = 20;
const SENTENCE_WEIGHT = 0.5;
/** A passage that scores less than this share of the best one would only distract. */
const LEAST_SHARE_OF_BEST = 0.25;
const SENTENCES = /.+?(?:[。！？]|[.!?](?=\s)|\n(?=[\n|*-])|$)/gs;

/** Ranks by BM25, favours passages where the matches meet in one sentence, and leaves out chance matches. */
export function search(parts: readonly Searchable[], text: string, limit: number): Findings {
  const { weights, keywords } = parseQuery(text);
  const matches = bestMatches(parts, weights, Math.max(RERANKED, limit));
  const ranked = matches.candidates
    .map((candidate) => judge(candidate, keywords, matches))
    .filter(({ coverage }) => coverage > 0)
    .sort((a, b) => b.score - a.score || (a.hit.source < b.hit.source ? -1 : 1));

  const bestCoverage = Math.max(0, ...ranked.map(({ coverage }) => coverage));
  const leastScore = (ranked[0]?.score ?? 0) * LEAST_SHARE_OF_BEST;
  const relevant = bestCoverage < leastCoverage(matches) ? [] : ranked.filter(({ score }) => score >= leastScore);
  return {
    hits: relevant.slice(0, limit).map(({ hit }) => hit),
    isPartial: bestCoverage < 0.5,
    absentWords: keywords.filter((keyword) => frequencyOf(keyword, matches) === 0).map(({ word }) => word),
  };
}

function judge({ segment, passage: number, score }: Candidate, keywords: readonly Keyword[], matches: Matches): Judged {
  const passage = segment.passage(number);
  const document = segment.documentOf(number);
  const { source } = segment.summary(document);
  const best = bestSentence(passage.text, matches.values);
  return {
    hit: { ...passage, source, passage: number - segment.firstPassage(document) + 1, focus: best.start },
    score: score + SENTENCE_WEIGHT * best.value,
    coverage: coverageOf(passage, source, keywords, matches),
  };
}

function bestSentence(text: string, values: ReadonlyMap<number, number>): { start: number; value: number } {
  let best = { start: 0, value: 0 };
  for (const { 0: sentence, index: start } of text.matchAll(SENTENCES)) {
    const counted: number[] = [];
    let value = 0;
    for (const term of termsOf(sentence)) {
      if (!values.has(term) || counted.includes(term)) continue;
      counted.push(term);
      value += values.get(term) as number;
    }
    if (value > best.value) best = { start, value };
  }
  return best;
}
