import { HIRAGANA_STOP_WORDS, STOP_TERMS } from "./stop-words.ts";
import { termsOf } from "./terms.ts";

/** A word of the query. A passage has the word if it has its terms in a row. */
export interface Keyword {
  readonly word: string;
  readonly terms: readonly number[];
}

export interface Query {
  /** What ranks passages: each term, with its weight. */
  readonly weights: ReadonlyMap<number, number>;
  /** What decides whether a passage is relevant at all. */
  readonly keywords: readonly Keyword[];
}

const GRAMMAR_WEIGHT = 0.4;
const HIRAGANA_RUNS = /\p{sc=Hira}+/gu;
const ALL_HIRAGANA = /^[\p{sc=Hira}ー]+$/u;
/** What inflects or varies at the edges of a word: お支払い, 借りる, サーバー, Japan's, and all of don't. */
const LOOSE_ENDS = /^[おご](?=\p{sc=Han})|(?<=\p{sc=Han})\p{sc=Hira}+$|(?<=..\p{sc=Kana})ー$|^\w+n['’]t$|['’]s$/gu;
const BEFORE_NOUN = /^[\P{L}のはをがにでと]?$/u;
const AFTER_NOUN = /^[^\p{sc=Hira}]?$|[のはをがにでともっ]/u;

let segmenter: Intl.Segmenter | undefined;

export function parseQuery(raw: string): Query {
  const text = raw.normalize("NFKC");
  const grammar = new Set(termsOf(text.match(HIRAGANA_RUNS)?.join(" ") ?? ""));
  const weights = new Map<number, number>();
  for (const term of termsOf(text)) weights.set(term, STOP_TERMS.has(term) || grammar.has(term) ? GRAMMAR_WEIGHT : 1);
  return { weights, keywords: keywordsOf(text) };
}

/** The words that carry meaning or, if there are none, all the words. */
function keywordsOf(text: string): Keyword[] {
  segmenter ??= new Intl.Segmenter("ja", { granularity: "word" });
  const all = new Map<string, Keyword>();
  const meaningful = new Map<string, Keyword>();
  for (const { segment: word, index } of segmenter.segment(text)) {
    const terms = [...termsOf(word.replace(LOOSE_ENDS, ""))];
    if (terms.length === 0) continue;
    all.set(word, { word, terms });
    const isGrammar = ALL_HIRAGANA.test(word)
      ? !standsAsNoun(word, text, index)
      : terms.every((term) => STOP_TERMS.has(term));
    if (!isGrammar) meaningful.set(word, { word, terms });
  }
  return [...(meaningful.size > 0 ? meaningful : all).values()];
}

/** Tells ごみ in ごみの出し方 from the pieces that the segmenter makes of an inflection. */
function standsAsNoun(word: string, text: string, at: number): boolean {
  return (
    !HIRAGANA_STOP_WORDS.has(word) &&
    BEFORE_NOUN.test(text.charAt(at - 1)) &&
    AFTER_NOUN.test(text.charAt(at + word.length))
  );
}
