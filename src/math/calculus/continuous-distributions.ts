// Each distribution is a tail of the incomplete gamma or beta function, after a change of variable.
import { domainError } from "../errors.ts";
import { lossIn } from "../number/gamma.ts";
import { monotone } from "../number/hypergeometric.ts";
import { lnBeta } from "../number/incomplete-beta.ts";
import {
  abs,
  add,
  betaTail,
  betaWeight,
  compare,
  divide,
  erf,
  erfc,
  exp,
  gammaTail,
  gammaWeight,
  HALF,
  inexact,
  ln,
  multiply,
  negate,
  ONE,
  PI,
  type Real,
  sign,
  sqrt,
  square,
  subtract,
  type Tail,
  TWO,
  withExtraBits,
  ZERO,
} from "../number/index.ts";
import { type Distribution, differentiable, quantile } from "./quantile.ts";

export interface Continuous {
  tail(tail: Tail, x: Real): Real;
  density(x: Real): Real;
  quantile(p: Real): Real;
}

/** A distribution on x ≥ 0, whose density near 0 goes as x^(shape - 1), and tends to `atZero` where shape is 1. */
function onPositives(inner: Distribution, shape: Real, atZero: Real): Continuous {
  return {
    tail: (tail, x) => (sign(x) > 0 ? inner.tail(tail, x) : tail === "lower" ? ZERO : ONE),
    density(x) {
      if (sign(x) !== 0) return sign(x) > 0 ? inner.density(x) : ZERO;
      if (compare(shape, ONE) < 0) throw domainError("This density is infinite at 0.");
      return compare(shape, ONE) === 0 ? atZero : ZERO;
    },
    quantile: differentiable((p) => quantile(inner, p), inner.density),
  };
}

export function chiSquared(df: Real): Continuous {
  const shape = multiply(HALF, df);
  const inner: Distribution = {
    tail: (tail, x) => gammaTail(tail, shape, multiply(HALF, x)),
    density: (x) => divide(gammaWeight(shape, multiply(HALF, x)), x),
    typical: df,
  };
  return onPositives(inner, shape, HALF);
}

export function fisher(df1: Real, df2: Real): Continuous {
  const [a, b] = [multiply(HALF, df1), multiply(HALF, df2)];
  const odds = (x: Real): Real => divide(multiply(x, df1), df2);
  const inner: Distribution = {
    tail: (tail, x) => betaTail(tail, a, b, odds(x)),
    density: (x) => divide(betaWeight(a, b, odds(x)), x),
    typical: ONE,
  };
  return onPositives(inner, a, ONE);
}

/** The quantile of a distribution that is symmetric about 0, from the distribution of its size. */
function symmetricQuantile(size: Omit<Distribution, "typical">, p: Real): Real {
  const side = compare(p, HALF);
  if (side === 0) return ZERO;
  const x = quantile(
    { ...size, typical: ONE },
    abs(subtract(multiply(TWO, p), ONE)),
    multiply(TWO, side < 0 ? p : subtract(ONE, p)),
  );
  return side < 0 ? negate(x) : x;
}

function normalDensity(z: Real): Real {
  return divide(exp(inexact(negate(multiply(HALF, square(z))))), sqrt(multiply(TWO, PI)));
}

export function normal(mu: Real, sigma: Real): Continuous {
  const standard = (x: Real): Real => divide(subtract(x, mu), sigma);
  const overRootTwo = (z: Real): Real => multiply(z, sqrt(HALF));
  const size: Omit<Distribution, "typical"> = {
    tail: (tail, z) => (tail === "lower" ? erf : erfc)(overRootTwo(z)),
    density: (z) => multiply(TWO, normalDensity(z)),
  };
  return {
    tail: (tail, x) => multiply(HALF, erfc(overRootTwo(tail === "lower" ? negate(standard(x)) : standard(x)))),
    density: (x) => divide(normalDensity(standard(x)), sigma),
    quantile: (p) => add(mu, multiply(sigma, differentiable((q) => symmetricQuantile(size, q), normalDensity)(p))),
  };
}

export function student(df: Real): Continuous {
  const shape = multiply(HALF, df);
  const odds = (t: Real): Real => divide(square(t), df);
  const density = (t: Real): Real =>
    withExtraBits(lossIn(df), () => {
      const falling = multiply(add(shape, HALF), inexact(ln(add(ONE, odds(t)))));
      return divide(exp(negate(add(falling, lnBeta(HALF, shape)))), sqrt(df));
    });
  const size: Omit<Distribution, "typical"> = {
    tail: (tail, t) => betaTail(tail, HALF, shape, odds(t)),
    density: (t) => multiply(TWO, density(t)),
  };
  const below = (t: Real): Real =>
    sign(t) < 0 ? multiply(HALF, size.tail("upper", t)) : multiply(HALF, add(ONE, size.tail("lower", t)));
  return {
    tail: (tail, t) => monotone(tail === "lower" ? t : negate(t), below, density),
    density,
    quantile: differentiable((p) => symmetricQuantile(size, p), density),
  };
}
