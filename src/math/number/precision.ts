import { workDone } from "../budget.ts";
import { MathError } from "../errors.ts";

export const DEFAULT_DIGITS = 15;
export const MAX_DIGITS = 10_000;

/** Bits beyond the printed digits, so that nearly every calculation is decided at the first attempt. */
const GUARD_BITS = 34;
const MAX_PRECISION = 2 ** 17;

/** A value that stays within 10^-N of zero is printed as that bound. The loose N is for work as slow as an integral. */
export const ZERO_BOUND_DIGITS = 1000;
const LOOSE_ZERO_BOUND_DIGITS = 30;

/** A question that the balls at this precision are too wide to answer. `refine` retries; past its limit it is a refusal. */
export class Undecided extends MathError {
  constructor(message: string) {
    // Searches throw thousands of these, and a stack trace is most of the cost of each.
    const frames = Error.stackTraceLimit;
    Error.stackTraceLimit = 0;
    super("undecided", message);
    Error.stackTraceLimit = frames;
  }
}

function bitsFor(digits: number): number {
  return Math.ceil(digits * Math.log2(10)) + GUARD_BITS;
}

let workingBits = bitsFor(DEFAULT_DIGITS);
let firstBits = workingBits;
let acceptedZeroBound: number | undefined;

/** The number of bits that a ball's midpoint keeps. */
export function precision(): number {
  return workingBits;
}

/**
 * The accuracy in bits for a method whose cost climbs steeply with it. It rises more slowly than the precision from
 * one attempt to the next, which leaves more and more room for cancellation inside the method.
 */
export function wantedBits(): number {
  return Math.min(workingBits, Math.ceil(firstBits + (workingBits - firstBits) / 3)) - 20;
}

export function withPrecision<T>(bits: number, run: () => T): T {
  const outer = workingBits;
  workingBits = Math.ceil(bits);
  try {
    return run();
  } finally {
    workingBits = outer;
  }
}

export function withExtraBits<T>(extra: number, run: () => T): T {
  return extra > 0 ? withPrecision(workingBits + extra, run) : run();
}

/** Defined once more precision is unlikely to help: the N for which printing may settle for "0 ± 1e-N". */
export function zeroBoundDigits(): number | undefined {
  return acceptedZeroBound;
}

/** Runs `attempt`, which must be pure, at doubling precision until it throws no `Undecided`. */
export function refine<T>(attempt: () => T, digits: number = DEFAULT_DIGITS): T {
  const outerBits = workingBits;
  const outerZeroBound = acceptedZeroBound;
  const outerFirstBits = firstBits;
  firstBits = bitsFor(digits);
  acceptedZeroBound = undefined;
  try {
    for (workingBits = firstBits; ; workingBits *= 2) {
      const workBefore = workDone();
      try {
        return attempt();
      } catch (error) {
        const milliseconds = workDone() - workBefore;
        const wasLast = acceptedZeroBound !== undefined && (milliseconds > 50 || workingBits >= MAX_PRECISION);
        if (!(error instanceof Undecided) || wasLast) throw error;
        acceptedZeroBound = nextZeroBound(2 * workingBits - 2 * firstBits, milliseconds);
      }
    }
  } finally {
    workingBits = outerBits;
    firstBits = outerFirstBits;
    acceptedZeroBound = outerZeroBound;
  }
}

/** Cheap attempts go on for longer, because a value like exp(1e-3000) - 1 does part from zero in the end. */
function nextZeroBound(spareBits: number, lastMilliseconds: number): number | undefined {
  if (spareBits > 0 && lastMilliseconds > 30) return LOOSE_ZERO_BOUND_DIGITS;
  if (spareBits >= (lastMilliseconds > 1 ? 2 ** 12 : 2 ** 15)) return ZERO_BOUND_DIGITS;
  return undefined;
}

/** The result of `run`, or undefined where it is undecided. */
export function ifDecided<T>(run: () => T): T | undefined {
  try {
    return run();
  } catch (error) {
    if (error instanceof Undecided) return undefined;
    throw error;
  }
}
