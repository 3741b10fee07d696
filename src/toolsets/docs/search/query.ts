import { HIRAGANA_STOP_WORDS, STOP_TERMS } from "./stop-words.ts";
import { termsOf } from "./terms.ts";

/** A word of the query. A passage has the word if it has its terms in a row. */
export interface Keyword {
  readonly word: string;
  readonly terms: readonly number[];
  /** The term of the compound that it is a part of, so that WiFi has both words of Wi-Fi. */
  readonly compound?: number;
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
const COMPOUNDS = /\b[a-z]+-[a-z\d]+/gi;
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
  const compounds = [...text.matchAll(COMPOUNDS)];
  const all = new Map<string, Keyword>();
  const meaningful = new Map<string, Keyword>();
  for (const { segment: word, index } of segmenter.segment(text)) {
    const terms = [...termsOf(word.replace(LOOSE_ENDS, ""))];
    if (terms.length === 0) continue;
    const keyword = { word, terms, compound: compoundAt(compounds, index) };
    all.set(word, keyword);
    const isGrammar = ALL_HIRAGANA.test(word)
      ? !standsAsNoun(word, text, index)
      : terms.every((term) => STOP_TERMS.has(term));
    if (!isGrammar) meaningful.set(word, keyword);
  }
  return [...(meaningful.size > 0 ? meaningful : all).values()];
}

function compoundAt(compounds: readonly RegExpExecArray[], at: number): number | undefined {
  const compound = compounds.find(({ 0: whole, index }) => index <= at && at < index + whole.length);
  return compound && termsOf(compound[0]).at(-1);
}

/** Tells ごみ in ごみの出し方 from the pieces that the segmenter makes of an inflection. */
function standsAsNoun(word: string, text: string, at: number): boolean {
  return (
    !HIRAGANA_STOP_WORDS.has(word) &&
    BEFORE_NOUN.test(text.charAt(at - 1)) &&
    AFTER_NOUN.test(text.charAt(at + word.length))
  );
}
