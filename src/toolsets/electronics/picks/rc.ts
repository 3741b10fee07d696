import { decimal, type Real } from "../../../math/number/index.ts";
import type { Series } from "../values/e-series.ts";
import {
  better,
  type Choice,
  givenOr,
  pickFromShelves,
  ratioFrom,
  type Shelf,
  visitBest,
  WORST_ERROR,
} from "./search.ts";

export interface RcGoal {
  /** The miss of a time constant R × C, as a share of the goal. */
  error(tau: number): number;
  /** Between equal errors, the resistor nearest this wins. */
  readonly idealOhms: number;
}

export function searchRc({ resistors, capacitors }: Shelf, goal: RcGoal): Choice<{ r: number; c: number }> | undefined {
  let best: Choice<{ r: number; c: number }> | undefined;
  for (const c of capacitors) {
    visitBest(
      resistors,
      best?.error ?? WORST_ERROR,
      (r) => goal.error(r * c),
      (r, error) => {
        best = better(best, { parts: { r, c }, error, awkwardness: ratioFrom(r, goal.idealOhms) });
      },
    );
  }
  return best;
}

/** Picks whichever of the two parts was not given. */
export function pickRc(goal: RcGoal, series: Series, r: Real | undefined, c: Real | undefined): { r: Real; c: Real } {
  const picked = pickFromShelves(
    series,
    ({ resistors, capacitors }) =>
      searchRc({ resistors: givenOr(r, resistors), capacitors: givenOr(c, capacitors) }, goal),
    `Parts are picked from 100 Ω to 10 MΩ and from 10 pF to 4700 µF: change the goal${r || c ? ", or leave out the part that you gave" : ""}.`,
  );
  return { r: r ?? decimal(picked.r), c: c ?? decimal(picked.c) };
}
