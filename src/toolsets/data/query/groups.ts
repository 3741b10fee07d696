import { cellText } from "../../../files/tables/sheet.ts";
import { partsOf } from "../../../math/dates/date.ts";
import { MathError } from "../../../math/errors.ts";
import { order } from "../../../math/functions/comparison.ts";
import { isDate, isReal, type Value } from "../../../math/functions/value.ts";
import { present } from "../../../math/language/present.ts";
import { ToolError } from "../../../tool/tool-error.ts";
import { cellAt } from "../table/column.ts";
import { compareLabels } from "../table/text-column.ts";
import { quote } from "../table/wording.ts";
import type { Read } from "./bound.ts";
import type { Formula } from "./formula.ts";
import type { Selection } from "./select.ts";

export interface Group {
  /** Undefined where the cell is empty. */
  readonly keys: readonly (Value | undefined)[];
  readonly positions: readonly number[];
}

interface Bucket {
  readonly key: Value | undefined;
  readonly positions: number[];
}

/** Two keys that agree to this many digits are one. */
const KEY_DIGITS = 40;
const MOST_REMEMBERED = 50_000;

/** Words keep the order of the file. Numbers, dates and texts that start with a digit rise. Call it inside `refine`. */
export function groupRows(selection: Selection, keys: readonly Formula[]): Group[] {
  let groups: Group[] = [{ keys: [], positions: selection.positions }];
  for (const key of keys) {
    if (!key.bound.perRow)
      throw new ToolError("wrong_type", `${quote(key.label)} is the same for all rows, so it makes no groups.`);
    if (!keys.some((each) => /year|年/i.test(each.program.source))) warnOfMergedYears(key, selection);
    groups = groups.flatMap((group) =>
      inOrder(split(group.positions, key, selection)).map(({ key, positions }) => ({
        keys: [...group.keys, key],
        positions,
      })),
    );
  }
  return groups;
}

function split(positions: readonly number[], formula: Formula, { positions: all }: Selection): Bucket[] {
  const buckets = new Map<string | undefined, Bucket>();
  // A key such as month(date) is worked out once for each date.
  const [read, another] = formula.bound.reads;
  const only = another || formula.usesRowNumber ? undefined : read;
  const remembered = new Map<Value | undefined, Bucket>();
  for (const position of positions) {
    const cell = only && identityAt(only, position);
    let bucket = cell === undefined ? undefined : remembered.get(cell);
    if (!bucket) {
      const key = formula.inRow(position, all);
      const text = key === undefined || typeof key === "string" ? key : present(key, KEY_DIGITS).text;
      bucket = buckets.get(text) ?? { key, positions: [] };
      buckets.set(text, bucket);
      if (remembered.size < MOST_REMEMBERED) remembered.set(cell, bucket);
    }
    bucket.positions.push(position);
  }
  return [...buckets.values()];
}

/** The same for equal cells. They share one value, except that a number is made anew each time. */
function identityAt({ column, reading }: Read, position: number): Value | undefined {
  const value = reading.values.at(position);
  return typeof value === "object" && isReal(value) ? cellText(cellAt(column, position)) : value;
}

function inOrder(buckets: readonly Bucket[]): Bucket[] {
  const keyed = buckets.filter((bucket): bucket is Bucket & { key: Value } => bucket.key !== undefined);
  const texts = keyed.map(({ key }) => key).filter((key) => typeof key === "string");
  if (texts.length === 0) keyed.sort((a, b) => order(a.key, b.key));
  else if (texts.length === keyed.length && texts.every((text) => /^\d/.test(text))) {
    keyed.sort((a, b) => compareLabels(a.key as string, b.key as string));
  }
  return [...keyed, ...buckets.filter(({ key }) => key === undefined)];
}

function warnOfMergedYears({ program, bound }: Formula, { cursor, positions }: Selection): void {
  const node = program.statements.at(-1)?.value;
  if (node?.type !== "call" || !["month", "quarter"].includes(node.builtin.name)) return;
  const dates = new Set(positions.map((position) => bound.reads[0]?.reading.values.at(position)));
  const years = new Set([...dates].flatMap((date) => (date !== undefined && isDate(date) ? partsOf(date).year : [])));
  if (years.size < 2) return;
  cursor.notes.add(
    `Each ${node.builtin.name} gathers ${years.size} years. To keep them apart, group by yearmonth(), or by year() as well.`,
  );
}

/** Undefined, with a note, for a group that has no such value, as a single row has no deviation. */
export function valueOfGroup(formula: Formula, { positions }: Group, { cursor }: Selection): Value | undefined {
  try {
    return formula.ofGroup(positions);
  } catch (error) {
    if (!(error instanceof MathError) || !["domain_error", "division_by_zero"].includes(error.code)) throw error;
    cursor.notes.add(`${formula.label} has no value in some groups: ${error.message.split("\n")[0]}`);
    return undefined;
  }
}
