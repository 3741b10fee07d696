import { MathError } from "../errors.ts";
import { magnitude } from "../number/ball.ts";
import {
  add,
  decimal,
  expand,
  isZero,
  min,
  multiply,
  ONE,
  precision,
  type Real,
  subtract,
  toBall,
  Undecided,
} from "../number/index.ts";
import { isExpanding } from "../number/jet.ts";
import { knownSign } from "../number/order.ts";
import { exactPointsIn } from "./exact-points.ts";
import {
  asScalar,
  type Formula,
  isNarrow,
  nestedSearch,
  outcome,
  type Range,
  span,
  splitPoint,
  termsAt,
} from "./pieces.ts";

/** The stretch on one side of a point where the function has a pole, a jump, a kink or the edge of its domain. */
export interface Side {
  readonly point: Real;
  readonly range: Range;
}

export interface Partition {
  readonly smooth: Range[];
  readonly sides: Side[];
}

/** The length of a side, as a share of its range or of 1, whichever is less. */
const SIDE_SHARE = "0.001";

function isBefore(a: Real, b: Real): boolean {
  return knownSign(asScalar(subtract(b, a))) === 1;
}

function isSingularAt(f: Formula, x: Real): boolean {
  const expansion = outcome(() => expand(f, x, 1));
  return expansion instanceof MathError || expansion.isOneSided;
}

/** A singular point inside the range: exact if it is a simple number, and else a ball. */
function locate(f: Formula, range: Range, checkWork: () => void): Real | undefined {
  checkWork();
  const across = span(range);
  const terms = outcome(() => termsAt(f, across, 1));
  if (!(terms instanceof MathError)) return undefined;
  if (terms.code !== "undecided") throw terms;
  for (const point of exactPointsIn(across)) {
    if (isBefore(range[0], point) && isBefore(point, range[1]) && isSingularAt(f, point)) return point;
  }
  const isAtZero = range.some(isZero) && magnitude(across) < -16 * precision();
  if (isAtZero || isNarrow(range, precision() - 10)) return across;
  const cut = splitPoint(range);
  return locate(f, [range[0], cut], checkWork) ?? locate(f, [cut, range[1]], checkWork);
}

/** Cuts a range into parts on which f is proved smooth, and short sides of the points between them. */
export function partition(f: Formula, whole: Range, checkWork: () => void): Partition {
  const parts: Partition = { smooth: [], sides: [] };
  const pending = [{ range: whole, isSingular: whole.map((end) => isSingularAt(f, end)) }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [[low, high], [isLowSingular, isHighSingular]] = [next.range, next.isSingular];
    const length = multiply(min(subtract(high, low), ONE), decimal(SIDE_SHARE));
    const inner: Range = [isLowSingular ? add(low, length) : low, isHighSingular ? subtract(high, length) : high];
    // An integrand that holds a wide ball of an outer search may be undecided everywhere.
    const inside = outcome(() => inner.map((end) => f(toBall(end))));
    if (inside instanceof Undecided) throw inside;
    const point = locate(f, inner, checkWork);
    if (point) {
      // The point may move with the outer variable, which no Taylor coefficient of the integrand would show.
      if (isExpanding()) throw nestedSearch();
      pending.push(
        { range: [low, point], isSingular: [Boolean(isLowSingular), true] },
        { range: [point, high], isSingular: [true, Boolean(isHighSingular)] },
      );
      continue;
    }
    parts.smooth.push(inner);
    if (isLowSingular) parts.sides.push({ point: low, range: [low, inner[0]] });
    if (isHighSingular) parts.sides.push({ point: high, range: [inner[1], high] });
  }
  return parts;
}
