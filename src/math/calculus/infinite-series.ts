// Sums to infinity. The first terms are added up, and the rest is estimated by the method that suits its shape.
import { workDone } from "../budget.ts";
import { MathError } from "../errors.ts";
import { makeBall } from "../number/ball.ts";
import { add, inexact, integer, type Real, sum } from "../number/index.ts";
import { withoutAlternation } from "../number/powers.ts";
import { wantedBits } from "../number/precision.ts";
import { sizeInBits } from "../number/real.ts";
import { towardsInfinity } from "./approach.ts";
import { approachArea } from "./approach-area.ts";
import { averagedSum, highestOf, isFalling } from "./averaged-sum.ts";
import { sumLessIntegral } from "./euler-maclaurin.ts";
import { allowance, type Formula, outcome, span, valueAt } from "./pieces.ts";
import { sumOver } from "./series.ts";
import { isUnruly, REGULAR, survey } from "./survey.ts";
import { swingsOf } from "./swinging-area.ts";

const MILLISECONDS = 800;
const MAX_HEAD_TERMS = 2n ** 20n;
const NOT_SETTLED = "The series does not settle: it may diverge, or converge too irregularly. Sum a finite range.";
/** Terms that cannot be bounded are sampled this many octaves out. */
const SAMPLED_OCTAVES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 12, 16, 24, 32];
const COSTLY_MILLISECONDS = 20;

function divergent(): MathError {
  return new MathError("divergent", "The series diverges, so it has no finite sum. Sum a finite range.");
}

export function infiniteSum(f: Formula, from: bigint): Real {
  const wanted = wantedBits();
  // Octaves counted from zero would be too long to add up.
  if (from > 10 * wanted) return infiniteSum((k) => f(add(k, integer(from))), 0n);
  const start = (from > 0n ? from : 0n) + BigInt(wanted);
  let scale = sizeInBits(integer(0));
  const term: Formula = (k) => {
    const value = inexact(valueAt(f, k));
    scale = Math.max(scale, sizeInBits(value));
    return value;
  };
  let total = sumOver(term, from, start - 1n);
  /** Adds the terms of the first octaves, and gives the index of the next. */
  const addOctaves = (octaves: number): bigint => {
    const next = start << BigInt(octaves);
    if (next - start > MAX_HEAD_TERMS) throw new MathError("not_converged", NOT_SETTLED);
    total = add(total, sumOver(term, start, next - 1n));
    return next;
  };
  const averagedFrom = (octave: number): Real => {
    const next = Number(addOctaves(octave));
    return add(total, averagedSum(f, next, scale - wanted, allowance(MILLISECONDS, NOT_SETTLED)));
  };

  const hasBounds = (g: Formula): boolean =>
    !(outcome(() => g(span([integer(start), integer(start + 2n)]))) instanceof MathError);
  const surveyed = [f, (k: Real) => withoutAlternation(() => f(k))].find(hasBounds);
  const view = surveyed && survey(surveyed, towardsInfinity(integer(start)), scale);
  const swings = view && swingsOf(view);
  const isClear = view?.isBounded && !isUnruly(view);
  if (!isClear || surveyed !== f) {
    const rough = isClear ? view.stretches.findLast(({ roughness }) => roughness > REGULAR) : undefined;
    const rise = lastRise(f, start, scale - wanted);
    return averagedFrom(swings?.[0]?.from ?? Math.max(rise, rough?.to ?? 0));
  }
  if (view.isDiverging) throw divergent();

  // A sum follows the integral to the wanted accuracy where f has no detail finer than this many terms.
  const finest = Math.log2(wanted / 4);
  const detailed = view.stretches.findLast(({ roughness, width }) => width - roughness < finest);
  if (swings && detailed) return averagedFrom(swings[0]?.from ?? 0);
  const next = integer(addOctaves(detailed?.to ?? 0));
  if (detailed === view.stretches.at(-1)) return add(total, makeBall(0n, 1, scale - wanted));
  const area = outcome(() => approachArea(f, towardsInfinity(next), scale));
  if (!(area instanceof MathError)) return sum([total, area.value, sumLessIntegral(f, next)]);
  throw area.code === "undecided" ? area : new MathError("not_converged", NOT_SETTLED);
}

/** By sampling, the octave from which the terms fall. Refuses those that do not fall to zero. */
function lastRise(f: Formula, start: bigint, tolerance: number): number {
  const heights: number[] = [];
  for (const octave of SAMPLED_OCTAVES) {
    const before = workDone();
    const height = outcome(() => sizeInBits(highestOf(f, start << BigInt(octave), 3)));
    if (height instanceof MathError && (octave === 0 || height.code !== "too_large")) throw height;
    if (height instanceof MathError) break;
    heights.push(height);
    // A term that is itself a sum costs more and more.
    if (workDone() - before > COSTLY_MILLISECONDS) break;
  }
  const rise = heights.findLastIndex((height, i) => i > 0 && height > (heights[i - 1] as number) + 3);
  if (rise === heights.length - 1) throw new MathError("not_converged", NOT_SETTLED);

  const hasVanished = (heights.at(-1) as number) < tolerance - 2 ** 10;
  if (!hasVanished && outcome(() => isFalling(f, start << 120n, start << 240n)) === false) throw divergent();
  return rise < 0 ? 0 : (SAMPLED_OCTAVES[rise + 1] as number);
}
