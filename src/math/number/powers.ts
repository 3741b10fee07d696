import { domainError } from "../errors.ts";
import { add, divide, maxDenominatorBits, maxNumeratorBits, multiply, negate, square, subtract } from "./arithmetic.ts";
import { ballPower } from "./atom.ts";
import { ZERO_BALL } from "./ball.ts";
import { ballToThe } from "./ball-powers.ts";
import { exp, ln } from "./exponential.ts";
import { type Exact, type Form, radical, raiseAtom } from "./form.ts";
import { absolute, bitLength, log2Estimate, powerOfTen } from "./integers.ts";
import { hull, lowerEnd, upperEnd } from "./interval.ts";
import { convolve, makeJet, rates, recurrence } from "./jet.ts";
import { knownSign, notSmooth, sign } from "./order.ts";
import { precision, withExtraBits } from "./precision.ts";
import {
  divisionByZero,
  HALF,
  integer,
  lowestTerms,
  MINUS_ONE,
  ONE,
  type Rational,
  rational,
  rationalToThe,
  shortTerms,
  ZERO,
} from "./rational.ts";
import { isExact, isZero, type Jet, type Real, toBall } from "./real.ts";
import { toBigInt } from "./rounding.ts";

let standInSign: Real | undefined;

/** Runs `run` with a constant in place of (-1)^k. The values are no longer the function's, but its other parts show. */
export function withoutAlternation<T>(run: () => T): T {
  const outer = standInSign;
  // With ±1, a factor like 1 - (-1)^k would vanish.
  standInSign = rational(7n, 8n);
  try {
    return run();
  } finally {
    standInSign = outer;
  }
}

/** x^y. A negative x has a real power only where y is a fraction with an odd denominator: (-8)^(1/3) = -2. */
export function power(x: Real, y: Real): Real {
  if (y.kind === "rational") {
    const reduced = y.large ? (shortTerms(y, 1024) ?? y) : lowestTerms(y);
    return reduced.den === 1n ? integerPower(x, reduced.num) : fractionalPower(x, reduced);
  }
  if (isZero(x)) {
    if (sign(y) < 0) throw divisionByZero();
    return sign(y) === 0 ? ONE : ZERO;
  }
  if (x.kind === "ball" && y.kind !== "jet" && isZero(lowerEnd(x)) && sign(y) > 0) {
    return hull(ZERO_BALL, toBall(power(upperEnd(x), y)));
  }
  if (sign(x) > 0) return exp(multiply(y, ln(x)));
  if (standInSign && sign(x) < 0) return multiply(standInSign, power(negate(x), y));
  // A negative base has a power only at scattered exponents, so as a function of the exponent it counts as undefined.
  const whole = y.kind === "jet" ? undefined : toBigInt(y);
  if (whole === undefined) throw noRealPower();
  return integerPower(x, whole);
}

export function sqrt(x: Real): Real {
  return fractionalPower(x, HALF);
}

export function cbrt(x: Real): Real {
  return fractionalPower(x, rational(1n, 3n));
}

export function root(x: Real, degree: Real): Real {
  if (isZero(degree)) throw domainError("A root of degree 0 has no value. Use a degree such as 2 or 3.");
  return power(x, divide(ONE, degree));
}

export function powerOfTenReal(k: number): Real {
  if (Math.abs(k) > 600) return integerPower(integer(10), BigInt(k));
  return k >= 0 ? integer(powerOfTen(k)) : rational(1n, powerOfTen(-k));
}

function noRealPower(): Error {
  return domainError(
    "A negative number has no real square root, even root or irrational power. Numbers here are real.",
  );
}

export function integerPower(x: Real, n: bigint): Real {
  if (n === 0n) return ONE;
  if (n === 1n) return x;
  if (n === 2n) return square(x);
  switch (x.kind) {
    case "rational":
      return rationalPower(x, n);
    case "form":
      return (x.offset.num === 0n ? formPower(x, integer(n)) : undefined) ?? repeatedProduct(x, n);
    case "ball":
      return ballToThe(x, n);
    case "jet":
      return jetIntegerPower(x, n);
  }
}

function rationalPower(x: Rational, n: bigint): Real {
  if (x.num === 0n && n > 0n) return ZERO;
  if (x.num === 0n) throw divisionByZero();
  if (absolute(x.num) === x.den) return x.num < 0n && n & 1n ? MINUS_ONE : ONE;
  const count = Math.abs(Number(n));
  const base = count > 8 && !x.large ? lowestTerms(x) : x;
  const [top, bottom] = n > 0n ? [base.num, base.den] : [base.den, base.num];
  // Interest over 360 months is quicker as a ball, and nobody reads its exact fraction. 10^-2000 is worth keeping.
  const denominatorCap = absolute(top) === 1n ? maxDenominatorBits() : Math.max(2048, 4 * precision());
  const fits = count * log2Estimate(top) <= maxNumeratorBits() && count * log2Estimate(bottom) <= denominatorCap;
  if (fits) return rationalToThe(base, n);
  // The power multiplies the base's relative error by n.
  return withExtraBits(Math.min(bitLength(n), 2 ** 14), () => ballToThe(toBall(base), n));
}

/** (scale · atom)^y, where that is exact. */
function formPower(x: Form, y: Rational): Exact | undefined {
  const raised = raiseAtom(x.atom, y);
  const product = raised && multiply(power(x.scale, y), raised);
  return product && isExact(product) ? product : undefined;
}

function repeatedProduct(x: Real, n: bigint): Real {
  if (bitLength(n) > 16 && x.kind !== "jet") return ballToThe(toBall(x), n);
  if (n < 0n) return repeatedProduct(divide(ONE, x), -n);
  if (n === 1n) return x;
  const half = square(repeatedProduct(x, n >> 1n));
  return n & 1n ? multiply(half, x) : half;
}

function jetIntegerPower(x: Jet, n: bigint): Real {
  if (x.variable.mayDivide && bitLength(n) <= 64) return repeatedProduct(x, n);
  if (n < 0n || bitLength(n) > 64) return jetPower(x, integer(n));
  const { variable, terms } = repeatedProduct(x, n) as Jet;
  // On a wide ball the direct power is tighter than the product.
  return makeJet(variable, [integerPower(x.terms[0], n), ...terms.slice(1)]);
}

/** For y in lowest terms and not whole. */
function fractionalPower(x: Real, y: Rational): Real {
  if (x.kind === "jet") return jetPower(x, y);
  if (isZero(x)) return integerPower(ZERO, y.num);
  const hasOddRoot = (y.den & 1n) === 1n;
  // A ball that only touches zero, or crosses it under an odd root, is within the domain whatever its sign.
  const side = knownSign(x) ?? (hasOddRoot || lowerEnd(toBall(x)).mid >= 0n ? 0 : sign(x));
  if (side < 0) {
    if (!hasOddRoot) throw noRealPower();
    const mirrored = fractionalPower(negate(x), y);
    return y.num & 1n ? negate(mirrored) : mirrored;
  }
  if (x.kind === "rational") return radical(x, y) ?? ballPower(toBall(x), y);
  const exact = x.kind === "form" && x.offset.num === 0n ? formPower(x, y) : undefined;
  return exact ?? ballPower(toBall(x), y);
}

function jetPower(x: Jet, y: Rational): Jet {
  const [lead] = x.terms;
  if (isZero(lead)) throw y.num < 0n ? divisionByZero() : notSmooth();
  const inner = rates(x);
  const next = add(y, ONE);
  // From x · p' = y · x' · p for p = x^y, term by term.
  return recurrence(x.variable, power(lead, y), (k, p) => {
    if (x.terms.length === 2) {
      const factor = divide(subtract(next, integer(k)), integer(k));
      return divide(multiply(factor, convolve(x.terms, p, k, 1)), lead);
    }
    const weighted = multiply(divide(next, integer(k)), convolve(inner, p, k, 1));
    return divide(subtract(weighted, convolve(x.terms, p, k, 1)), lead);
  });
}
