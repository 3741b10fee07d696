import { type Postings, sizeOfNumber, sizeOfPosting, writeNumber, writePosting } from "./postings.ts";

const COUNT_BITS = 7;
const MAX_COUNT = (1 << COUNT_BITS) - 1;

/** Turns the terms of each passage into the passages of each term. Its arrays are reused after `finish`. */
export class Inverter {
  /** A hash table of pairs: a term and its number. Zero there marks a free slot. */
  #table = new Int32Array(1 << 13);
  /** Terms are numbered from 1 as they first appear, which keeps the common ones together in the processor's cache. */
  #termCount = 0;
  /** By a term's number. */
  #latestEntries = new Int32Array(1 << 13);
  /** From 1, an entry for each different term of each passage: the term's number, and below it its count. */
  #entries = new Int32Array(1 << 13);
  #entryCount = 1;
  /** Each passage's first entry. */
  #firstEntries = [1];

  /** Adds terms to the current passage. */
  add(terms: Int32Array, weight: number): void {
    this.#reserve(terms.length);
    const table = this.#table;
    const entries = this.#entries;
    const latestEntries = this.#latestEntries;
    const firstEntry = this.#firstEntries.at(-1) as number;
    for (let at = 0; at < terms.length; at++) {
      const term = terms[at] as number;
      const slot = slotOf(table, term);
      if (table[slot + 1] === 0) {
        table[slot] = term;
        table[slot + 1] = ++this.#termCount;
      }
      const number = table[slot + 1] as number;
      const latest = latestEntries[number] as number;
      if (latest >= firstEntry) {
        const entry = entries[latest] as number;
        if ((entry & MAX_COUNT) + weight <= MAX_COUNT) entries[latest] = entry + weight;
      } else {
        latestEntries[number] = this.#entryCount;
        entries[this.#entryCount++] = (number << COUNT_BITS) | weight;
      }
    }
  }

  endPassage(): void {
    this.#firstEntries.push(this.#entryCount);
  }

  finish(): Postings {
    const table = this.#table;
    const terms = termsIn(table, this.#termCount).sort();

    // One pass measures the lists, and the next fills them.
    const lengths = new Int32Array(terms.length + 1);
    const ends = new Int32Array(terms.length + 1);
    this.#forEachPosting((number, step, count) => {
      lengths[number] = (lengths[number] as number) + 1;
      ends[number] = (ends[number] as number) + sizeOfPosting(step, count);
    });
    const lists = new Uint8Array(
      ends.reduce((sum, size, number) => sum + size + sizeOfNumber(lengths[number] as number)),
    );
    let free = 0;
    const listStarts = terms.map((term) => {
      const number = table[slotOf(table, term) + 1] as number;
      const start = free;
      const first = writeNumber(lists, start, lengths[number] as number);
      free = first + (ends[number] as number);
      ends[number] = first;
      return start;
    });
    this.#forEachPosting((number, step, count) => {
      ends[number] = writePosting(lists, ends[number] as number, step, count);
    });

    table.fill(0);
    this.#latestEntries.fill(0);
    this.#termCount = 0;
    this.#entryCount = 1;
    this.#firstEntries = [1];
    return { terms, listStarts, lists };
  }

  #forEachPosting(visit: (number: number, step: number, count: number) => void): void {
    const entries = this.#entries;
    const previous = new Int32Array(this.#termCount + 1);
    for (let passage = 0, at = 1; passage < this.#firstEntries.length - 1; passage++) {
      for (const end = this.#firstEntries[passage + 1] as number; at < end; at++) {
        const number = (entries[at] as number) >> COUNT_BITS;
        visit(number, passage - (previous[number] as number), (entries[at] as number) & MAX_COUNT);
        previous[number] = passage;
      }
    }
  }

  #reserve(more: number): void {
    this.#entries = withRoom(this.#entries, this.#entryCount + more);
    this.#latestEntries = withRoom(this.#latestEntries, this.#termCount + more + 1);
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

function withRoom(array: Int32Array<ArrayBuffer>, length: number): Int32Array<ArrayBuffer> {
  if (length <= array.length) return array;
  const larger = new Int32Array(Math.max(length, array.length * 2));
  larger.set(array);
  return larger;
}

function termsIn(table: Int32Array, termCount: number): Int32Array {
  const terms = new Int32Array(termCount);
  for (let slot = 0, count = 0; slot < table.length; slot += 2) {
    if (table[slot + 1] !== 0) terms[count++] = table[slot] as number;
  }
  return terms;
}

/** The term's slot, or the free one where it belongs. */
function slotOf(table: Int32Array, term: number): number {
  const mask = table.length - 2;
  let slot = (Math.imul(term, 0x85ebca6b) >>> Math.clz32(mask)) & mask;
  while (table[slot + 1] !== 0 && table[slot] !== term) slot = (slot + 2) & mask;
  return slot;
}
