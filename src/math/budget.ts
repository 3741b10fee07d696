import { MathError } from "./errors.ts";

// Work is counted in rough nanoseconds. The count only decides when to read the clock and whether an operation
// would fit in the time left, so a factor of a few either way does no harm.
const WORK_PER_MILLISECOND = 1e6;
const WORK_BETWEEN_CLOCK_READS = 1e5;

let deadline = Number.POSITIVE_INFINITY;
let work = 0;
let nextClockRead = 0;

/** Runs `run`, in which `charge` throws `time_limit` once the time is up. An inner budget never outlasts an outer. */
export function withBudget<T>(milliseconds: number, run: () => T): T {
  const outer = deadline;
  deadline = Math.min(outer, performance.now() + milliseconds);
  if (outer === Number.POSITIVE_INFINITY) {
    work = 0;
    nextClockRead = WORK_BETWEEN_CLOCK_READS;
  }
  try {
    return run();
  } finally {
    deadline = outer;
  }
}

/** Announces work of about `cost` nanoseconds, and throws before it starts if it would overrun the budget. */
export function charge(cost: number): void {
  work += cost;
  if (work < nextClockRead) return;
  if (performance.now() + cost / WORK_PER_MILLISECOND > deadline) {
    throw new MathError("time_limit", "This takes too long. Use smaller numbers, fewer terms or fewer digits.");
  }
  nextClockRead = work + WORK_BETWEEN_CLOCK_READS;
}

/** The work charged so far, in rough milliseconds. Unlike the clock, it does not depend on the machine's load. */
export function workDone(): number {
  return work / WORK_PER_MILLISECOND;
}

/** The cost of multiplying two BigInts of these sizes in bits. A division costs about three times as much. */
export function productCost(bits: number, otherBits: number = bits): number {
  const short = Math.min(bits, otherBits) / 64 + 1;
  const long = Math.max(bits, otherBits) / 64 + 1;
  // Schoolbook, then Karatsuba, then FFT, as V8 does.
  return 100 + 2 * long * (short < 32 ? short : Math.min(4 * short ** 0.6, 500));
}
