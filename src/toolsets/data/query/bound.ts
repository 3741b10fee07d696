import type { Value } from "../../../math/functions/value.ts";
import type { Node } from "../../../math/language/syntax.ts";
import type { Column, Reading } from "../table/column.ts";
import type { NoValue } from "./no-value.ts";

/** A column as one place in an expression reads it. */
export interface Read {
  readonly column: Column;
  readonly reading: Reading;
  /** Whether some row has no value in it. */
  readonly hasGaps: boolean;
}

/** A part of an expression, tied to a table. */
export interface Bound {
  readonly node: Node;
  /** Whether it has a value for each row, and not one for a group of rows. */
  readonly perRow: boolean;
  /** What it reads of the current row. */
  readonly reads: readonly Read[];
  /** For a column on its own, a way past the evaluator. */
  readonly cell?: () => Value | NoValue;
}

export function composed(node: Node, parts: readonly Bound[]): Bound {
  return { node, perRow: parts.some(({ perRow }) => perRow), reads: parts.flatMap(({ reads }) => reads) };
}
