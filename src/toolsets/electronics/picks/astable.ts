import { better, type Choice, ratioFrom, TIE, visitBest, WORST_ERROR } from "./search.ts";

/** High enough for a small capacitor, and low enough that leakage does not count. */
export const IDEAL_TIMING_OHMS = 47e3;

export interface AstableGoal {
  readonly period: number;
  /** The share of the period that the output is high; any duty in this range is no miss. */
  readonly duty: readonly [least: number, most: number];
  /** With a diode across R2, the high time is this × R1 × C. */
  readonly diodeFactor: number | undefined;
}

export interface AstableParts {
  readonly r1: number;
  readonly r2: number;
  readonly c: number;
}

export interface AstableShelf {
  readonly r1: readonly number[];
  readonly r2: readonly number[];
  readonly c: readonly number[];
}

/** The shorter phase, as a share of the period: one point of duty matters more at 95% than at 55%. */
function dutyScale({ duty: [least, most] }: AstableGoal): number {
  return Math.min(most, 1 - least);
}

/** The larger of the misses in frequency and in duty. */
export function astableError(goal: AstableGoal, r1: number, r2: number, c: number): number {
  const low = Math.LN2 * r2 * c;
  const high = goal.diodeFactor === undefined ? Math.LN2 * r1 * c + low : goal.diodeFactor * r1 * c;
  const duty = high / (high + low);
  const dutyMiss = Math.max(goal.duty[0] - duty, duty - goal.duty[1]) / dutyScale(goal);
  return Math.max(Math.abs(goal.period / (high + low) - 1), dutyMiss);
}

export function searchAstable(shelf: AstableShelf, goal: AstableGoal): Choice<AstableParts> | undefined {
  const [leastDuty, mostDuty] = goal.duty;
  const scale = dutyScale(goal);
  let best: Choice<AstableParts> | undefined;
  for (const c of shelf.c) {
    for (const r2 of shelf.r2) {
      // The low time is (1 − duty) × period and does not involve R1, so it rules out most pairs at once.
      const bound = (best?.error ?? WORST_ERROR) + TIE;
      const lowShare = (Math.LN2 * r2 * c) / goal.period;
      if (lowShare * (1 + bound) < 1 - mostDuty - bound * scale) continue;
      if (lowShare * (1 - bound) > 1 - leastDuty + bound * scale) break;
      visitBest(
        shelf.r1,
        bound,
        (r1) => astableError(goal, r1, r2, c),
        (r1, error) => {
          best = better(best, { parts: { r1, r2, c }, error, awkwardness: ratioFrom(r1 + r2, IDEAL_TIMING_OHMS) });
        },
      );
    }
  }
  return best;
}
