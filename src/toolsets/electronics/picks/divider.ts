import { better, type Choice, ratioFrom, visitBest, WORST_ERROR } from "./search.ts";

export interface DividerGoal {
  /** Vout over Vin. */
  readonly ratio: number;
  /** Infinite where there is none. */
  readonly load: number;
  /** The range of R1 + R2. */
  readonly total: readonly [least: number, most: number];
}

export interface DividerParts {
  readonly r1: number;
  readonly r2: number;
}

const IDEAL_OHMS = 1e4;

/**
 * One decade of R1 + R2, which holds every ratio once. It draws 0.1 to 1 mA, or less at low voltages, and moves down
 * until it draws ten times what the load does.
 */
export function practicalTotal(vin: number, ratio: number, load: number): DividerGoal["total"] {
  const frugal = Math.max(vin / 1e-4, 5e4);
  const stiff = Math.max(load / (10 * ratio), 1e3);
  const most = Math.min(frugal, stiff);
  return [most / 10, most];
}

export function dividerError({ ratio, load }: DividerGoal, r1: number, r2: number): number {
  return Math.abs(1 / (1 + r1 / r2 + r1 / load) / ratio - 1);
}

/** How many of the `values` pass a test that only the first ones pass. */
function countWhile(values: readonly number[], holds: (value: number) => boolean): number {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(values[middle] as number)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function searchDivider(
  tops: readonly number[],
  bottoms: readonly number[],
  goal: DividerGoal,
): Choice<DividerParts> | undefined {
  const [least, most] = goal.total;
  let best: Choice<DividerParts> | undefined;
  for (const r1 of tops) {
    const allowed = bottoms.slice(
      countWhile(bottoms, (r2) => r1 + r2 < least),
      countWhile(bottoms, (r2) => r1 + r2 <= most),
    );
    visitBest(
      allowed,
      best?.error ?? WORST_ERROR,
      (r2) => dividerError(goal, r1, r2),
      (r2, error) => {
        best = better(best, { parts: { r1, r2 }, error, awkwardness: ratioFrom(r2, IDEAL_OHMS) });
      },
    );
  }
  return best;
}
