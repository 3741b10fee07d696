import { MathError } from "../errors.ts";
import {
  compare,
  isRational,
  isSame,
  negate,
  numeratorOf,
  polynomialOf,
  type Real,
  Undecided,
} from "../number/index.ts";
import { powerOfTenReal } from "../number/powers.ts";
import { type Formula, outcome, type Range } from "./pieces.ts";
import { polynomialRoots } from "./polynomial-roots.ts";
import { findRoots, holdsEverywhere, type Roots } from "./roots.ts";

export interface Solutions extends Roots {
  /** The range that was searched; absent where the roots are all that there are in the range asked for. */
  readonly searched?: Range;
}

/** An open side is searched to 10, then to each of these powers of ten in turn, for as long as that stays cheap. */
const REACHES = [2, 3, 4, 6, 9, 15, 30, 100];
const MAX_FAR_ROOTS = 20;

/** The roots of f from `low` to `high`, either of which may be left open. */
export function solve(f: Formula, low: Real | undefined, high: Real | undefined): Solutions {
  const all = allRoots(f);
  if (all) {
    const inRange = (x: Real): boolean => (!low || compare(x, low) >= 0) && (!high || compare(x, high) <= 0);
    return { roots: all.roots.filter(inRange), gaps: [], isProved: all.isProved, isDefined: true };
  }
  const reaches = [1, ...REACHES].map(powerOfTenReal);
  const upward = high ? [] : reaches.filter((reach) => !low || compare(reach, low) > 0);
  const downward = low ? [] : reaches.map(negate).filter((reach) => !high || compare(reach, high) < 0);
  const [start, end] = [low ?? downward.shift(), high ?? upward.shift()];
  if (!start || !end) throw new MathError("search_limit", "This far from zero, give both ends of the range.");

  let found: Required<Solutions> = { ...findRoots(f, [start, end]), searched: [start, end] };
  while (upward.length + downward.length > 0) {
    for (const side of [upward, downward]) {
      const reach = side.shift();
      const wider = reach && widened(f, found, reach, side === upward);
      if (wider) found = wider;
      else side.length = 0;
    }
  }
  // Where f has no value at all, its own refusal says more than "no root".
  if (!found.isDefined && found.roots.length + found.gaps.length === 0) f(start);
  return found;
}

/** Every real root, where f is a polynomial or a ratio of two. */
function allRoots(f: Formula): Pick<Roots, "roots" | "isProved"> | undefined {
  const polynomial = polynomialOf(f);
  const coefficients = polynomial ?? numeratorOf(f);
  if (coefficients?.length === 0) throw holdsEverywhere();
  if (polynomial) return polynomialRoots(polynomial);
  // Clearing fractions brings in roots at which a divisor is zero, and only exact arithmetic can tell those.
  if (!coefficients?.every(isRational)) return undefined;
  const hasValue = (x: Real): boolean => {
    const value = outcome(() => f(x));
    if (value instanceof Undecided) throw value;
    return !(value instanceof MathError);
  };
  return { roots: polynomialRoots(coefficients).roots.filter(hasValue), isProved: true };
}

function widened(
  f: Formula,
  near: Required<Solutions>,
  reach: Real,
  isUpward: boolean,
): Required<Solutions> | undefined {
  const [low, high] = near.searched;
  const limits = { milliseconds: near.roots.length > 0 ? 25 : 250, roots: MAX_FAR_ROOTS };
  const far = outcome(() => findRoots(f, isUpward ? [high, reach] : [reach, low], limits));
  if (far instanceof MathError) {
    if (far.code === "search_limit" || far.code === "too_large") return undefined;
    throw far;
  }
  const roots = isUpward ? [...near.roots, ...far.roots] : [...far.roots, ...near.roots];
  return {
    // A root on the border between the two is found from both sides.
    roots: roots.filter((root, i) => i === 0 || !isSame(root, roots[i - 1] as Real)),
    gaps: [...near.gaps, ...far.gaps],
    isDefined: near.isDefined || far.isDefined,
    isProved: near.isProved && far.isProved,
    searched: isUpward ? [low, reach] : [reach, high],
  };
}
