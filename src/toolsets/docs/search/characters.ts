/** The part that a character plays in a term. */
export const Kind = {
  separator: 1,
  /** Of a script that puts spaces between words. */
  letter: 2,
  /** Of a script that does not, such as kana. */
  syllable: 3,
  kanji: 4,
  /** Means nothing to a search: a variation selector, a soft hyphen, a stray accent. */
  silent: 5,
} as const;

const KIND_BITS = 3;
const KIND_MASK = (1 << KIND_BITS) - 1;
const KATAKANA_TO_HIRAGANA = -0x60;

const KINDS: readonly (readonly [RegExp, number])[] = [
  [/(?!\u200b)\p{Default_Ignorable_Code_Point}|[\u0300-\u036f]/u, Kind.silent],
  [/\p{sc=Han}/u, Kind.kanji],
  [/[\p{sc=Hira}\p{sc=Kana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u, Kind.syllable],
  [/[\p{L}\p{N}\p{M}]/u, Kind.letter],
];

// Filled on demand, so that each character meets the regular expressions once.
const profiles = new Int32Array(0x110000);

/** A character's kind and its folded form, in one number. */
export function profileOf(codePoint: number): number {
  return profiles[codePoint] || learn(codePoint);
}

export function kindIn(profile: number): number {
  return profile & KIND_MASK;
}

export function foldedIn(profile: number): number {
  return profile >> KIND_BITS;
}

function learn(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  const kind = KINDS.find(([pattern]) => pattern.test(character))?.[1] ?? Kind.separator;
  profiles[codePoint] = (fold(character) << KIND_BITS) | kind;
  return profiles[codePoint];
}

/** Lower case, no Latin accents, and hiragana for katakana. */
function fold(character: string): number {
  if (/[ァ-ヶ]/.test(character)) return character.charCodeAt(0) + KATAKANA_TO_HIRAGANA;
  const plain = /\p{sc=Latin}/u.test(character) ? character.normalize("NFD") : character;
  return plain.toLowerCase().codePointAt(0) as number;
}
