import { type Real, toNumber } from "../../../math/number/index.ts";
import { ToolError } from "../../../tool/tool-error.ts";
import { SERIES_TOLERANCE, type Series, valuesBetween } from "../values/e-series.ts";

// Searches rank parts in doubles. What the picked parts give is then worked out by the engine.

/** Some parts, and how they rank. */
export interface Choice<Parts> {
  readonly parts: Parts;
  /** The miss, as a share of the goal. */
  readonly error: number;
  /** Decides between equal errors: less is better. */
  readonly awkwardness: number;
}

/** Errors closer than this differ only by rounding. */
export const TIE = 1e-12;
/** Parts that miss by more than this are no answer. */
export const WORST_ERROR = 0.5;

export function better<Parts>(best: Choice<Parts> | undefined, other: Choice<Parts>): Choice<Parts> {
  if (!best || other.error < best.error - TIE) return other;
  return other.error <= best.error + TIE && other.awkwardness < best.awkwardness - TIE ? other : best;
}

/** How many times larger or smaller `value` is than `ideal`. */
export function ratioFrom(value: number, ideal: number): number {
  return Math.max(value / ideal, ideal / value);
}

/**
 * Visits the values at which `error` may be least, given that it falls and then rises along them, and that are not
 * worse than `bound`. Bisection finds the turn, and its neighbours are visited too, since they may tie with it.
 */
export function visitBest(
  values: readonly number[],
  bound: number,
  error: (value: number) => number,
  visit: (value: number, error: number) => void,
): void {
  let low = 0;
  let high = values.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (error(values[middle] as number) <= error(values[middle + 1] as number)) high = middle;
    else low = middle + 1;
  }
  for (let index = Math.max(low - 1, 0); index <= Math.min(low + 1, values.length - 1); index++) {
    const value = values[index] as number;
    const found = error(value);
    if (found <= bound + TIE) visit(value, found);
  }
}

/** The resistors and capacitors that a design may use. */
export interface Shelf {
  readonly resistors: readonly number[];
  readonly capacitors: readonly number[];
}

interface ShelfRange {
  readonly ohms: readonly [number, number];
  /** E6 capacitors are on the shelf over this range. */
  readonly farads: readonly [number, number];
  /** Up to here E12 capacitors are too. Larger ones are electrolytic, and come in E6. */
  readonly fineUpTo: number;
  /** Parts that come this close beat more awkward ones that come closer. */
  closeEnough(series: Series): number;
}

/** From the handiest parts to the most awkward. */
const SHELVES: readonly ShelfRange[] = [
  { ohms: [1e3, 1e5], farads: [1e-9, 1e-6], fineUpTo: 1e-9, closeEnough: () => 0.01 },
  {
    ohms: [1e3, 1e6],
    farads: [1e-10, 1e-4],
    fineUpTo: 1e-6,
    closeEnough: (series) => Math.max(0.01, SERIES_TOLERANCE[series] / 200),
  },
  { ohms: [100, 1e7], farads: [1e-11, 4.7e-3], fineUpTo: 1e-6, closeEnough: () => WORST_ERROR },
];

function stock(series: Series, { ohms, farads: [least, most], fineUpTo }: ShelfRange): Shelf {
  const coarse = valuesBetween("E6", fineUpTo, most).filter((value) => value > fineUpTo);
  return {
    resistors: valuesBetween(series, ...ohms),
    capacitors: [...valuesBetween("E12", least, fineUpTo), ...coarse],
  };
}

/** The best parts of the first shelf that comes close enough; a later shelf wins only by coming closer. */
export function pickFromShelves<Parts>(
  series: Series,
  search: (shelf: Shelf) => Choice<Parts> | undefined,
  advice: string,
): Parts {
  let best: Choice<Parts> | undefined;
  for (const range of SHELVES) {
    const found = search(stock(series, range));
    if (found && (!best || found.error < best.error - TIE)) best = found;
    if (best && best.error <= range.closeEnough(series) + TIE) return best.parts;
  }
  throw outOfReach(advice);
}

/** The part that the user gave, or else the shelf's. */
export function givenOr(given: Real | undefined, values: readonly number[]): readonly number[] {
  return given ? [toNumber(given)] : values;
}

export function outOfReach(advice: string): ToolError {
  return new ToolError("out_of_reach", `No practical standard parts come near that goal. ${advice}`);
}
