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

export interface PostingList {
  readonly bytes: Uint8Array;
  /** Where the first posting is. */
  readonly start: number;
  readonly length: number;
}

const EMPTY: PostingList = { bytes: new Uint8Array(0), start: 0, length: 0 };

let decoded = new Int32Array(0);

export function findList({ terms, listStarts, lists }: Postings, term: number): PostingList {
  const index = firstAtLeast(terms, term);
  if (terms[index] !== term) return EMPTY;
  const at = listStarts[index] as number;
  const length = readNumber(lists, at);
  return { bytes: lists, start: at + sizeOfNumber(length), length };
}

/** Gives each passage followed by its count. The next call overwrites the array. */
export function readList({ bytes, start, length }: PostingList): Int32Array {
  if (decoded.length < length * 2) decoded = new Int32Array(length * 4);
  const postings = decoded;
  for (let index = 0, at = start, passage = 0; index < length * 2; index += 2) {
    let code = bytes[at] as number;
    if (code < 0x80) at++;
    else {
      code = readNumber(bytes, at);
      at += sizeOfNumber(code);
    }
    // Whether a count follows cannot be predicted, so it is read without a branch.
    const hasCount = code & 1;
    passage += code >> 1;
    postings[index] = passage;
    postings[index + 1] = 1 + hasCount * ((bytes[at + hasCount - 1] as number) - 1);
    at += hasCount;
  }
  return postings;
}

function readNumber(bytes: Uint8Array, at: number): number {
  const byte = bytes[at] as number;
  return byte < 0x80 ? byte : (byte & 0x7f) | (readNumber(bytes, at + 1) << 7);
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
