// Powers, roots, exp and ln on balls. Callers check the domain.
import {
  addBalls,
  type Ball,
  ballEstimate,
  divideBalls,
  doubleBall,
  holdsZero,
  integerBall,
  MAX_EXPONENT,
  magnitude,
  makeBall,
  multiplyBalls,
  negateBall,
  ONE_BALL,
  scaleBall,
  subtractBalls,
  tooLarge,
  UNDERFLOW,
} from "./ball.ts";
import { ln2Ball } from "./constants.ts";
import { scaleUp, UP } from "./doubles.ts";
import { bitLength, integerRoot, nearSquareRoot, shift } from "./integers.ts";
import { absBall, acrossEnds, divideIntervals, isWide, lowerEnd, radiusMagnitude } from "./interval.ts";
import { powerSeries, reductionBits } from "./power-series.ts";
import { precision, withExtraBits } from "./precision.ts";

const expSeries = powerSeries((k) => [1, k]);
/** atanh(t) / t at t², and atan(t) / t at -t². */
export const arcSeries = powerSeries((k) => [2 * k - 1, 2 * k + 1]);

/** Beyond this, e^x has no exponent. */
const MAX_EXP_ARGUMENT = MAX_EXPONENT * 0.69;
/** Above this degree a root is quicker through the logarithm. */
const MAX_NEWTON_DEGREE = 12;

export function expBall(x: Ball): Ball {
  if (x.bits === 0 && x.rad === 0) return ONE_BALL;
  if (radiusMagnitude(x) > -8) {
    if (ballEstimate(lowerEnd(x)) > MAX_EXP_ARGUMENT) throw tooLarge();
    return acrossEnds(x, expBall);
  }
  const estimate = ballEstimate(x);
  if (estimate > MAX_EXP_ARGUMENT) throw tooLarge();
  if (estimate < -MAX_EXP_ARGUMENT) return UNDERFLOW;
  // e^x = 2^twos · (e^(rest / 2^halvings))^(2^halvings), whatever integers the two are.
  const twos = Math.round(estimate / Math.LN2);
  const reduction = reductionBits();
  return withExtraBits(reduction + Math.max(0, magnitude(x)), () => {
    const rest = twos === 0 ? x : subtractBalls(x, multiplyBalls(ln2Ball(), integerBall(BigInt(twos))));
    const halvings = Math.max(0, magnitude(rest) + reduction);
    let result = expSeries(scaleBall(rest, -halvings));
    for (let k = 0; k < halvings; k++) result = multiplyBalls(result, result);
    return scaleBall(result, twos);
  });
}

/** For a positive ball. */
export function lnBall(x: Ball): Ball {
  if (isWide(x)) return acrossEnds(x, lnBall);
  const estimate = Math.log(x.lead) + (x.exp + x.bits) * Math.LN2;
  // ln x = g + 2·atanh((x - e^g) / (x + e^g)) for any g. A good guess only makes the series short.
  const guess = doubleBall(Math.abs(estimate) < 2 ** -8 ? 0 : estimate);
  const near = expBall(guess);
  const t = divideBalls(subtractBalls(x, near), addBalls(x, near));
  return addBalls(guess, scaleBall(multiplyBalls(t, arcSeries(multiplyBalls(t, t))), 1));
}

/** For a ball with no negative point, or an odd degree. */
export function rootBall(x: Ball, degree: bigint): Ball {
  if (x.bits === 0 && x.rad === 0) return x;
  if (isWide(x)) return acrossEnds(x, (end) => rootBall(end, degree));
  if (x.mid < 0n) return negateBall(rootBall(negateBall(x), degree));
  const n = Number(degree);
  if (n > MAX_NEWTON_DEGREE) return expBall(divideBalls(lnBall(x), integerBall(degree)));

  const kept = x.rad === 0 ? precision() : Math.min(precision(), x.bits + 8);
  const exp = Math.floor((x.exp + x.bits) / n) - kept;
  const raised = x.exp - n * exp;
  const radicand = shift(x.mid, raised);
  const root = n === 2 ? nearSquareRoot(radicand, x.bits + raised) : integerRoot(radicand, n);
  // The root is below 2^(kept+1). A relative change r ≤ 2^-10 in x moves it by under 1.01·r/n of itself, and the
  // integer root and the shift cost a unit each.
  return makeBall(root, (scaleUp((1.01 * x.rad) / x.lead / n, kept + 1 - x.bits) + 2) * UP, exp);
}

export function ballToThe(x: Ball, n: bigint): Ball {
  if (n === 0n) return ONE_BALL;
  if (n === 1n || (x.bits === 0 && x.rad === 0 && n > 0n)) return x;
  if (n < 0n) return ballToThe(divideIntervals(ONE_BALL, x), -n);
  const isOdd = (n & 1n) === 1n;
  if (isWide(x) || holdsZero(x)) return acrossEnds(isOdd ? x : absBall(x), (end) => ballToThe(end, n));
  if (n === 2n) return multiplyBalls(x, x);
  if (bitLength(n) > 64) {
    const size = expBall(multiplyBalls(lnBall(absBall(x)), integerBall(n)));
    return isOdd && x.mid < 0n ? negateBall(size) : size;
  }
  let result = x;
  for (const bit of n.toString(2).slice(1)) {
    result = multiplyBalls(result, result);
    if (bit === "1") result = multiplyBalls(result, x);
  }
  return result;
}
