import type { Sheet } from "../../../files/tables/sheet.ts";
import { roughReader } from "./shape.ts";

/** How a row's figures stand to those of the other rows. */
export interface Fit {
  /** The number of rows that one of its figures is the sum of, or 0. */
  readonly sumOf: number;
  /** Whether at least half of its figures are such sums, and not only the small ones. */
  readonly mostly: boolean;
  /** Whether all of them are. */
  readonly wholly: boolean;
  /** Whether it sums up all the data above it. */
  readonly closes: boolean;
  /** Whether one is a sum to within the rounding of published figures. */
  readonly roughly: boolean;
  readonly isAverage: boolean;
  /** Whether it is far too small to be even a stale total of the nearest rows. */
  readonly small: boolean;
  /** The size of its largest figure. */
  readonly largest: number;
}

/** What a stretch of rows adds up to, in each column. */
interface Stretch {
  readonly count: number;
  readonly sums: readonly number[];
}

/** Small numbers, such as 1, 2, 3 and 6, add up by chance. */
export const BEYOND_CHANCE = 50;

const [EXACTLY, ROUGHLY] = [1e-10, 0.005];
/** A total may gather this many subtotals and still be recognised. The total of everything always is. */
const SECTIONS_BACK = 40;

/** Checks rows, from the top down, against the sums of others. Doubles do, since no result is made of them. */
export class Ledger {
  /** For each column, entry i is the sum of the rows before position i. */
  readonly #running: Float64Array[];
  readonly #length: number;
  /** The data above each total so far. */
  readonly #sections: Stretch[];
  /** The totals so far. */
  #aside: Stretch;

  constructor(sheet: Sheet, rows: readonly number[], columns: readonly number[]) {
    this.#length = rows.length;
    this.#running = columns.map((column) => {
      const running = new Float64Array(rows.length + 1);
      const figureIn = roughReader(sheet, rows, column);
      for (const [at, row] of rows.entries()) running[at + 1] = (running[at] ?? 0) + figureIn(row);
      return running;
    });
    this.#aside = this.#between(0, 0);
    this.#sections = [this.#aside];
  }

  /** Marks a row as a total, so that later totals do not count it. */
  setAside(position: number): void {
    this.#sections.push(this.#dataAbove(position));
    this.#aside = combine(this.#aside, this.#between(position, position + 1), 1);
  }

  /** `next` is the position of the next row that may be a total. */
  fit(position: number, next: number): Fit {
    const figures = this.#between(position, position + 1).sums;
    const above = this.#dataAbove(position);
    const stretches = [
      // A total may also head its rows.
      this.#between(position + 1, next),
      this.#between(position + 1, this.#length),
      above,
      ...this.#sections.slice(-SECTIONS_BACK).map((earlier) => combine(above, earlier, -1)),
    ].filter(({ count }) => count > 0);

    const matching = ({ sums }: Stretch, tolerance: number, divisor = 1): number[] =>
      figures.filter((figure, column) => isNear(figure, (sums[column] ?? 0) / divisor, tolerance));
    const exact = stretches.filter((stretch) => matching(stretch, EXACTLY).length > 0);
    const nearest = stretches.at(position > 0 ? -1 : 0);
    const share = nearest?.count === 1 ? 1 : 0.5;
    return {
      sumOf: Math.max(0, ...exact.map(({ count }) => count)),
      mostly: exact.some((stretch) => isBeyondChance(matching(stretch, EXACTLY), figures.filter(Boolean))),
      wholly: exact.some((stretch) => matching(stretch, EXACTLY).length === figures.filter(Boolean).length),
      closes: above.count > 1 && exact.includes(above),
      roughly: stretches.some((stretch) => stretch.count > 1 && matching(stretch, ROUGHLY).length > 0),
      isAverage: above.count > 1 && matching(above, ROUGHLY, above.count).length > 0,
      small: figures.every((figure, column) => Math.abs(figure) <= Math.abs(nearest?.sums[column] ?? 0) * share),
      largest: Math.max(0, ...figures.map(Math.abs)),
    };
  }

  #dataAbove(position: number): Stretch {
    return combine(this.#between(0, position), this.#aside, -1);
  }

  #between(start: number, end: number): Stretch {
    return { count: end - start, sums: this.#running.map((running) => (running[end] ?? 0) - (running[start] ?? 0)) };
  }
}

function combine(a: Stretch, b: Stretch, sign: 1 | -1): Stretch {
  return { count: a.count + sign * b.count, sums: a.sums.map((sum, column) => sum + sign * (b.sums[column] ?? 0)) };
}

function isBeyondChance(sums: readonly number[], figures: readonly number[]): boolean {
  const isLarge = (figure: number): boolean => Math.abs(figure) >= BEYOND_CHANCE;
  return 2 * sums.length >= figures.length && (sums.some(isLarge) || !figures.some(isLarge));
}

function isNear(figure: number, sum: number, tolerance: number): boolean {
  return figure !== 0 && Math.abs(figure - sum) <= tolerance * Math.abs(figure);
}
