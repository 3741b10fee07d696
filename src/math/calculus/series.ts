import { charge } from "../budget.ts";
import { add, comb, integer, multiply, ONE, polynomialOf, type Real, subtract, ZERO } from "../number/index.ts";
import type { Formula } from "./pieces.ts";
import { evaluatePolynomial } from "./polynomial.ts";

/** No term costs less, so a range that could never end in time is refused before it starts. */
const LEAST_TERM_COST = 100;
/** A sum of more terms than this is worth testing for a closed form. */
const LONG_SUM = 2000n;

function fold(f: Formula, from: bigint, to: bigint, combine: (a: Real, b: Real) => Real, empty: Real): Real {
  charge(Math.max(0, Number(to - from)) * LEAST_TERM_COST);
  let total = empty;
  for (let k = from; k <= to; k++) {
    charge(LEAST_TERM_COST);
    total = combine(total, f(integer(k)));
  }
  return total;
}

export function productOver(f: Formula, from: bigint, to: bigint): Real {
  return fold(f, from, to, multiply, ONE);
}

export function sumOver(f: Formula, from: bigint, to: bigint): Real {
  const coefficients = to - from > LONG_SUM ? polynomialOf(f) : undefined;
  return coefficients ? polynomialSum(coefficients, from, to - from + 1n) : fold(f, from, to, add, ZERO);
}

/** Newton's formula: the sum of `count` terms is Σ Δʲp(from) · C(count, j + 1). */
function polynomialSum(coefficients: readonly Real[], from: bigint, count: bigint): Real {
  let differences = coefficients.map((_, k) => evaluatePolynomial(coefficients, integer(from + BigInt(k))));
  let total: Real = ZERO;
  for (let j = 1; differences.length > 0; j++) {
    total = add(total, multiply(differences[0] as Real, comb(integer(count), integer(j))));
    const row = differences;
    charge(200 * row.length);
    differences = row.slice(1).map((value, k) => subtract(value, row[k] as Real));
  }
  return total;
}
