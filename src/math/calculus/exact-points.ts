import { type Ball, holdsZero, magnitude, multiplyBalls } from "../number/ball.ts";
import {
  divide,
  multiply,
  negate,
  PI,
  type Rational,
  type Real,
  rational,
  sqrt,
  toBall,
  ZERO,
} from "../number/index.ts";
import { absolute, shift } from "../number/integers.ts";
import { radiusMagnitude } from "../number/interval.ts";

const MAX_DENOMINATOR_BITS = 128;

/** The first convergent of the midpoint that lies in the ball, if it is too short for that to be chance. */
function shortFractionIn(x: Ball): Rational | undefined {
  if (Math.abs(magnitude(x)) > 1000) return undefined;
  const longest = shift(1n, Math.min(Math.floor((-radiusMagnitude(x) - 6) / 2), MAX_DENOMINATOR_BITS));
  const unit = Math.max(x.exp, 0);
  const radius = shift(BigInt(Math.ceil(x.rad)), unit);
  let [dividend, divisor] = [shift(absolute(x.mid), unit), shift(1n, unit - x.exp)];
  let [num, earlierNum, den, earlierDen] = [1n, 0n, 0n, 1n];
  for (;;) {
    const quotient = dividend / divisor;
    [dividend, divisor] = [divisor, dividend - quotient * divisor];
    [num, earlierNum] = [quotient * num + earlierNum, num];
    [den, earlierDen] = [quotient * den + earlierDen, den];
    if (den > longest) return undefined;
    // Euclid's remainder is the convergent's distance from the midpoint, times its denominator.
    if (divisor <= den * radius) return rational(x.mid < 0n ? -num : num, den);
  }
}

/** The exact numbers that a narrow ball may stand for: a fraction, a multiple of π, a square root. The caller checks. */
export function* exactPointsIn(x: Ball): Generator<Real> {
  if (holdsZero(x)) return yield ZERO;
  const fraction = shortFractionIn(x);
  if (fraction) yield fraction;
  const turns = shortFractionIn(toBall(divide(x, PI)));
  if (turns) yield multiply(turns, PI);
  const square = shortFractionIn(multiplyBalls(x, x));
  if (square) yield x.mid < 0n ? negate(sqrt(square)) : sqrt(square);
}
