import { add, divide, multiply, subtract } from "./arithmetic.ts";
import { addBalls, type Ball, divideBalls, integerBall, magnitude, multiplyBalls, ONE_BALL, tooWide } from "./ball.ts";
import { acrossEnds, isWide, midpoint, widen } from "./interval.ts";
import { chain } from "./jet.ts";
import { knownSign, max } from "./order.ts";
import { precision, withExtraBits, withPrecision } from "./precision.ts";
import { ONE, ZERO } from "./rational.ts";
import { estimate, isZero, type Real, type Scalar, toBall } from "./real.ts";

/**
 * 1 + r(0) + r(0)·r(1) + …, or undefined if a ratio reaches -1 before the terms are small enough.
 * The caller proves that what remains from term k on is at most |term k| / (1 - max(r(k), limit)).
 */
export function sumByRatios(ratio: (k: number) => Real, limit: Real = ZERO): Ball | undefined {
  const wanted = precision();
  return withExtraBits(16, () => {
    let term = ONE_BALL;
    let total = ONE_BALL;
    for (let k = 0, r = ratio(0); !isZero(r); ) {
      if (estimate(r) <= -1) return undefined;
      term = timesRatio(term, r);
      r = ratio(++k);
      if (magnitude(term) < magnitude(total) - wanted - 12) {
        const room = subtract(ONE, max(r, limit)) as Scalar;
        if (knownSign(room) !== 1) throw tooWide();
        return widen(total, toBall(divide(term, room)));
      }
      total = addBalls(total, term);
    }
    return total;
  });
}

/** A short fraction costs two passes over the term, where its ball would cost a full product. */
function timesRatio(term: Ball, ratio: Real): Ball {
  if (ratio.kind !== "rational") return multiplyBalls(term, toBall(ratio));
  return divideBalls(multiplyBalls(term, integerBall(ratio.num)), integerBall(ratio.den));
}

/** Extends a monotone function from exact points to balls and jets, given its derivative. */
export function monotone(x: Real, atPoint: (x: Scalar) => Real, slope: (x: Real) => Real): Real {
  if (x.kind === "jet") return chain(x, monotone(x.terms[0], atPoint, slope), slope(x));
  if (x.kind === "rational") return atPoint(x);
  const ball = toBall(x);
  if (ball.rad === 0) return atPoint(ball);
  if (isWide(ball) || ball.bits < 60) return acrossEnds(ball, (end) => toBall(atPoint(end)));
  // By the mean value theorem, f(x) lies in f(m) + f'(ball) · (ball - m).
  const centre = midpoint(ball);
  const offset = subtract(ball, centre);
  const change = withPrecision(Math.min(precision(), 128), () => multiply(slope(ball), offset));
  return add(atPoint(centre), change);
}
