// Made-up Japanese and English with the statistics of real prose, which is all that an index's speed depends on.

import { seededRandom } from "../support/measure.ts";

export interface Passage {
  readonly title: string;
  readonly text: string;
}

export interface Question {
  readonly query: string;
  /** The passage that it was made from. */
  readonly answer: number;
}

interface Language {
  readonly words: readonly string[];
  readonly grammar: readonly string[];
  readonly space: string;
  readonly stop: string;
}

const VOCABULARY = 60_000;
const SENTENCES = 6;
const WORDS_IN_SENTENCE = 10;

function pick<Item>(items: ArrayLike<Item>, random: () => number): Item {
  // Zipf's law: the nth commonest is about n times rarer than the first.
  return items[Math.floor((items.length + 1) ** random()) - 1] as Item;
}

function language(alphabets: readonly [string, number][], grammar: string, space: string, stop: string): Language {
  const random = seededRandom(7);
  const words = Array.from({ length: VOCABULARY }, () => {
    const [letters, shortest] = pick(alphabets, random);
    return Array.from({ length: shortest + Math.floor(random() * shortest) }, () => pick(letters, random)).join("");
  });
  return { words, grammar: grammar.split(" "), space, stop };
}

function range(first: number, count: number): string {
  return String.fromCharCode(...Array.from({ length: count }, (_, at) => first + at));
}

const LANGUAGES = [
  language(
    [
      [range(0x4e00, 3000), 2],
      [range(0x30a2, 80), 3],
    ],
    "の に は を が と で、 した する には から として された である という などの により について",
    "",
    "。",
  ),
  language(
    [["etaoinsrhldcumfpgwybvkxjqz", 5]],
    "the of and to in a is that for was with as by on it from at which",
    " ",
    ". ",
  ),
];

/** A title, and then sentences, each as a list of phrases. */
function phrasesOf(number: number): string[][] {
  const random = seededRandom(1 + (Math.imul(number + 1, 0x9e3779b1) >>> 2));
  const { words, grammar, space } = languageOf(number);
  const phrase = (): string => pick(words, random) + space + pick(grammar, random);
  const sentences = Array.from({ length: SENTENCES }, () => Array.from({ length: WORDS_IN_SENTENCE }, phrase));
  return [[pick(words, random), pick(words, random)], ...sentences];
}

function languageOf(number: number): Language {
  return LANGUAGES[number % LANGUAGES.length] as Language;
}

export function passage(number: number): Passage {
  const { space, stop } = languageOf(number);
  const [title = "", ...sentences] = phrasesOf(number).map((phrases) => phrases.join(space));
  return { title, text: sentences.join(stop) + stop.trim() };
}

/** Each has half of the phrases of one sentence. */
export function questions(count: number, passageCount: number): Question[] {
  const random = seededRandom(11);
  return Array.from({ length: count }, () => {
    const answer = Math.floor(random() * passageCount);
    const phrases = phrasesOf(answer)[1 + Math.floor(random() * SENTENCES)] ?? [];
    return { answer, query: phrases.filter((_, at) => at % 2 === 0).join(languageOf(answer).space) };
  });
}
