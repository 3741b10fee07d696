export interface Entry<Meaning> {
  readonly word: string;
  readonly meaning: Meaning;
}

export type MeaningIn<Words> = Words extends Lexicon<infer Meaning> ? Meaning : never;

/** Words to look for at one place in a text. */
export class Lexicon<Meaning> {
  readonly #byInitial = new Map<string, Entry<Meaning>[]>();

  constructor(entries: Iterable<readonly [word: string, meaning: Meaning]>) {
    for (const [word, meaning] of [...entries].sort(([a], [b]) => b.length - a.length)) {
      const initial = word.charAt(0);
      const alike = this.#byInitial.get(initial) ?? [];
      alike.push({ word, meaning });
      this.#byInitial.set(initial, alike);
    }
  }

  /** A lexicon written as the words of each meaning. */
  static of<Meaning extends string>(groups: Partial<Record<Meaning, readonly string[]>>): Lexicon<Meaning> {
    const entries = Object.entries(groups) as [Meaning, readonly string[]][];
    return new Lexicon(entries.flatMap(([meaning, words]) => words.map((word) => [word, meaning] as const)));
  }

  /** Longest first. */
  startingWith(initial: string): readonly Entry<Meaning>[] {
    return this.#byInitial.get(initial) ?? [];
  }
}
