import { MathError } from "../errors.ts";
import { magnitude } from "../number/ball.ts";
import {
  add,
  estimate,
  isExact,
  multiply,
  negate,
  precision,
  type Real,
  subtract,
  toBall,
  ZERO,
} from "../number/index.ts";
import { wantedBits } from "../number/precision.ts";
import { allowance, type Formula, outcome, type Range, span, valueAt } from "./pieces.ts";
import { type Approach, partition } from "./singular-points.ts";
import { diverges, estimatedArea } from "./tanh-sinh.ts";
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

export function estimatedIntegral(value: Real): Integral {
  return { value, scale: magnitude(toBall(value)), isProved: false };
}

export function divergent(place: string): MathError {
  return new MathError("divergent", `The integral diverges ${place}, so it has no finite value.`);
}

export function unsettled(place: string): MathError {
  return new MathError(
    "not_converged",
    `The integral does not settle ${place}: it may diverge or oscillate there. Try a range that stops short of it.`,
  );
}

/** The integral over a finite range, as accurate as wanted beside its own size or 2^scale. */
export function finiteArea(f: Formula, range: Range, scale: number, milliseconds: number): Integral {
  const checkWork = allowance(
    milliseconds,
    "The integrand has too many swings or singular points. Try a shorter range.",
  );
  const parts = outcome(() => partition(f, range, checkWork));
  if (parts instanceof MathError) {
    // A function with no Taylor expansion, such as another integral, can only be sampled.
    if (parts.code === "not_differentiable") return approachArea(f, { point: range[0], range }, scale);
    throw parts;
  }
  const isBounded = ({ range }: Approach): boolean =>
    wantedBits() <= MAX_KINK_BITS && !(outcome(() => valueAt(f, span(range))) instanceof MathError);
  const unbounded = parts.approaches.filter((approach) => !isBounded(approach));
  const bounded = parts.approaches.filter((approach) => !unbounded.includes(approach));
  for (const approach of unbounded) {
    // A point that is known only as a ball can be approached only as closely as its radius allows.
    const depth = isExact(approach.point) ? undefined : precision() >> 1;
    if (diverges(fromPoint(f, approach), depth)) throw divergent(placeOf(approach));
  }

  const ranges = [...parts.smooth, ...bounded.map((approach) => approach.range)];
  const proved: Integral = { ...provedArea(f, ranges, scale, checkWork), isProved: true };
  return unbounded.map((approach) => approachArea(f, approach, proved.scale)).reduce(joined, proved);
}

/** The integrand on 0 < u < 1, with the singular point at 0. */
function fromPoint(f: Formula, { point, range }: Approach): Formula {
  return (u) => {
    const length = subtract(range[1], range[0]);
    return multiply(f(add(point, multiply(point === range[0] ? length : negate(length), u))), length);
  };
}

function placeOf({ point }: Approach): string {
  return `near ${Number(estimate(point).toPrecision(6))}`;
}

function approachArea(f: Formula, approach: Approach, scale: number): Integral {
  const area = estimatedArea(fromPoint(f, approach), scale);
  if (!area) throw unsettled(placeOf(approach));
  return estimatedIntegral(area);
}
