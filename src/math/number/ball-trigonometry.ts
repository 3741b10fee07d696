import {
  addBalls,
  type Ball,
  ballEstimate,
  divideBalls,
  doubleBall,
  integerBall,
  magnitude,
  makeBall,
  midpointAt,
  multiplyBalls,
  negateBall,
  ONE_BALL,
  RADIUS_BITS,
  roundBall,
  scaleBall,
  subtractBalls,
} from "./ball.ts";
import { arcSeries, rootBall } from "./ball-powers.ts";
import { piBall } from "./constants.ts";
import { big } from "./integers.ts";
import { acrossEnds, isWide, midpoint, radiusMagnitude, widen } from "./interval.ts";
import { powerSeries, reductionBits } from "./power-series.ts";
import { withExtraBits, withPrecision } from "./precision.ts";

/** Reducing an angle takes as many bits of π as the angle has. Past this, all that is known is |sin| ≤ 1. */
export const MAX_ANGLE_BITS = 2 ** 18;

/** sin(t) / t at -t²/4. */
const sineSeries = powerSeries((k) => [2, k * (2 * k + 1)]);

/** For |x| up to a little over π/4. */
function smallSine(x: Ball): Ball {
  const triplings = Math.max(0, Math.floor((magnitude(x) + reductionBits()) / 3));
  return withExtraBits(triplings, () => {
    const t = triplings === 0 ? x : divideBalls(x, integerBall(3n ** big(triplings)));
    let sine = multiplyBalls(t, sineSeries(negateBall(scaleBall(multiplyBalls(t, t), -2))));
    for (let k = 0; k < triplings; k++) {
      // sin 3t = sin t · (3 - 4·sin² t)
      sine = multiplyBalls(sine, subtractBalls(integerBall(3n), scaleBall(multiplyBalls(sine, sine), 2)));
    }
    return sine;
  });
}

function smallCosine(x: Ball): Ball {
  const half = smallSine(scaleBall(x, -1));
  return subtractBalls(ONE_BALL, scaleBall(multiplyBalls(half, half), 1));
}

function smallTangent(x: Ball): Ball {
  const sine = smallSine(x);
  return divideBalls(sine, rootBall(subtractBalls(ONE_BALL, multiplyBalls(sine, sine)), 2n));
}

/** x = quarters · π/2 + rest, with `quarters` taken modulo 4. */
function reduceAngle(x: Ball): { quarters: number; rest: Ball } {
  const size = magnitude(x);
  if (size < 0) return { quarters: 0, rest: x };
  const turns =
    size < 40
      ? BigInt(Math.round(ballEstimate(x) / (Math.PI / 2)))
      : withPrecision(size + 16, () => (midpointAt(divideBalls(x, piBall()), -2) + 1n) >> 1n);
  if (turns === 0n) return { quarters: 0, rest: x };
  const rest = withExtraBits(size, () => subtractBalls(x, multiplyBalls(piBall(), makeBall(turns, 0, -1))));
  return { quarters: Number(turns & 3n), rest: roundBall(rest) };
}

function isNarrowAngle(x: Ball): boolean {
  return radiusMagnitude(x) <= -8 && magnitude(x) <= MAX_ANGLE_BITS;
}

/** sin(x + extraQuarters · π/2): the cosine for 1. */
export function sineBall(x: Ball, extraQuarters: number): Ball {
  if (!isNarrowAngle(x)) {
    if (radiusMagnitude(x) > 0 || magnitude(x) > MAX_ANGLE_BITS) return makeBall(0n, 2 ** 30, -30);
    return withPrecision(RADIUS_BITS + 8, () => wideSine(x, extraQuarters));
  }
  const { quarters, rest } = reduceAngle(x);
  const quadrant = quarters + extraQuarters;
  const value = quadrant & 1 ? smallCosine(rest) : smallSine(rest);
  return quadrant & 2 ? negateBall(value) : value;
}

function wideSine(x: Ball, extraQuarters: number): Ball {
  const centre = midpoint(x);
  const radius = makeBall(0n, x.rad, x.exp);
  // By Taylor's theorem, with a second derivative of at most 1.
  const change = multiplyBalls(radius, widen(sineBall(centre, extraQuarters + 1), scaleBall(radius, -1)));
  return widen(sineBall(centre, extraQuarters), change);
}

export function tangentBall(x: Ball): Ball {
  if (!isNarrowAngle(x)) return divideBalls(sineBall(x, 0), sineBall(x, 1));
  const { quarters, rest } = reduceAngle(x);
  return quarters & 1 ? negateBall(divideBalls(ONE_BALL, smallTangent(rest))) : smallTangent(rest);
}

export function arctangentBall(x: Ball): Ball {
  if (isWide(x)) return acrossEnds(x, arctangentBall);
  const estimate = ballEstimate(x);
  if (Math.abs(estimate) > 1.01) {
    const quarter = scaleBall(piBall(), -1);
    return subtractBalls(estimate > 0 ? quarter : negateBall(quarter), arctangentBall(divideBalls(ONE_BALL, x)));
  }
  if (Math.abs(estimate) < 2 ** -8) return multiplyBalls(x, arcSeries(negateBall(multiplyBalls(x, x))));
  // atan x = g + atan((x - tan g) / (1 + x·tan g)) for any g near it. A good guess only makes the series short.
  const guess = doubleBall(Math.atan(estimate));
  const near = smallTangent(guess);
  const t = divideBalls(subtractBalls(x, near), addBalls(ONE_BALL, multiplyBalls(x, near)));
  return addBalls(guess, multiplyBalls(t, arcSeries(negateBall(multiplyBalls(t, t)))));
}
