/** For each term, the passages that hold it. */
export interface Postings {
  /** In rising order. */
  readonly terms: Int32Array;
  /** Where each term's postings start, and then where the last one's end. */
  readonly postingStarts: Int32Array;
  /** A passage's number above `COUNT_BITS`, and the term's count in it below. */
  readonly postings: Int32Array;
}

export const COUNT_BITS = 8;
export const MAX_COUNT = (1 << COUNT_BITS) - 1;

const NONE = new Int32Array(0);

export function postingsOf({ terms, postingStarts, postings }: Postings, term: number): Int32Array {
  const at = firstAtLeast(terms, term);
  return terms[at] === term ? postings.subarray(postingStarts[at], postingStarts[at + 1]) : NONE;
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
