// Every root of a function in a range. A piece is settled only by bounds that hold across all of it, so no root is
// stepped over and no pole is taken for one.
import { MathError } from "../errors.ts";
import { type Ball, magnitude, makeBall } from "../number/ball.ts";
import { add, isSame, isZero, precision, type Real, type Sign, toBall, ZERO } from "../number/index.ts";
import { knownSign } from "../number/order.ts";
import { provedZeroDigits } from "../number/print.ts";
import type { Scalar } from "../number/real.ts";
import { exactRoot, narrowRoot } from "./narrow-root.ts";
import {
  allowance,
  asScalar,
  type Formula,
  isNarrow,
  outcome,
  type Range,
  span,
  splitPoint,
  termsAt,
  valueAt,
} from "./pieces.ts";

export interface Roots {
  /** In rising order. */
  readonly roots: Real[];
  /** Tiny pieces around poles, jumps, kinks and edges of the domain, which could not be settled. */
  readonly gaps: Ball[];
  /** False where a root was taken from a value that could not be told from zero, with no change of sign. */
  isProved: boolean;
  /** Whether f has a value anywhere in the range. */
  isDefined: boolean;
}

export interface SearchLimits {
  readonly milliseconds: number;
  readonly roots: number;
}

const FULL_SEARCH: SearchLimits = { milliseconds: 800, roots: 1000 };
const MAX_MULTIPLICITY = 8;
/** A gap is this many bits narrower than its distance from zero; at zero it is 2^-ZERO_GAP_BITS wide. */
const GAP_BITS = 56;
const ZERO_GAP_BITS = 32;
/** As near to zero as the search looks. */
const LEAST_EXPONENT = -(2 ** 20);
const NARROWER = "Give a narrower range: solve(equation, x, lo, hi).";

export function findRoots(f: Formula, whole: Range, limits: SearchLimits = FULL_SEARCH): Roots {
  const found: Roots = { roots: [], gaps: [], isProved: true, isDefined: false };
  const checkWork = allowance(
    limits.milliseconds,
    "The roots could not be told apart in the time allowed: there may be very many, or the two sides may be equal " +
      `along a whole stretch. ${NARROWER}`,
  );

  function record(root: Real): void {
    const last = found.roots.at(-1);
    const exact = root.kind === "ball" && root.rad === 0 ? exactRoot(f, root) : root;
    if (!last || !(last === exact || isSame(last, exact))) found.roots.push(exact);
    if (found.roots.length <= limits.roots) return;
    throw new MathError("search_limit", `There are over ${limits.roots} roots. ${NARROWER}`);
  }

  /** A value that stays around zero at every precision counts as zero, but not as proved. */
  function signAt(g: (x: Real) => Scalar, x: Real): Sign {
    const value = g(x);
    const sign = knownSign(value);
    if (sign !== undefined) return sign;
    provedZeroDigits(toBall(value));
    // Beside a root the value parts from zero. Far along tanh(x) - 1 it does not.
    const isParted = neighbours(x).some((near) => outcome(() => Boolean(knownSign(g(near)))) === true);
    if (!isParted) {
      throw new MathError(
        "search_limit",
        `The two sides cannot be told apart along a whole stretch, so no root is claimed there. ${NARROWER}`,
      );
    }
    found.isProved = false;
    return 0;
  }

  /** By Rolle's theorem each derivative is monotone between the roots of the next, and the `order`-th has none. */
  function descend([low, high]: Range, order: number): Real[] {
    let turns: Real[] = [];
    for (let k = order - 1; k >= 0; k--) {
      const g = (x: Real): Scalar => (k === 0 ? valueAt(f, x) : (termsAt(f, x, k)[k] ?? ZERO));
      const points = [low, ...turns, high];
      const signs = points.map((point) => signAt(g, point));
      turns = points.flatMap((point, i) => {
        const [sign, next] = [signs[i] as Sign, points[i + 1]];
        if (sign === 0) return k === 0 || (i > 0 && next) ? [point] : [];
        return next && signs[i + 1] === -sign ? [narrowRoot(g, [point, next], sign)] : [];
      });
    }
    return turns;
  }

  /** Whether the piece could be settled without cutting it. */
  function settle(range: Range, order: number): boolean {
    const across = span(range);
    const terms = outcome(() => termsAt(f, across, order));
    if (terms instanceof MathError) return isUndefinedAcross(terms) || excludesZero(across);
    found.isDefined = true;
    const lowest = terms.findIndex((term) => Boolean(knownSign(term)));
    if (lowest >= 0) for (const root of descend(range, lowest)) record(root);
    else if (terms.slice(1).every(isZero) && signAt((x) => valueAt(f, x), splitPoint(range)) === 0)
      throw holdsEverywhere();
    return lowest >= 0;
  }

  function excludesZero(across: Ball): boolean {
    const value = outcome(() => f(across));
    if (value instanceof MathError) return isUndefinedAcross(value);
    found.isDefined = true;
    return Boolean(knownSign(asScalar(value)));
  }

  function signIfKnown(x: Real): Sign | undefined {
    const value = outcome(() => valueAt(f, x));
    return value instanceof MathError ? undefined : knownSign(value);
  }

  /** Beside zero a piece is worth cutting further only if the sign changes in it, as for ln x = -100. */
  function isGap(range: Range): boolean {
    const outer = isZero(range[0]) ? range[1] : isZero(range[1]) ? range[0] : undefined;
    if (!outer) return isNarrow(range, GAP_BITS);
    if (magnitude(toBall(outer)) > -ZERO_GAP_BITS) return false;
    const innerSign = signIfKnown(makeBall(outer === range[1] ? 1n : -1n, 0, LEAST_EXPONENT));
    return !innerSign || magnitude(toBall(outer)) < LEAST_EXPONENT || signIfKnown(outer) !== -innerSign;
  }

  /** A root may sit on a kink or an edge. A bound across the piece shows that f has no pole or jump in it. */
  function examineGap(range: Range): void {
    const across = span(range);
    const lowSign = signIfKnown(range[0]);
    const isContinuous = !(outcome(() => valueAt(f, across)) instanceof MathError);
    const exact = exactRoot(f, across);
    if (exact !== across) record(exact);
    else if (isContinuous && lowSign && signIfKnown(range[1]) === -lowSign) record(narrowRoot(f, range, lowSign));
    else found.gaps.push(across);
  }

  function search(range: Range, depth: number): void {
    checkWork();
    // High derivatives cost more and seldom help, so they are tried only now and then.
    if (settle(range, depth % 4 === 3 ? MAX_MULTIPLICITY : 1)) return;
    if (isGap(range)) {
      examineGap(range);
      return;
    }
    const cut = splitPoint(range);
    search([range[0], cut], depth + 1);
    search([cut, range[1]], depth + 1);
  }

  search(whole, 0);
  const isAtRoot = (gap: Ball): boolean => found.roots.some((root) => isNarrow([gap, root], GAP_BITS - 12));
  return { ...found, gaps: found.gaps.filter((gap) => !isAtRoot(gap)) };
}

/** Points either side of x, near enough to hold no other root, and far enough for f to show even a repeated one. */
function neighbours(x: Real): Real[] {
  const size = (isZero(x) ? 0 : magnitude(toBall(x))) - Math.ceil(precision() / (MAX_MULTIPLICITY + 2));
  return [1n, -1n].map((side) => add(x, makeBall(side, 0, size)));
}

/** A domain error on a ball is decided, so it holds at each of its points. Errors of other kinds are the user's to see. */
function isUndefinedAcross(error: MathError): boolean {
  if (error.code === "domain_error") return true;
  if (["undecided", "not_differentiable", "nested_search"].includes(error.code)) return false;
  throw error;
}

export function holdsEverywhere(): MathError {
  return new MathError(
    "infinite_solutions",
    "The equation holds along a whole stretch, so its roots cannot be listed.",
  );
}
