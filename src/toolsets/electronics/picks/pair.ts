import { add, divide, multiply, type Real } from "../../../math/number/index.ts";
import { type Series, valuesBetween } from "../values/e-series.ts";
import { better, type Choice, visitBest } from "./search.ts";

export interface Pair {
  readonly smaller: number;
  readonly larger: number;
  /** True where the values add, as resistors do in series; false where their reciprocals do. */
  readonly adds: boolean;
}

/** A part further than this from the goal changes less than any tolerance does. */
export const PAIR_REACH = 1000;

export function parallel(a: Real, b: Real): Real {
  return divide(multiply(a, b), add(a, b));
}

/** The closest two parts. Between equals the more even pair wins, as it shares the power and averages the tolerances. */
export function searchPair(series: Series, goal: number): Choice<Pair> | undefined {
  let best: Choice<Pair> | undefined;
  for (const adds of [true, false]) {
    const values = adds
      ? valuesBetween(series, goal / PAIR_REACH, goal)
      : valuesBetween(series, goal, goal * PAIR_REACH);
    for (const a of values) {
      const miss = (b: number): number => Math.abs((adds ? a + b : (a * b) / (a + b)) / goal - 1);
      visitBest(values, best?.error ?? Number.POSITIVE_INFINITY, miss, (b, error) => {
        const [smaller, larger] = [Math.min(a, b), Math.max(a, b)];
        best = better(best, { parts: { smaller, larger, adds }, error, awkwardness: larger / smaller });
      });
    }
  }
  return best;
}
