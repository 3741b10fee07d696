// Integration without a proof, for the last stretch before a singular point or infinity. The double exponential rule
// is refined until two rounds agree, and their difference becomes the radius.
import { type Ball, doubleBall, holdsZero, magnitude, makeBall, ONE_BALL, scaleBall, tooWide } from "../number/ball.ts";
import {
  add,
  divide,
  exp,
  ifDecided,
  multiply,
  type Real,
  subtract,
  toBall,
  withExtraBits,
  ZERO,
} from "../number/index.ts";
import { midpoint, radiusMagnitude, widen } from "../number/interval.ts";
import { wantedBits } from "../number/precision.ts";
import { type Formula, valueAt } from "./pieces.ts";

/** No node is nearer to an end than 2^-this, which is near enough for x^-0.99. */
const MAX_NODE_BITS = 2 ** 15;
const FIRST_STEP = 0.5;

/** g(u) · u, with as many more bits as it takes to tell u from the end that it is near. */
function massAt(g: Formula, u: Ball, tolerance: number): Ball {
  const wanted = wantedBits() - 4;
  const smallness = 32 - magnitude(u);
  for (const extra of [16, smallness, 2 * smallness, 5 * smallness]) {
    const mass = withExtraBits(extra, () => ifDecided(() => toBall(multiply(valueAt(g, u), u))));
    if (mass && radiusMagnitude(mass) < Math.max(tolerance, magnitude(mass) - wanted)) return mass;
  }
  throw tooWide();
}

/** The term at t, where u = 1 / (1 + e^(2·sinh t)) and so |du/dt| = u · (1 - u) · 2·cosh t. */
function termAt(g: Formula, t: number, tolerance: number): Ball | undefined {
  if (2 * Math.sinh(t) > MAX_NODE_BITS * Math.LN2) return undefined;
  const [u, weight] = withExtraBits(16, () => {
    const rising = exp(doubleBall(t));
    const falling = divide(ONE_BALL, rising);
    const u = midpoint(toBall(divide(ONE_BALL, add(ONE_BALL, exp(subtract(rising, falling))))));
    return [u, multiply(subtract(ONE_BALL, u), add(rising, falling))] as const;
  });
  return toBall(multiply(massAt(g, u, tolerance - 16), weight));
}

interface Thoroughness {
  /** The nodes come at least as near to 0 as 2^-depth. */
  readonly depth?: number;
  /** The nodes come at least as near to each other as 2^-level. */
  readonly level?: number;
}

/** The integral of g from 0 to 1, as accurate as wanted beside its own size or 2^scale; undefined if rounds disagree. */
export function estimatedArea(
  g: Formula,
  scale: number,
  { depth = 0, level: leastLevel = 0 }: Thoroughness,
): Ball | undefined {
  const wanted = wantedBits();
  const halves = [g, (u: Real): Real => g(subtract(ONE_BALL, u))];
  let tolerance = scale - wanted;
  let total: Real = ZERO;

  // The first round walks towards each end until the terms have become too small to matter.
  const reaches: number[] = [];
  for (const half of halves) {
    const least = Math.max(1, half === g ? Math.asinh((depth * Math.LN2) / 2) : 0);
    let t = 0;
    for (let previous = Number.NEGATIVE_INFINITY; ; t += FIRST_STEP) {
      const term = termAt(half, t, tolerance);
      if (!term) return undefined;
      total = add(total, t === 0 ? scaleBall(term, -1) : term);
      tolerance = Math.max(tolerance, magnitude(term) - wanted);
      if (t >= least && magnitude(term) <= tolerance && (holdsZero(term) || magnitude(term) <= previous)) break;
      previous = magnitude(term);
    }
    reaches.push(t);
  }

  let area = scaleBall(toBall(total), -1);
  for (let level = 2; level <= Math.max(Math.log2(wanted), leastLevel) + 3; level++) {
    const step = 2 ** -level;
    halves.forEach((half, index) => {
      for (let t = step; t < (reaches[index] as number); t += 2 * step)
        total = add(total, termAt(half, t, tolerance) as Ball);
    });
    const finer = scaleBall(toBall(total), -level);
    const change = toBall(subtract(midpoint(finer), midpoint(area)));
    if (level + 1 >= leastLevel && magnitude(change) <= tolerance + 2)
      return widen(finer, makeBall(1n, 0, tolerance + 3));
    area = finer;
  }
  return undefined;
}
