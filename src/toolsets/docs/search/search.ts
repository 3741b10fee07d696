import type { Passage } from "../document.ts";
import { bestMatches, type Candidate, type Matches, type Searchable } from "./bm25.ts";
import { type Keyword, parseQuery } from "./query.ts";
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
  /** Those of the query's terms that the passage has. */
  readonly terms: ReadonlySet<number>;
  readonly titleTerms: readonly number[];
}

const RERANKED = 20;
const SENTENCE_WEIGHT = 0.5;
/** Unless some passage has this share of the query's keywords, the rarer counting for more, the matches are chance. */
const LEAST_COVERAGE = 0.25;
/** A few passages say little about which words are rare, so rarity is judged as if there were this many more. */
const ASSUMED_PASSAGES = 100;
/** A passage that scores less than this share of the best one would only distract. */
const LEAST_SHARE_OF_BEST = 0.25;
const SENTENCES = /.+?(?:[。！？]|[.!?](?=\s)|\n(?=[\n|*-])|$)/gs;

/** Ranks by BM25, favours passages where the matches meet in one sentence, and leaves out chance matches. */
export function search(parts: readonly Searchable[], text: string, limit: number): Findings {
  const { weights, keywords } = parseQuery(text);
  const matches = bestMatches(parts, weights, Math.max(RERANKED, limit));
  const relevant = matches.candidates
    .map((candidate) => judge(candidate, matches))
    .map((judged) => ({ ...judged, coverage: coverageOf(judged, keywords, matches) }))
    .filter(({ coverage }) => coverage > 0)
    .sort((a, b) => b.score - a.score || (a.hit.source < b.hit.source ? -1 : 1));

  const bestCoverage = Math.max(0, ...relevant.map(({ coverage }) => coverage));
  const leastScore = (relevant[0]?.score ?? 0) * LEAST_SHARE_OF_BEST;
  const kept = bestCoverage < LEAST_COVERAGE ? [] : relevant.filter(({ score }) => score >= leastScore);
  return {
    hits: kept.slice(0, limit).map(({ hit }) => hit),
    isPartial: bestCoverage < 0.5,
    absentWords: keywords.filter((keyword) => frequencyOf(keyword, matches) === 0).map(({ word }) => word),
  };
}

function judge({ segment, passage: number, score }: Candidate, { values }: Matches): Judged {
  const passage = segment.passage(number);
  const document = segment.documentOf(number);
  const { source } = segment.summary(document);
  const titleTerms = matchesIn(passage.title, values);
  const terms = new Set([...titleTerms, ...matchesIn(source, values)]);

  let best = { value: 0, focus: 0 };
  for (const { 0: sentence, index } of passage.text.matchAll(SENTENCES)) {
    let value = 0;
    for (const term of matchesIn(sentence, values)) {
      value += values.get(term) as number;
      terms.add(term);
    }
    if (value > best.value) best = { value, focus: index };
  }
  const hit = { ...passage, source, passage: number - segment.firstPassage(document) + 1, focus: best.focus };
  return { hit, score: score + SENTENCE_WEIGHT * best.value, terms, titleTerms };
}

function matchesIn(text: string, wanted: ReadonlyMap<number, number>): number[] {
  const found: number[] = [];
  for (const term of termsOf(text)) if (wanted.has(term) && !found.includes(term)) found.push(term);
  return found;
}

function coverageOf({ terms, titleTerms }: Judged, keywords: readonly Keyword[], matches: Matches): number {
  let covered = 0;
  let whole = 0;
  for (const keyword of keywords) {
    const rarity = Math.log((matches.passageCount + ASSUMED_PASSAGES) / (frequencyOf(keyword, matches) + 1));
    whole += rarity;
    if (keyword.terms.every((term) => terms.has(term))) covered += rarity;
    // A heading names the subject, so a word in it counts twice: a chatty question may share no other.
    if (keyword.terms.every((term) => titleTerms.includes(term))) covered += rarity;
  }
  return covered / whole;
}

/** At most this many passages have the word. */
function frequencyOf({ terms }: Keyword, { frequencies }: Matches): number {
  return terms.reduce((least, term) => Math.min(least, frequencies.get(term) ?? 0), Number.POSITIVE_INFINITY);
}
