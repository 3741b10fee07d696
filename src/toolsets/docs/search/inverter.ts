import { COUNT_BITS, MAX_COUNT, type Postings } from "./postings.ts";

/** Turns the terms of each passage into the passages of each term. Its arrays are reused after `clear`. */
export class Inverter {
  /** A hash table of pairs: a term, and the number of its latest entry. Zero there marks a free slot. */
  #table = new Int32Array(1 << 13);
  #termCount = 0;
  /** Pairs, numbered from 1: a posting, and the number of the same term's entry before it. */
  #entries = new Int32Array(1 << 13);
  #entryCount = 0;

  /** Passages must come in rising order. One may come several times running. */
  add(passage: number, terms: Int32Array, weight: number): void {
    this.#reserve(terms.length);
    const table = this.#table;
    const entries = this.#entries;
    for (let at = 0; at < terms.length; at++) {
      const term = terms[at] as number;
      const slot = slotOf(table, term);
      const latest = table[slot + 1] as number;
      const posting = entries[latest * 2] as number;
      if (latest !== 0 && posting >> COUNT_BITS === passage) {
        if ((posting & MAX_COUNT) + weight <= MAX_COUNT) entries[latest * 2] = posting + weight;
        continue;
      }
      if (latest === 0) this.#termCount++;
      const entry = ++this.#entryCount;
      entries[entry * 2] = (passage << COUNT_BITS) | weight;
      entries[entry * 2 + 1] = latest;
      table[slot] = term;
      table[slot + 1] = entry;
    }
  }

  finish(): Postings {
    const table = this.#table;
    const entries = this.#entries;
    const terms = new Int32Array(this.#termCount);
    for (let slot = 0, count = 0; slot < table.length; slot += 2) {
      if (table[slot + 1] !== 0) terms[count++] = table[slot] as number;
    }
    terms.sort();

    const postingStarts = new Int32Array(terms.length + 1);
    const postings = new Int32Array(this.#entryCount);
    let count = 0;
    for (let at = 0; at < terms.length; at++) {
      let entry = table[slotOf(table, terms[at] as number) + 1] as number;
      for (; entry !== 0; entry = entries[entry * 2 + 1] as number) postings[count++] = entries[entry * 2] as number;
      postingStarts[at + 1] = count;
    }
    return { terms, postingStarts, postings };
  }

  clear(): void {
    this.#table.fill(0);
    this.#termCount = 0;
    this.#entryCount = 0;
  }

  #reserve(more: number): void {
    while ((this.#entryCount + more + 1) * 2 > this.#entries.length) {
      const larger = new Int32Array(this.#entries.length * 2);
      larger.set(this.#entries);
      this.#entries = larger;
    }
    // At most half of the slots are taken, so probes stay short.
    while ((this.#termCount + more) * 4 > this.#table.length) {
      const old = this.#table;
      this.#table = new Int32Array(old.length * 2);
      for (let from = 0; from < old.length; from += 2) {
        if (old[from + 1] === 0) continue;
        const to = slotOf(this.#table, old[from] as number);
        this.#table[to] = old[from] as number;
        this.#table[to + 1] = old[from + 1] as number;
      }
    }
  }
}

/** The term's slot, or the free one where it belongs. */
function slotOf(table: Int32Array, term: number): number {
  const mask = table.length - 2;
  let slot = (Math.imul(term, 0x85ebca6b) >>> Math.clz32(mask)) & mask;
  while (table[slot + 1] !== 0 && table[slot] !== term) slot = (slot + 2) & mask;
  return slot;
}
