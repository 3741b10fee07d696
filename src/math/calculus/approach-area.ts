// The integral along an approach: octave by octave as far as the survey finds any detail, and in one sweep from there.
import { MathError } from "../errors.ts";
import { type Ball, magnitude, makeBall } from "../number/ball.ts";
import { add, divide, exp, multiply, square, subtract, TWO, withExtraBits } from "../number/index.ts";
import { wantedBits } from "../number/precision.ts";
import { type Approach, along, octaveStart, rangeOf } from "./approach.ts";
import { isFalling } from "./averaged-sum.ts";
import { summedArea } from "./euler-maclaurin.ts";
import { finiteArea, type Integral, joined, NO_AREA } from "./finite-area.ts";
import { allowance, type Formula, outcome } from "./pieces.ts";
import { FLAT, isUnruly, negligibleMass, REGULAR, type Stretch, type Survey, survey } from "./survey.ts";
import { swingingArea, swingsOf } from "./swinging-area.ts";
import { estimatedArea } from "./tanh-sinh.ts";

const MILLISECONDS = 1200;
const MAX_SAMPLED_ROUGHNESS = 11;

function divergent({ place }: Approach): MathError {
  return new MathError("divergent", `The integral diverges ${place}, so it has no finite value.`);
}

function notSettling({ place }: Approach): string {
  return `The integral does not settle ${place}: it may diverge or oscillate there. Try a range that stops short of it.`;
}

function unsettled(approach: Approach): MathError {
  return new MathError("not_converged", notSettling(approach));
}

function isDivergent(view: Survey, swings: readonly Stretch[] | undefined): boolean {
  if (!isUnruly(view)) return view.isDiverging;
  if (!swings) return false;
  // The area of a single swing must shrink. Without this, averaging would give a value even to sin x.
  const [middle, last] = [swings[swings.length >> 1], swings.at(-1)] as [Stretch, Stretch];
  return last.mass - last.roughness >= middle.mass - middle.roughness - 2;
}

function estimated(value: Ball): Integral {
  return { value, scale: magnitude(value), isProved: false };
}

/** As accurate as wanted beside its own size or 2^scale. */
export function approachArea(f: Formula, approach: Approach, scale: number): Integral {
  const wanted = wantedBits();
  const checkWork = allowance(MILLISECONDS, notSettling(approach));
  const view = survey(f, approach, scale);
  const swings = swingsOf(view);
  if (isDivergent(view, swings)) throw divergent(approach);
  if (isUnruly(view) && !swings) throw unsettled(approach);

  const depth = swings?.[0]?.from ?? view.stretches.findLast((stretch) => needsCare(stretch, approach))?.to ?? 0;
  let total: Integral = { ...NO_AREA, scale };
  const counts = ({ mass }: Stretch): boolean => mass >= negligibleMass(total.scale);
  // The largest come first, because they may make the others negligible.
  for (const stretch of view.stretches.filter(({ to }) => to <= depth).sort((a, b) => b.mass - a.mass || 0)) {
    if (counts(stretch)) total = joined(total, stretchArea(f, approach, stretch, total.scale, checkWork));
  }

  const reach = view.stretches.findLast(counts)?.to ?? 0;
  if (swings) {
    const [{ mass, roughness }] = swings as [Stretch];
    const tolerance = Math.floor(Math.max(total.scale, mass - roughness)) - wanted;
    total = joined(total, estimated(swingingArea(along(f, approach), swings, tolerance, checkWork)));
  } else if (reach > depth) {
    const rest = estimatedArea(inverted(f, approach, depth), total.scale, { depth: reach - depth });
    total = joined(total, estimated(rest ?? slowArea(f, approach, depth, total.scale - wanted, checkWork)));
  }
  return joined(total, estimated(makeBall(0n, 1, total.scale - wanted)));
}

/** A rough stretch is too detailed for the samples that run to the end, and a flat one is quicker to prove. */
function needsCare({ roughness, to }: Stretch, { octaves }: Approach): boolean {
  return roughness > REGULAR || (roughness < FLAT && to < octaves);
}

/** Sampled more closely than the finest detail that the bounds allow, where that is affordable, and else proved. */
function stretchArea(f: Formula, approach: Approach, stretch: Stretch, scale: number, checkWork: () => void): Integral {
  const { from, to, roughness } = stretch;
  checkWork();
  return withExtraBits(approach.extraBits(to), () => {
    const [low, high] = rangeOf(approach, from, to);
    const length = subtract(high, low);
    const g: Formula = (u) => multiply(f(add(low, multiply(length, u))), length);
    const isSampled = roughness >= FLAT && roughness <= MAX_SAMPLED_ROUGHNESS;
    const area = isSampled ? estimatedArea(g, scale, { level: roughness - 1 }) : undefined;
    return area ? estimated(area) : finiteArea(f, [low, high], scale, checkWork);
  });
}

/** A tail like that of 1/(s·ln² s) still counts beyond the range of numbers, but can be extrapolated in t = ln s. */
function slowArea(f: Formula, approach: Approach, octave: number, tolerance: number, checkWork: () => void): Ball {
  const inLogarithm: Formula = (t) => {
    const s = multiply(octaveStart(octave), exp(subtract(t, TWO)));
    return multiply(along(f, approach)(s), s);
  };
  if (outcome(() => isFalling(inLogarithm, 1n << 26n, 1n << 40n)) !== true) throw unsettled(approach);
  return summedArea(inLogarithm, TWO, 0, tolerance, checkWork);
}

/** The whole integral by sampling alone. */
export function sampledArea(f: Formula, approach: Approach, scale: number): Integral {
  const area = estimatedArea(inverted(f, approach, 0), scale, {});
  if (!area) throw unsettled(approach);
  return estimated(area);
}

/** The integrand from one octave on, as a function on 0 < u < 1 that has the end of the approach at 0. */
function inverted(f: Formula, approach: Approach, octave: number): Formula {
  const [g, start] = [along(f, approach), octaveStart(octave)];
  return (u) => divide(multiply(g(divide(start, u)), start), square(u));
}
