// Samples alone cannot tell a steep climb from a pole. The engine can: evaluated on a whole stretch of x at once, it
// either bounds the function there, or says that it cannot.

import { workDone } from "../../../math/budget.ts";
import { MathError } from "../../../math/errors.ts";
import { bounds, decimal, hull, type Real, toBall, withPrecision } from "../../../math/number/index.ts";
import { cutAtGaps, extent, type Point, type Range } from "../chart/chart.ts";

export interface Curve {
  readonly strokes: readonly (readonly Point[])[];
  /** The heights worth showing. Near a pole the curve goes beyond them. */
  readonly view: Range;
  readonly hasPole: boolean;
  /** Why some point has no value. */
  readonly failure: MathError | undefined;
}

/** `y` is NaN where the function has no value. */
type Sample = Point;

export const FINE_STEPS = 600;
const [COARSE_STEPS, PROBES] = [100, 6];
/** A function that costs more than this for each value, as an integral does, gets only the coarse steps. */
const COSTLY_MS = 0.3;
const PRECISIONS = [80, 320, 1280];
/** A step is halved at most this often in a row, and this often in all. */
const [DEEPEST, MOST_HALVINGS] = [20, 48];
const LEAP = 1e6;
/** Refusals that say something of one x, and not of the expression. */
const NO_VALUE_HERE = /^(?:division_by_zero|domain_error|too_large|undecided|no_solution|diverges)/;

export function traceCurve(f: (x: Real) => Real, range: Range, logAxes: { x: boolean; y: boolean }): Curve {
  const tracer = new Tracer(f, logAxes.y);
  const workBefore = workDone();
  for (const x of spread(range, PROBES, logAxes.x)) tracer.sample(x);
  const isCostly = workDone() - workBefore > PROBES * COSTLY_MS;
  const grid = spread(range, isCostly ? COARSE_STEPS : FINE_STEPS, logAxes.x).map((x) => tracer.sample(x));

  const heights = grid
    .map(({ y }) => y)
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const usual: Range = [heights[Math.floor(heights.length * 0.1)] ?? 0, heights[Math.floor(heights.length * 0.9)] ?? 0];
  const samples = isCostly ? grid : tracer.fillIn(grid, usual[1] - usual[0]);
  const strokes = cutAtGaps(samples);
  return { strokes, ...frame(strokes, looseEnds(strokes, grid), heights, usual, logAxes.y), failure: tracer.failure };
}

function spread([low, high]: Range, steps: number, isLog: boolean): number[] {
  return Array.from({ length: steps + 1 }, (_, step) => {
    if (step === 0 || step === steps) return step === 0 ? low : high;
    return isLog ? low * (high / low) ** (step / steps) : (low * (steps - step) + high * step) / steps;
  });
}

class Tracer {
  failure: MathError | undefined;
  readonly #f: (x: Real) => Real;
  readonly #positiveOnly: boolean;

  constructor(f: (x: Real) => Real, positiveOnly: boolean) {
    this.#f = f;
    this.#positiveOnly = positiveOnly;
  }

  sample(x: number): Sample {
    for (const bits of PRECISIONS) {
      const [low, high] = this.#bounds(() => decimal(x), bits) ?? [];
      if (low === undefined || high === undefined) {
        if (this.failure?.code === "undecided") continue;
        break;
      }
      const isZero = low <= 0 && high >= 0 && high - low < 1e-40;
      const y = isZero ? 0 : Number((low / 2 + high / 2).toPrecision(12));
      if (Math.abs(y) > 1e300 || (this.#positiveOnly && y <= 0)) break;
      if (isZero || high - low <= 1e-9 * Math.abs(y)) return { x, y };
    }
    return { x, y: Number.NaN };
  }

  /** The grid, with more samples wherever a step may hide a pole, a jump, an edge or a narrow peak. */
  fillIn(grid: readonly Sample[], height: number): Sample[] {
    const steps = grid.slice(1).map((to, index) => ({ from: grid[index] as Sample, to }));
    const whole = steps.filter(({ from, to }) => Number.isFinite(from.y + to.y));
    // Some functions, such as comb, take no stretch at all. Their samples are all that there is.
    if (whole.length > 0 && whole.every(({ from, to }) => !this.#across(from, to))) return [...grid];
    return [...grid.slice(0, 1), ...steps.flatMap(({ from, to }) => this.#join(from, to, height))];
  }

  /** The samples after `start`, up to and including `end`. */
  #join(start: Sample, end: Sample, height: number): Sample[] {
    let halvings = 0;
    const join = (from: Sample, to: Sample, depth: number): Sample[] => {
      if (Number.isNaN(from.y) && Number.isNaN(to.y)) return [to];
      const range = Number.isNaN(from.y + to.y) ? undefined : this.#across(from, to);
      const overshoot = range && Math.max(Math.min(from.y, to.y) - range[0], range[1] - Math.max(from.y, to.y));
      const slack = Math.max(height, Math.abs(from.y - to.y)) / 10;
      if (overshoot !== undefined && (overshoot <= slack || depth >= DEEPEST / 2)) return [to];
      if (depth >= DEEPEST || halvings++ >= MOST_HALVINGS) return range ? [to] : [{ x: from.x, y: Number.NaN }, to];
      const middle = this.sample(from.x / 2 + to.x / 2);
      return [...join(from, middle, depth + 1), ...join(middle, to, depth + 1)];
    };
    return join(start, end, 0);
  }

  #across(from: Sample, to: Sample): Range | undefined {
    const { failure } = this;
    const range = this.#bounds(() => hull(toBall(decimal(from.x)), toBall(decimal(to.x))), PRECISIONS[0] as number);
    this.failure = failure;
    return range;
  }

  #bounds(x: () => Real, bits: number): Range | undefined {
    try {
      return withPrecision(bits, () => bounds(this.#f(x())));
    } catch (error) {
      if (!(error instanceof MathError) || !NO_VALUE_HERE.test(error.code)) throw error;
      this.failure = error;
      return undefined;
    }
  }
}

/** Where strokes break off. The grid's own ends count only if they leap, as tan does at the double nearest π/2. */
function looseEnds(strokes: readonly Point[][], grid: readonly Sample[]): Point[] {
  const isCalm = (end: Point, edge: Sample | undefined, inner: Sample | undefined): boolean =>
    end === edge && Math.abs(end.y) <= LEAP * Math.abs(inner?.y ?? 0);
  return strokes
    .flatMap((stroke) => [stroke[0], stroke.at(-1)] as Point[])
    .filter((end) => !isCalm(end, grid[0], grid[1]) && !isCalm(end, grid.at(-1), grid.at(-2)));
}

/** At a pole, a stroke ends far beyond anything on the grid. The view then keeps to the usual heights. */
function frame(
  strokes: readonly Point[][],
  ends: readonly Point[],
  heights: readonly number[],
  usual: Range,
  isLog: boolean,
): Pick<Curve, "view" | "hasPole"> {
  // The grid's own extremes may lie right beside a pole.
  const outliers = Math.floor(heights.length / 200);
  const [gridLow = 0, gridHigh = 0] = [heights[outliers], heights.at(-1 - outliers)];
  const [low, high] = extent(strokes.flat(), ({ y }) => y);
  const [endLow, endHigh] = extent(ends, ({ y }) => y);
  const reach = (gridHigh - gridLow) / 2;
  const [falls, rises] = [endLow < gridLow - reach, endHigh > gridHigh + reach];
  const margin = (usual[1] - usual[0]) / 2;
  const view: Range = isLog
    ? [Math.max(low, gridLow / 10), Math.min(high, gridHigh * 10)]
    : [falls ? usual[0] - margin : low, rises ? usual[1] + margin : high];
  return { view, hasPole: falls || rises };
}
