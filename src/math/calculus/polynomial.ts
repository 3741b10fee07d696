// Polynomials as coefficients from the constant up.
import { charge, productCost } from "../budget.ts";
import { add, bitLength, gcd, multiply, type Rational, type Real, ZERO } from "../number/index.ts";

export type Integers = readonly bigint[];

export function evaluatePolynomial(coefficients: readonly Real[], x: Real): Real {
  charge(100 * coefficients.length);
  return coefficients.reduceRight((total, coefficient) => add(multiply(total, x), coefficient), ZERO);
}

function primitivePart(p: Integers): Integers {
  const content = p.reduce(gcd, 0n);
  return p.map((coefficient) => coefficient / content);
}

/** The polynomial with the same roots and the smallest whole coefficients. */
export function toIntegers(coefficients: readonly Rational[]): Integers {
  const common = coefficients.reduce((multiple, { den }) => (multiple / gcd(multiple, den)) * den, 1n);
  return primitivePart(coefficients.map(({ num, den }) => num * (common / den)));
}

/** p(x + 1) */
export function shiftByOne(p: Integers): bigint[] {
  const shifted = [...p];
  const size = bitLength(p[0] as bigint) + bitLength(p.at(-1) as bigint) + p.length;
  for (let i = 0; i < p.length - 1; i++) {
    charge((p.length - i) * (40 + size / 32));
    for (let j = p.length - 2; j >= i; j--) shifted[j] = (shifted[j] as bigint) + (shifted[j + 1] as bigint);
  }
  return shifted;
}

/** By Descartes' rule, the positive roots number this many, or fewer by an even number. */
export function signChanges(p: Integers): number {
  const signs = p.filter((coefficient) => coefficient !== 0n).map((coefficient) => coefficient > 0n);
  return signs.filter((sign, index) => index > 0 && sign !== signs[index - 1]).length;
}

/** Long division of a multiple of `dividend`, chosen so that everything stays whole. */
function pseudoDivide(dividend: Integers, divisor: Integers): { quotient: Integers; remainder: Integers } {
  const lead = divisor.at(-1) as bigint;
  let quotient: bigint[] = [];
  let rest = [...dividend];
  while (rest.length >= divisor.length) {
    const top = rest.pop() as bigint;
    const offset = rest.length - divisor.length + 1;
    charge(3 * dividend.length * productCost(bitLength(top), bitLength(lead)));
    rest = rest.map((coefficient, k) => coefficient * lead - top * (divisor[k - offset] ?? 0n));
    quotient = [top, ...quotient.map((coefficient) => coefficient * lead)];
  }
  return { quotient, remainder: rest.slice(0, rest.findLastIndex((coefficient) => coefficient !== 0n) + 1) };
}

/** The polynomial with the same roots, each once: p / gcd(p, p'). */
export function squareFreePart(p: Integers): Integers {
  let a = p;
  let b: Integers = p.slice(1).map((coefficient, k) => coefficient * BigInt(k + 1));
  while (b.length > 0) [a, b] = [b, primitivePart(pseudoDivide(a, b).remainder)];
  return primitivePart(pseudoDivide(p, primitivePart(a)).quotient);
}
