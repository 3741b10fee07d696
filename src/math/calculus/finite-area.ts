import { MathError } from "../errors.ts";
import { add, ZERO } from "../number/index.ts";
import { wantedBits } from "../number/precision.ts";
import { towardsPoint } from "./approach.ts";
import { approachArea } from "./approach-area.ts";
import { type Formula, outcome, type Range, span, valueAt } from "./pieces.ts";
import { partition, type Side } from "./singular-points.ts";
import { type Area, NO_SCALE, provedArea } from "./taylor-quadrature.ts";

export interface Integral extends Area {
  readonly isProved: boolean;
}

export const NO_AREA: Integral = { value: ZERO, scale: NO_SCALE, isProved: true };

/** Bisection gains only a bit or two at each step towards a kink, so it is left for modest accuracies. */
const MAX_KINK_BITS = 120;

export function joined(a: Integral, b: Integral): Integral {
  return { value: add(a.value, b.value), scale: Math.max(a.scale, b.scale), isProved: a.isProved && b.isProved };
}

/** The integral over a finite range, as accurate as wanted beside its own size or 2^scale. */
export function finiteArea(f: Formula, range: Range, scale: number, checkWork: () => void): Integral {
  const { smooth, sides } = partition(f, range, checkWork);
  const isBounded = ({ range }: Side): boolean =>
    wantedBits() <= MAX_KINK_BITS && !(outcome(() => valueAt(f, span(range))) instanceof MathError);
  const bounded = sides.filter(isBounded);
  const ranges = [...smooth, ...bounded.map((side) => side.range)];
  let total: Integral = { ...provedArea(f, ranges, scale, checkWork), isProved: true };
  for (const side of sides) {
    if (!bounded.includes(side))
      total = joined(total, approachArea(f, towardsPoint(side.point, side.range), total.scale));
  }
  return total;
}
