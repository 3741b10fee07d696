// The number core's public face. Rationals work; the functions marked `pending` arrive with balls.
import { MathError } from "../errors.ts";

export interface Rational {
  readonly kind: "rational";
  readonly num: bigint;
  /** Positive. Not in lowest terms: see `lowestTerms`. */
  readonly den: bigint;
}
export type Real = Rational | { readonly kind: "form" } | { readonly kind: "ball" } | { readonly kind: "jet" };
export type Sign = -1 | 0 | 1;
export type StoredReal = string | readonly (string | number)[];
export interface Printed {
  readonly text: string;
  readonly json: number | string;
  readonly exact: boolean;
  readonly fraction?: string;
}
export class Undecided extends MathError {
  constructor(message: string) {
    super("undecided", message);
  }
}
export const DEFAULT_DIGITS = 15;
export const MAX_DIGITS = 10_000;

function pending(): never {
  throw new MathError("pending", "Only rationals work so far.");
}
function q(x: Real): Rational {
  return x.kind === "rational" ? x : pending();
}
export function rational(num: bigint, den: bigint): Rational {
  if (den === 0n) throw new MathError("division_by_zero", "Division by zero.");
  return den < 0n ? { kind: "rational", num: -num, den: -den } : { kind: "rational", num, den };
}
export const integer = (n: bigint | number): Rational => rational(BigInt(n), 1n);
export const ZERO = integer(0);
export const ONE = integer(1);
export const TWO = integer(2);
export const HALF = rational(1n, 2n);
export const PI: Real = { kind: "form" };
export const E: Real = { kind: "form" };
export const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? (a < 0n ? -a : a) : gcd(b, a % b));
export const bitLength = (n: bigint): number => (n === 0n ? 0 : (n < 0n ? -n : n).toString(2).length);
export const lowestTerms = (x: Rational): Rational => rational(x.num / gcd(x.num, x.den), x.den / gcd(x.num, x.den));
export function parseDecimal(text: string): Real | undefined {
  const match = /^([+-]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d+))?$/i.exec(text);
  if (!match) return undefined;
  const scale = Number(match[4] ?? 0) - (match[3] ?? "").length;
  return multiply(integer(BigInt(`${match[1]}${match[2]}${match[3]}`)), power(integer(10), integer(scale)));
}
export const decimal = (value: string | number): Real => parseDecimal(String(value)) ?? pending();
export const add = (a: Real, b: Real): Real => rational(q(a).num * q(b).den + q(b).num * q(a).den, q(a).den * q(b).den);
export const negate = (a: Real): Real => rational(-q(a).num, q(a).den);
export const subtract = (a: Real, b: Real): Real => add(a, negate(b));
export const multiply = (a: Real, b: Real): Real => rational(q(a).num * q(b).num, q(a).den * q(b).den);
export const divide = (a: Real, b: Real): Real => rational(q(a).num * q(b).den, q(a).den * q(b).num);
export const square = (a: Real): Real => multiply(a, a);
export const sum = (terms: readonly Real[]): Real => terms.reduce(add, ZERO);
export const sign = (a: Real): Sign => (q(a).num > 0n ? 1 : q(a).num < 0n ? -1 : 0);
export const compare = (a: Real, b: Real): Sign => sign(subtract(a, b));
export const abs = (a: Real): Real => (sign(a) < 0 ? negate(a) : a);
export const min = (a: Real, b: Real): Real => (compare(a, b) <= 0 ? a : b);
export const max = (a: Real, b: Real): Real => (compare(a, b) >= 0 ? a : b);
export const isRational = (a: Real): a is Rational => a.kind === "rational";
export const isZero = (a: Real): boolean => a.kind === "rational" && a.num === 0n;
export const toBigInt = (a: Real): bigint | undefined => (q(a).num % q(a).den === 0n ? q(a).num / q(a).den : undefined);
export const floor = (a: Real): Real => integer(q(a).num / q(a).den - (q(a).num % q(a).den < 0n ? 1n : 0n));
export const ceil = (a: Real): Real => negate(floor(negate(a)));
export const trunc = (a: Real): Real => integer(q(a).num / q(a).den);
export const mod = (a: Real, b: Real): Real => subtract(a, multiply(b, floor(divide(a, b))));
export function round(a: Real, places = 0): Real {
  const scale = power(integer(10), integer(places));
  return divide(multiply(integer(sign(a)), floor(add(abs(multiply(a, scale)), HALF))), scale);
}
export function power(a: Real, b: Real): Real {
  const n = toBigInt(b) ?? pending();
  return n < 0n ? rational(q(a).den ** -n, q(a).num ** -n) : rational(q(a).num ** n, q(a).den ** n);
}
const unary: (x: Real) => Real = pending;
const binary: (a: Real, b: Real) => Real = pending;
export const [sqrt, cbrt, exp, ln, sin, cos, tan, asin, acos, atan] = [
  unary,
  unary,
  unary,
  unary,
  unary,
  unary,
  unary,
  unary,
  unary,
  unary,
];
export const [sinh, cosh, tanh, asinh, acosh, atanh] = [unary, unary, unary, unary, unary, unary];
export const [factorial, gamma, lnGamma, erf, erfc] = [unary, unary, unary, unary, unary];
export const [root, log, atan2, comb, perm] = [binary, binary, binary, binary, binary];
export const refine = <T>(attempt: () => T, _digits: number = DEFAULT_DIGITS): T => attempt();
export const toNumber = (x: Real): number => Number(q(x).num) / Number(q(x).den);
export function print(x: Real, _digits: number = DEFAULT_DIGITS): Printed {
  const whole = toBigInt(x);
  return whole === undefined ? pending() : { text: String(whole), json: String(whole), exact: true };
}
export const isExact = (x: Real): boolean => x.kind !== "ball";
export const encodeReal = (x: Real): StoredReal => `${q(x).num}/${q(x).den}`;
export const decodeReal: (stored: StoredReal) => Real = pending;
