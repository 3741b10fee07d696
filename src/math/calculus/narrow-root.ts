import { type Ball, magnitude, makeBall } from "../number/ball.ts";
import {
  add,
  divide,
  ifDecided,
  isZero,
  multiply,
  precision,
  type Real,
  type Sign,
  subtract,
  toBall,
  withExtraBits,
} from "../number/index.ts";
import { midpoint } from "../number/interval.ts";
import { knownSign } from "../number/order.ts";
import { exactPointsIn } from "./exact-points.ts";
import { asScalar, type Formula, isNarrow, outcome, type Range, span, splitPoint, valueAt } from "./pieces.ts";

interface Sample {
  readonly x: Ball;
  readonly y: Ball;
}

function isInside(x: Real, [low, high]: Range): boolean {
  return knownSign(asScalar(subtract(x, low))) === 1 && knownSign(asScalar(subtract(high, x))) === 1;
}

/** x + direction · 2^size, as an exact point. */
function stepped(x: Ball, direction: number, size: number): Ball {
  return withExtraBits(16, () => midpoint(toBall(add(x, makeBall(BigInt(direction), 0, size)))));
}

function secant(older: Sample, newer: Sample): Ball | undefined {
  const step = ifDecided(() => divide(multiply(newer.y, subtract(newer.x, older.x)), subtract(newer.y, older.y)));
  return step && midpoint(toBall(subtract(newer.x, step)));
}

/**
 * Encloses a root of a continuous f, whose sign goes from `lowSign` to its opposite across the range. The secant
 * method only proposes points: an end moves to one only when the sign there is proved.
 */
export function narrowRoot(f: Formula, range: Range, lowSign: Sign): Real {
  let [low, high] = range;
  const visit = (x: Ball): { y: Ball; sign: Sign | undefined } => {
    const y = toBall(valueAt(f, x));
    const sign = knownSign(y);
    if (sign === lowSign) low = x;
    else if (sign === -lowSign) high = x;
    return { y: midpoint(y), sign };
  };

  let [older, newer]: (Sample | undefined)[] = [];
  let [lastStep, stepBefore] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  while (!isNarrow([low, high], precision() - 8)) {
    let x: Ball | undefined = older && newer && !isZero(subtract(older.y, newer.y)) ? secant(older, newer) : undefined;
    let step = x && newer ? magnitude(toBall(subtract(x, newer.x))) : Number.POSITIVE_INFINITY;
    if (x && newer && step < magnitude(x) - precision() + 4) {
      // The secant has converged from one side, so a step past the root brings in the other end.
      step = magnitude(x) - precision() + 4;
      x = stepped(newer.x, newer.x === low ? 1 : -1, step);
    }
    // A secant that leaves the range or stops gaining gives way to bisection, as in Brent's method.
    if (!x || step >= stepBefore || !isInside(x, [low, high])) {
      x = splitPoint([low, high]);
      step = magnitude(toBall(subtract(high, low)));
    }
    [stepBefore, lastStep] = [lastStep, step];
    const { y, sign } = visit(x);
    if (sign === 0) return exactRoot(f, x, range);
    if (sign === undefined) {
      for (const direction of [-1, 1]) {
        let size = Math.max(magnitude(x), x.bits === 0 ? 0 : Number.NEGATIVE_INFINITY) - precision();
        for (let growth = 2; isInside(stepped(x, direction, size), [low, high]); growth = Math.ceil(1.5 * growth)) {
          if (visit(stepped(x, direction, size)).sign === -direction * lowSign) break;
          size += growth;
        }
      }
      break;
    }
    [older, newer] = [newer, { x, y }];
  }
  return exactRoot(f, span([low, high]), range);
}

/**
 * The root as an exact number, where the ball holds a simple one at which f is exactly zero. A neighbouring root may be
 * in the ball too, so the number must also be strictly inside the range that isolates this one.
 */
export function exactRoot(f: Formula, root: Ball, isolating?: Range): Real {
  for (const point of exactPointsIn(root)) {
    if (isolating && !isInside(point, isolating)) continue;
    const value = outcome(() => valueAt(f, point));
    if (!(value instanceof Error) && isZero(value)) return point;
  }
  return root;
}
