import type { Entry, Lexicon } from "./lexicon.ts";

/** A reader that pauses whenever it needs text that has not arrived. So no split into chunks changes what it reads. */
export type Reading<Result> = Generator<void, Result, void>;

/** A place in a text that arrives in chunks. It never moves back, which is what keeps parsing linear. */
export class Cursor {
  #window = "";
  #at = 0;
  #takenTo = 0;
  /** What was passed in earlier windows, and not yet taken. */
  #passed = "";
  #ended = false;

  feed(chunk: string): void {
    this.#passed = this.take();
    this.#window = this.#window.slice(this.#at) + chunk;
    this.#at = this.#takenTo = 0;
  }

  end(): void {
    this.#ended = true;
  }

  /** The text passed since the last `take`. */
  take(): string {
    const text = this.#passed + this.#window.slice(this.#takenTo, this.#at);
    this.#passed = "";
    this.#takenTo = this.#at;
    return text;
  }

  advance(length: number): void {
    this.#at += length;
  }

  /** The next character, or "" at the end. */
  *peek(): Reading<string> {
    while (this.#waiting) yield;
    return this.#window.charAt(this.#at);
  }

  *next(): Reading<string> {
    const character = yield* this.peek();
    this.#at += character.length;
    return character;
  }

  *sees(word: string): Reading<boolean> {
    while (this.#mayBecome(word)) yield;
    return this.#window.startsWith(word, this.#at);
  }

  *accept(word: string): Reading<boolean> {
    const seen = yield* this.sees(word);
    if (seen) this.#at += word.length;
    return seen;
  }

  /** The longest of the words that starts here. It waits only while one of them is still possible. */
  *find<Meaning>(lexicon: Lexicon<Meaning>): Reading<Entry<Meaning> | undefined> {
    while (this.#waiting) yield;
    for (const entry of lexicon.startingWith(this.#window.charAt(this.#at))) {
      while (this.#mayBecome(entry.word)) yield;
      if (this.#window.startsWith(entry.word, this.#at)) return entry;
    }
    return undefined;
  }

  *acceptAny<Meaning>(lexicon: Lexicon<Meaning>): Reading<Entry<Meaning> | undefined> {
    const entry = yield* this.find(lexicon);
    this.#at += entry?.word.length ?? 0;
    return entry;
  }

  /** Passes as much of a run as has arrived. The pattern is sticky, and may match nothing. */
  skip(run: RegExp): string {
    const from = this.#at;
    run.lastIndex = from;
    if (run.test(this.#window)) this.#at = run.lastIndex;
    return this.#window.slice(from, this.#at);
  }

  /** Passes the whole of a run. */
  *run(run: RegExp): Reading<string> {
    let text = this.skip(run);
    while (this.#waiting) {
      yield;
      text += this.skip(run);
    }
    return text;
  }

  /** Passes everything up to and including `word`, handing over what precedes it. False if the word never comes. */
  *through(word: string, onText?: (text: string) => void): Reading<boolean> {
    for (;;) {
      const found = this.#window.indexOf(word.charAt(0), this.#at);
      const stop = found < 0 ? this.#window.length : found;
      onText?.(this.#window.slice(this.#at, stop));
      this.#at = stop;
      if (yield* this.accept(word)) return true;
      const character = yield* this.next();
      if (character === "") return false;
      onText?.(character);
    }
  }

  get #waiting(): boolean {
    return this.#at >= this.#window.length && !this.#ended;
  }

  #mayBecome(word: string): boolean {
    const arrived = this.#window.length - this.#at;
    return arrived < word.length && !this.#ended && word.startsWith(this.#window.slice(this.#at));
  }
}

/** Runs a reader on a text that is all there. */
export function readWhole<Result>(text: string, read: (cursor: Cursor) => Reading<Result>): Result {
  const cursor = new Cursor();
  cursor.feed(text);
  cursor.end();
  return read(cursor).next().value as Result;
}
