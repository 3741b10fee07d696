// Bounds a function on each octave of an approach. Sampling may be trusted only where these bounds leave no room for a
// peak, a pole or a jump between the samples.
import { MathError } from "../errors.ts";
import { type Ball, holdsZero, magnitude, RADIUS_BITS, ZERO_BALL } from "../number/ball.ts";
import { divide, estimate, multiply, type Real, subtract, toBall, withExtraBits } from "../number/index.ts";
import { wantedBits } from "../number/precision.ts";
import { sizeInBits } from "../number/real.ts";
import { type Approach, along, octaveStart, rangeOf } from "./approach.ts";
import { type Formula, outcome, type Range, span, splitPoint, termsAt, valueAt } from "./pieces.ts";
import { LEAST_TOLERANCE } from "./taylor-quadrature.ts";

/** One or more octaves. Sizes are binary exponents. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly width: number;
  /** A bound on the area under |f|; infinite where there is none. */
  readonly mass: number;
  /** About how many swings or turns f may have in it; infinite where it is not shown smooth. */
  readonly roughness: number;
  /** Whether f is negligible where it was sampled, though its bound is not. */
  readonly isLoose: boolean;
}

export interface Survey {
  /** Those that are not negligible, in order. */
  readonly stretches: readonly Stretch[];
  /** False where the last octaves had only loose bounds, or none, and were left out. */
  readonly isBounded: boolean;
  /** Whether f was still not negligible where the survey had to end. */
  readonly isEndless: boolean;
  /** Whether the last octaves add as much area as those halfway, however little that is, as they do for 1/x. */
  readonly isDiverging: boolean;
}

type Bounds = Pick<Stretch, "mass" | "roughness" | "isLoose">;

const ORDER = 12;
/** Powers and logarithms, which look alike on every octave, stay below this roughness. */
export const REGULAR = 4;
/** Below this, f does not feel the end of the approach at all. */
export const FLAT = -3;
/** Above this, a stretch has too many swings to follow one by one. */
export const DENSE = 9;
const MAX_SPLITS = 4;
const NEGLIGIBLE: Bounds = { mass: Number.NEGATIVE_INFINITY, roughness: Number.NEGATIVE_INFINITY, isLoose: false };

/** The mass below which a stretch is negligible beside 2^scale. There are hundreds of them to share the error. */
export function negligibleMass(scale: number): number {
  return Math.max(scale - wantedBits() - 9, LEAST_TOLERANCE);
}

export function survey(f: Formula, approach: Approach, scale: number): Survey {
  const tolerance = negligibleMass(scale);
  const stretches: Stretch[] = [];
  let from = 0;
  for (let stride = 1; from < approach.octaves; ) {
    const to = Math.min(from + stride, approach.octaves);
    const stretch = withExtraBits(bitsNeeded(f, approach, to), () => examine(f, approach, from, to, tolerance));
    if (!stretch) break;
    const isEasy = stretch.roughness < FLAT;
    if (isEasy || to === from + 1) {
      if (stretch.mass >= tolerance) stretches.push(stretch);
      from = to;
    }
    stride = isEasy ? 2 * stride : Math.max(1, stride >> 2);
  }
  let end = from;
  while (stretches.at(-1)?.isLoose && stretches.at(-1)?.to === end) end = (stretches.pop() as Stretch).from;
  const isEndless = stretches.at(-1)?.to === from;
  return { stretches, isBounded: end === from, isEndless, isDiverging: from >= 16 && diverges(f, approach, from) };
}

/** Something like 1 - cos x cancels more and more on the way. */
function bitsNeeded(f: Formula, approach: Approach, octave: number): number {
  const least = approach.extraBits(octave);
  const sample = withExtraBits(least, () => sampleOf(f, approach.at(octaveStart(octave))));
  const isSharp = !(sample instanceof MathError) && (sample.rad === 0 || sample.bits > RADIUS_BITS + 8);
  return isSharp ? least : 2 * octave;
}

function diverges(f: Formula, approach: Approach, reach: number): boolean {
  const massAt = (s: Real): Real => multiply(valueAt(along(f, approach), toBall(s)), s);
  const fall = outcome(() =>
    withExtraBits(3 * reach, () => {
      const [halfway, last] = [reach >> 1, reach - 1].map((octave) => massAt(octaveStart(octave))) as [Real, Real];
      return holdsZero(toBall(halfway)) ? undefined : divide(halfway, last);
    }),
  );
  return fall !== undefined && !(fall instanceof MathError) && Math.abs(estimate(fall)) < 1 + 1e-9;
}

/** Undefined where f overflows, as the parts of x / (e^x - 1) do long after it has ceased to count. */
function examine(f: Formula, approach: Approach, from: number, to: number, tolerance: number): Stretch | undefined {
  const range = rangeOf(approach, from, to);
  const width = sizeInBits(subtract(range[1], range[0]));
  const isOctave = to === from + 1;

  /** Cuts the part for as long as that lowers the bounds, which overestimate more the wider it is. */
  const bound = (part: Range, splits: number, before: number): Bounds | undefined => {
    const across = span(part);
    const height = heightOf(f, across);
    if (height + width < tolerance) return NEGLIGIBLE;
    const roughness = rateOf(f, across, ORDER) + width;
    if (roughness <= REGULAR || !isOctave) return { mass: height + width, roughness, isLoose: false };

    const cut = splitPoint(part);
    const samples = [part[0], cut, part[1]].map((x) => sampleOf(f, x));
    if (samples.some((y) => y instanceof MathError && y.code === "too_large")) return undefined;
    const sampled = Math.max(...samples.map(sampledHeight));
    const bounds = { mass: height + width, roughness, isLoose: sampled + width < tolerance };
    const isTight = height < sampled + 4 && (roughness > DENSE || roughness > before - 0.5);
    if (splits === 0 || (isTight && Number.isFinite(roughness))) return bounds;
    const left = bound([part[0], cut], splits - 1, roughness);
    const right = left && left.roughness < Number.POSITIVE_INFINITY && bound([cut, part[1]], splits - 1, roughness);
    if (!left || !right) return bounds;
    return { ...bounds, mass: Math.max(left.mass, right.mass), roughness: Math.max(left.roughness, right.roughness) };
  };
  const bounds = bound(range, MAX_SPLITS, Number.POSITIVE_INFINITY);
  return bounds && { from, to, width, ...bounds };
}

function sampledHeight(y: Ball | MathError): number {
  if (y instanceof MathError) return Number.POSITIVE_INFINITY;
  // An underflow times a huge number leaves a vast ball around zero.
  return holdsZero(y) && magnitude(y) > 2 ** 20 ? Number.NEGATIVE_INFINITY : magnitude(y);
}

function sampleOf(f: Formula, x: Real): Ball | MathError {
  return outcome(() => toBall(valueAt(f, toBall(x))));
}

function heightOf(f: Formula, across: Ball): number {
  const value = sampleOf(f, across);
  return value instanceof MathError ? Number.POSITIVE_INFINITY : magnitude(value);
}

/** The binary exponent of how fast the Taylor coefficients grow: one over the size of the finest detail. */
export function rateOf(f: Formula, across: Ball, order: number): number {
  const terms = outcome(() => termsAt(f, across, order));
  if (terms instanceof MathError) return Number.POSITIVE_INFINITY;
  return (sizeInBits(terms[order] ?? ZERO_BALL) - sizeInBits(terms[0] as Real)) / order;
}

/** Whether f is rough to the very end, so that neither a proof nor plain sampling will do. */
export function isUnruly({ stretches, isEndless }: Survey): boolean {
  return isEndless && (stretches.at(-1) as Stretch).roughness > REGULAR;
}
