// The number core's public face. The working precision and the time budget are ambient: see precision.ts.
export { add, divide, multiply, negate, square, subtract, sum } from "./arithmetic.ts";
export type { Ball } from "./ball.ts";
export { exp, ln, log } from "./exponential.ts";
export { E, PI } from "./form.ts";
export { comb, factorial, gamma, lnGamma, perm } from "./gamma.ts";
export { gcd } from "./gcd.ts";
export { acosh, asinh, atanh, cosh, sinh, tanh } from "./hyperbolic.ts";
export { betaTail, betaWeight } from "./incomplete-beta.ts";
export { erf, erfc, gammaTail, gammaWeight, type Tail } from "./incomplete-gamma.ts";
export { bitLength, integerRoot } from "./integers.ts";
export { hull } from "./interval.ts";
export { type Expansion, expand, numeratorOf, polynomialOf } from "./jet.ts";
export { abs, compare, isSame, max, min, sign } from "./order.ts";
export { decimal, parseDecimal } from "./parse.ts";
export { cbrt, power, root, sqrt } from "./powers.ts";
export {
  DEFAULT_DIGITS,
  ifDecided,
  MAX_DIGITS,
  precision,
  refine,
  Undecided,
  withExtraBits,
  withPrecision,
} from "./precision.ts";
export { type Printed, print } from "./print.ts";
export {
  HALF,
  integer,
  lowestTerms,
  MINUS_ONE,
  ONE,
  type Rational,
  rational,
  type Sign,
  TWO,
  ZERO,
} from "./rational.ts";
export { estimate, inexact, isExact, isRational, isZero, type Real, toBall } from "./real.ts";
export { ceil, floor, mod, round, toBigInt, trunc } from "./rounding.ts";
export { decodeReal, encodeReal, type StoredReal } from "./stored.ts";
export { bounds, toNumber } from "./to-number.ts";
export { acos, asin, atan, atan2, cos, sin, tan } from "./trigonometry.ts";
