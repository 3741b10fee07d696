// Exact fractions. They are not kept in lowest terms: a gcd at each step costs far more than the longer numbers do.
import { charge, productCost } from "../budget.ts";
import { MathError } from "../errors.ts";
import { gcd, gcdAbove } from "./gcd.ts";
import { absolute, big, bitLength, floorDivide, integerRoot, log2Estimate } from "./integers.ts";

export interface Rational {
  readonly kind: "rational";
  readonly num: bigint;
  /** Positive. Not in lowest terms: see `lowestTerms`. */
  readonly den: bigint;
  /** Whether arithmetic on it is slow enough to be charged for, and its result to be checked for size. */
  readonly large: boolean;
}

export type Sign = -1 | 0 | 1;

const LARGE = 1n << 2048n;
const MINUS_LARGE = -LARGE;

export function divisionByZero(): MathError {
  return new MathError("division_by_zero", "Division by zero has no value. Check the divisor.");
}

function fraction(num: bigint, den: bigint): Rational {
  return { kind: "rational", num, den, large: den >= LARGE || num >= LARGE || num <= MINUS_LARGE };
}

export function rational(num: bigint, den: bigint): Rational {
  if (den > 0n) return fraction(num, den);
  if (den === 0n) throw divisionByZero();
  return fraction(-num, -den);
}

export function integer(n: bigint | number): Rational {
  return fraction(typeof n === "bigint" ? n : n >= 0 ? big(n) : BigInt(n), 1n);
}

export const ZERO = integer(0n);
export const ONE = integer(1n);
export const TWO = integer(2n);
export const MINUS_ONE = integer(-1n);
export const HALF = rational(1n, 2n);

export function signOf(n: bigint): Sign {
  return n > 0n ? 1 : n < 0n ? -1 : 0;
}

function sizeOf(x: Rational): number {
  return Math.max(bitLength(x.num), bitLength(x.den));
}

function chargeCrossProducts(a: Rational, b: Rational): void {
  const [aDen, bDen] = [bitLength(a.den), bitLength(b.den)];
  charge(productCost(bitLength(a.num), bDen) + productCost(bitLength(b.num), aDen) + 3 * productCost(aDen, bDen));
}

export function addRationals(a: Rational, b: Rational): Rational {
  if (a.large || b.large) chargeCrossProducts(a, b);
  if (a.den === b.den) return fraction(a.num + b.num, a.den);
  if (a.den < b.den) return addRationals(b, a);
  if (b.den === 1n) return fraction(a.num + b.num * a.den, a.den);
  // One denominator divides the other whenever both are decimals, so a long column of amounts stays short.
  const factor = a.den / b.den;
  if (factor * b.den === a.den) return fraction(a.num + b.num * factor, a.den);
  return fraction(a.num * b.den + b.num * a.den, a.den * b.den);
}

export function negateRational(x: Rational): Rational {
  return { kind: "rational", num: -x.num, den: x.den, large: x.large };
}

export function multiplyRationals(a: Rational, b: Rational): Rational {
  if (a.large || b.large) charge(2 * productCost(sizeOf(a), sizeOf(b)));
  return fraction(a.num * b.num, a.den === 1n ? b.den : b.den === 1n ? a.den : a.den * b.den);
}

export function invertRational(x: Rational): Rational {
  return rational(x.den, x.num);
}

export function divideRationals(a: Rational, b: Rational): Rational {
  return a.den === b.den ? rational(a.num, b.num) : multiplyRationals(a, invertRational(b));
}

export function compareRationals(a: Rational, b: Rational): Sign {
  if (a.large || b.large) chargeCrossProducts(a, b);
  const left = a.den === b.den ? a.num : a.num * b.den;
  const right = a.den === b.den ? b.num : b.num * a.den;
  return left > right ? 1 : left < right ? -1 : 0;
}

function chargeQuotient(x: Rational): void {
  const denBits = bitLength(x.den);
  charge(3 * productCost(Math.max(0, bitLength(x.num) - denBits), denBits));
}

export function floorRational(x: Rational): bigint {
  if (x.den === 1n) return x.num;
  if (x.large) chargeQuotient(x);
  return floorDivide(x.num, x.den);
}

/** The integer that `x` equals, if any. */
export function wholeValue(x: Rational): bigint | undefined {
  if (x.den === 1n) return x.num;
  if (x.large) chargeQuotient(x);
  return x.num % x.den === 0n ? x.num / x.den : undefined;
}

function cancel(x: Rational, divisor: bigint): Rational {
  return divisor === 1n ? x : fraction(x.num / divisor, x.den / divisor);
}

export function lowestTerms(x: Rational): Rational {
  return x.den === 1n ? x : cancel(x, gcd(x.num, x.den));
}

/** Lowest terms if their denominator has at most about `bits` bits. The cost follows `bits`, not the size of `x`. */
export function shortTerms(x: Rational, bits: number): Rational | undefined {
  const divisor = gcdAbove(x.num, x.den, x.den >> big(bits));
  return divisor === undefined ? undefined : cancel(x, divisor);
}

/** An estimate of log2 |x|, for sizes and first guesses. */
export function rationalLog2(x: Rational): number {
  return log2Estimate(x.num) - log2Estimate(x.den);
}

/** x^n, where the caller has checked the size of the result. */
export function rationalToThe(x: Rational, n: bigint): Rational {
  if (n < 0n) return rationalToThe(invertRational(x), -n);
  const power = (base: bigint): bigint => {
    if (base === 1n) return base;
    charge(productCost((Number(n) * bitLength(base)) / 2) * 2);
    return base ** n;
  };
  return fraction(power(x.num), power(x.den));
}

function perfectRoot(n: bigint, degree: number): bigint | undefined {
  if (n === 1n) return n;
  // A root of a double is near enough to a true integer root that most candidates fall without a BigInt.
  const estimate = n < 2n ** 50n ? Number(n) ** (1 / degree) : 0;
  if (Math.abs(estimate - Math.round(estimate)) > 1e-6) return undefined;
  const root = integerRoot(n, degree);
  return root ** BigInt(degree) === n ? root : undefined;
}

/** The rational root of a positive `x` in lowest terms, if it has one. */
export function rationalRoot(x: Rational, degree: bigint): Rational | undefined {
  if (x.num === x.den) return ONE;
  if (degree >= sizeOf(x)) return undefined;
  const num = perfectRoot(absolute(x.num), Number(degree));
  const den = num && perfectRoot(x.den, Number(degree));
  return num && den ? fraction(num, den) : undefined;
}
