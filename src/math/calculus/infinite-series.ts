// Sums to infinity, which are estimated: Levin's transform is taken further and further out until two agree.
import { MathError } from "../errors.ts";
import { type Ball, holdsZero, magnitude, makeBall, ZERO_BALL } from "../number/ball.ts";
import {
  abs,
  add,
  divide,
  estimate,
  integer,
  multiply,
  type Real,
  subtract,
  toBall,
  withExtraBits,
  ZERO,
} from "../number/index.ts";
import { widen } from "../number/interval.ts";
import { integerPower } from "../number/powers.ts";
import { wantedBits } from "../number/precision.ts";
import { allowance, type Formula, outcome, valueAt } from "./pieces.ts";

/** Far enough out to show how the terms behave in the end. */
const FAR = 2n ** 18n;
const NOT_SETTLED = "The series does not settle: it may diverge, or converge too irregularly. Sum a finite range.";

/** Terms of one sign must fall faster than 1/k, and alternating ones must fall at all. */
function rejectDivergent(term: (index: bigint) => Ball): void {
  const [first, next, far] = [term(FAR), term(FAR + 1n), term(2n * FAR)];
  if (holdsZero(first) || holdsZero(far)) return;
  const fall = estimate(abs(divide(far, first)));
  if (fall < (first.mid < 0n === next.mid < 0n ? 0.499 : 0.99)) return;
  throw new MathError("divergent", "The series diverges, or converges too slowly to estimate. Sum a finite range.");
}

/** Levin's u-transform of the terms from the `offset`-th on, with `before` the sum of those before. */
function levin(terms: readonly Ball[], offset: number, before: Real): Ball {
  const order = terms.length - 1;
  let [partial, top, bottom, binomial]: [Real, Real, Real, bigint] = [before, ZERO, ZERO, 1n];
  terms.forEach((term, j) => {
    partial = add(partial, term);
    const weight = divide(
      multiply(integer(binomial), integerPower(toBall(integer(offset + j)), BigInt(order - 2))),
      term,
    );
    [top, bottom] = [add(top, multiply(weight, partial)), add(bottom, weight)];
    binomial = (-binomial * BigInt(order - j)) / BigInt(j + 1);
  });
  return toBall(divide(top, bottom));
}

export function infiniteSum(f: Formula, from: bigint): Real {
  const wanted = wantedBits();
  const length = Math.ceil(wanted / 3) + 4;
  const term = (index: bigint): Ball => toBall(valueAt(f, integer(from + index)));
  rejectDivergent(term);
  const farSize = magnitude(term(FAR)) + 18;
  const checkWork = allowance(1500, NOT_SETTLED);

  // The transform cancels about this many bits for each of its terms.
  return withExtraBits(12 * length, () => {
    let total: Real = ZERO;
    let previous: Ball | undefined;
    let scale = magnitude(ZERO_BALL);
    for (let count = 0, nextTry = 0; ; count += length) {
      checkWork();
      const terms = Array.from({ length }, (_, j) => term(BigInt(count + j)));
      const before = total;
      total = terms.reduce(add, total);
      const largest = Math.max(...terms.map(magnitude));
      scale = Math.max(scale, largest);
      const tolerance = makeBall(1n, 0, scale - wanted);
      if (Math.max(largest + 18, farSize) < scale - wanted) return widen(toBall(total), tolerance);
      if (count < nextTry) continue;
      nextTry = 2 * count;
      const limit = outcome(() => levin(terms, count + Math.max(1, Number(from)), before));
      if (limit instanceof MathError) continue;
      if (previous && magnitude(toBall(subtract(limit, previous))) < scale - wanted) return widen(limit, tolerance);
      previous = limit;
    }
  });
}
