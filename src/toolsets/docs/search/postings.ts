/**
 * For each term, the passages that hold it, as variable-length numbers of seven bits a byte. A list starts with its
 * length. Each posting is twice the step from the passage before, plus one if a byte with the term's count follows.
 * That takes a third of the memory of plain numbers.
 */
export interface Postings {
  /** In rising order. */
  readonly terms: Int32Array;
  /** Where each term's list starts. */
  readonly listStarts: Int32Array;
  readonly lists: Uint8Array;
}

/** Reads one list from its start. */
export class PostingReader {
  /** The number of passages in the list. */
  readonly length: number;
  readonly #bytes: Uint8Array;
  #at: number;
  passage = 0;
  count = 0;

  constructor({ terms, listStarts, lists }: Postings, term: number) {
    const index = firstAtLeast(terms, term);
    this.#bytes = lists;
    this.#at = listStarts[index] ?? 0;
    this.length = terms[index] === term ? this.#readNumber() : 0;
  }

  /** Moves `passage` and `count` on to the next posting. */
  advance(): void {
    const code = this.#readNumber();
    this.passage += code >> 1;
    this.count = code & 1 ? (this.#bytes[this.#at++] as number) : 1;
  }

  #readNumber(): number {
    let byte = this.#bytes[this.#at++] as number;
    let number = byte & 0x7f;
    for (let shift = 7; byte > 0x7f; shift += 7) {
      byte = this.#bytes[this.#at++] as number;
      number |= (byte & 0x7f) << shift;
    }
    return number;
  }
}

/** Gives the place after the number. */
export function writeNumber(bytes: Uint8Array, start: number, number: number): number {
  let at = start;
  let rest = number;
  for (; rest > 0x7f; rest >>= 7) bytes[at++] = rest | 0x80;
  bytes[at] = rest;
  return at + 1;
}

export function writePosting(bytes: Uint8Array, start: number, step: number, count: number): number {
  if (count === 1) return writeNumber(bytes, start, step * 2);
  const at = writeNumber(bytes, start, step * 2 + 1);
  bytes[at] = count;
  return at + 1;
}

export function sizeOfNumber(number: number): number {
  return number < 0x80 ? 1 : 1 + sizeOfNumber(number >> 7);
}

export function sizeOfPosting(step: number, count: number): number {
  return sizeOfNumber(step * 2) + (count === 1 ? 0 : 1);
}

/** Binary search. Gives the length if every number is smaller. */
export function firstAtLeast(sorted: Int32Array, wanted: number): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] as number) < wanted) low = middle + 1;
    else high = middle;
  }
  return low;
}
