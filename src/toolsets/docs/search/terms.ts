// A term is a 32-bit number, so that indexing makes no strings. A kanji is its code point; a pair of characters or a
// stemmed word is a hash. Two terms that share a hash can only add a stray match, and never hide a true one.

import { stem } from "porter2";
import { foldedIn, Kind, kindIn, profileOf } from "./characters.ts";

const NEWLINE = 0x0a;
const COMMA = 0x2c;
const SPACE = 0x20;
const FNV_START = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;
const REMEMBERED_WORDS = 1 << 17;

// Stemming costs far more than the rest, so each slot keeps a word's two independent hashes and its term.
const remembered = new Int32Array(REMEMBERED_WORDS * 3);
let terms = new Int32Array(1 << 12);

/**
 * Words are stemmed, and a compound such as Wi-Fi also gives its whole. Text without spaces gives each pair of neighbours, and each kanji alone.
 * The next call overwrites the array.
 */
export function termsOf(raw: string): Int32Array {
  const text = raw.normalize("NFKC");
  if (terms.length < text.length * 2) terms = new Int32Array(text.length * 4);
  const found = terms;
  let count = 0;
  let previous = 0;
  let wordStart = -1;
  /** Where the word before starts, if a hyphen joins it to this one. */
  let compoundStart = -1;
  let hash = 0;
  let check = 0;

  for (let at = 0; at <= text.length; at++) {
    const codePoint = at < text.length ? (text.codePointAt(at) as number) : SPACE;
    const profile = profileOf(codePoint);
    const kind = kindIn(profile);
    const folded = foldedIn(profile);

    if (kind === Kind.letter) {
      if (wordStart < 0) {
        wordStart = at;
        hash = FNV_START;
        check = 0;
        previous = 0;
      }
      hash = Math.imul(hash ^ folded, FNV_PRIME);
      check = (Math.imul(check, 131) + folded) | 0;
    } else if (kind !== Kind.silent && !(codePoint === COMMA && standsAt(THOUSANDS_COMMA, text, at))) {
      if (wordStart >= 0) {
        found[count++] = wordTerm(text, wordStart, at, hash, check);
        if (compoundStart >= 0) found[count++] = termOfWord(text.slice(compoundStart, at));
        const mayGoOn = codePoint !== SPACE;
        if (mayGoOn && standsAt(SIGNS_OF_NAME, text, at)) found[count++] = Math.imul(hash ^ codePoint, FNV_PRIME);
        compoundStart = mayGoOn && standsAt(HYPHEN, text, at) ? wordStart : -1;
        wordStart = -1;
      }
      if (kind === Kind.separator) {
        // A wrapped line may end in the middle of a Japanese word.
        if (codePoint !== NEWLINE || text.charCodeAt(at - 1) === NEWLINE) previous = 0;
      } else {
        if (previous) found[count++] = Math.imul(previous, 0x9e3779b1) ^ folded;
        if (kind === Kind.kanji) found[count++] = folded;
        previous = folded;
      }
    }
    if (codePoint > 0xffff) at++;
  }
  return found.subarray(0, count);
}

const THOUSANDS_COMMA = /(?<=\d),\d{3}(?!\d)/y;
/** Within a word, or at the end of a wrapped line. Between digits it marks a range. */
const HYPHEN = /(?<=[a-z])[-‐]\n?[a-z\d]|[-‐][a-z]/iy;
/** What tells C++ and C# from C. */
const SIGNS_OF_NAME = /(?<=\b[a-z])(?:\+\+|#)/iy;

function standsAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

function wordTerm(text: string, start: number, end: number, hash: number, check: number): number {
  const slot = ((hash ^ (hash >>> 15)) & (REMEMBERED_WORDS - 1)) * 3;
  if (remembered[slot] !== hash || remembered[slot + 1] !== check) {
    remembered[slot] = hash;
    remembered[slot + 1] = check;
    remembered[slot + 2] = termOfWord(text.slice(start, end));
  }
  return remembered[slot + 2] as number;
}

function termOfWord(word: string): number {
  return hashOf(stem(lettersOf(word)));
}

function lettersOf(word: string): string {
  let letters = "";
  for (const character of word) {
    const profile = profileOf(character.codePointAt(0) as number);
    if (kindIn(profile) === Kind.letter) letters += String.fromCodePoint(foldedIn(profile));
  }
  return letters;
}

function hashOf(word: string): number {
  let hash = FNV_START;
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), FNV_PRIME);
  return hash;
}
