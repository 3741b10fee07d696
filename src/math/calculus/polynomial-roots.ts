// Every real root of a polynomial, by exact algebra where its coefficients are rational.
import {
  abs,
  add,
  bitLength,
  divide,
  integer,
  isRational,
  isZero,
  max,
  negate,
  ONE,
  type Real,
  rational,
  sign,
  sqrt,
  square,
  subtract,
  TWO,
  toBall,
  ZERO,
} from "../number/index.ts";
import { upperEnd } from "../number/interval.ts";
import { narrowRoot } from "./narrow-root.ts";
import type { Range } from "./pieces.ts";
import {
  evaluatePolynomial,
  type Integers,
  shiftByOne,
  signChanges,
  squareFreePart,
  toIntegers,
} from "./polynomial.ts";
import { findRoots, type Roots } from "./roots.ts";

/** Bisection this deep suggests a repeated root, which would never be isolated. */
const SUSPECT_DEPTH = 48;

/** The distinct real roots in rising order. The last coefficient is not zero. */
export function polynomialRoots(coefficients: readonly Real[]): Pick<Roots, "roots" | "isProved"> {
  const zeros = coefficients.findIndex((coefficient) => !isZero(coefficient));
  const p = coefficients.slice(zeros);
  const { roots, isProved } = nonzeroRoots(p);
  if (zeros === 0) return { roots, isProved };
  return { roots: [...roots.filter((x) => sign(x) < 0), ZERO, ...roots.filter((x) => sign(x) > 0)], isProved };
}

function nonzeroRoots(p: readonly Real[]): Pick<Roots, "roots" | "isProved"> {
  const lead = p.at(-1) as Real;
  const monic = p.slice(0, -1).map((coefficient) => divide(coefficient, lead));
  if (p.length <= 2) return { roots: monic.map(negate), isProved: true };
  if (p.length === 3) return { roots: quadraticRoots(...(monic as [Real, Real])), isProved: true };
  if (p.every(isRational)) {
    const whole = toIntegers(p);
    const mirrored = whole.map((coefficient, k) => (k % 2 === 0 ? coefficient : -coefficient));
    return { roots: [...positiveRoots(mirrored).map(negate).reverse(), ...positiveRoots(whole)], isProved: true };
  }
  // Cauchy's bound: no root is further from zero.
  const bound = upperEnd(toBall(add(ONE, monic.map(abs).reduce(max))));
  return findRoots((x) => evaluatePolynomial(p, x), [negate(bound), bound]);
}

/** Of x² + b·x + c. */
function quadraticRoots(c: Real, b: Real): Real[] {
  const centre = divide(b, negate(TWO));
  const discriminant = subtract(square(centre), c);
  if (sign(discriminant) <= 0) return sign(discriminant) < 0 ? [] : [centre];
  return [subtract(centre, sqrt(discriminant)), add(centre, sqrt(discriminant))];
}

/** The positive roots in rising order, where neither the first nor the last coefficient is zero. */
export function positiveRootsOf(p: readonly Real[]): Real[] {
  if (p.length > 3 && p.every(isRational)) return positiveRoots(toIntegers(p));
  return nonzeroRoots(p).roots.filter((root) => sign(root) > 0);
}

function positiveRoots(p: Integers): Real[] {
  return (
    isolateAndNarrow(p, SUSPECT_DEPTH) ?? (isolateAndNarrow(squareFreePart(p), Number.POSITIVE_INFINITY) as Real[])
  );
}

/** The Vincent-Collins-Akritas method: bisect until Descartes' rule counts no root or one. */
function isolateAndNarrow(p: Integers, maxDepth: number): Real[] | undefined {
  const degree = p.length - 1;
  const leadBits = bitLength(p[degree] as bigint);
  // Fujiwara's bound: every root is below twice the greatest |p[k] / lead|^(1 / (degree - k)).
  const boundBits =
    p.slice(0, -1).reduce((most, c, k) => Math.max(most, Math.ceil((bitLength(c) - leadBits + 1) / (degree - k))), 0) +
    1;
  const coefficients = p.map((coefficient) => integer(coefficient));
  const roots: (() => Real)[] = [];

  const narrow = (q: Integers, range: Range): boolean => {
    const lowSign = (q.find((coefficient) => coefficient !== 0n) as bigint) > 0n ? 1 : -1;
    roots.push(() => narrowRoot((x) => evaluatePolynomial(coefficients, x), range, lowSign));
    return true;
  };
  const pointAt = (index: bigint, depth: number): Real => rational(index << BigInt(boundBits), 1n << BigInt(depth));

  /** The roots of q between 0 and 1 are those of p in the index-th of 2^depth pieces. */
  const isolate = (q: Integers, index: bigint, depth: number): boolean => {
    const count = signChanges(shiftByOne(q.toReversed()));
    if (count <= 1) return count === 0 || narrow(q, [pointAt(index, depth), pointAt(index + 1n, depth)]);
    if (depth > maxDepth + boundBits) return false;
    const left = q.map((coefficient, k) => coefficient << BigInt(degree - k));
    const right = shiftByOne(left);
    if (!isolate(left, 2n * index, depth + 1)) return false;
    if (right[0] === 0n) roots.push(() => pointAt(2n * index + 1n, depth + 1));
    return isolate(right, 2n * index + 1n, depth + 1);
  };

  const changes = signChanges(p);
  if (changes === 1) narrow(p, [ZERO, pointAt(1n, 0)]);
  const scaled = (): Integers => p.map((coefficient, k) => coefficient << BigInt(k * boundBits));
  return changes <= 1 || isolate(scaled(), 0n, 0) ? roots.map((root) => root()) : undefined;
}
