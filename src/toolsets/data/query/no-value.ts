import type { Column, Reading } from "../table/column.ts";

/**
 * Thrown through the evaluator by a cell that has no value, to be caught by the loop over the rows. It is no Error,
 * because a stack trace for each empty cell would cost more than the whole sum.
 */
export class NoValue {
  readonly column: Column;
  /** Present if the cell is not empty, but holds something that this reading cannot use. */
  readonly misfit: Reading | undefined;

  constructor(column: Column, misfit?: Reading) {
    this.column = column;
    this.misfit = misfit;
  }
}

/** The value of `run`, or the reason that it has none. */
export function attempt<T>(run: () => T): T | NoValue {
  try {
    return run();
  } catch (error) {
    if (error instanceof NoValue) return error;
    throw error;
  }
}
