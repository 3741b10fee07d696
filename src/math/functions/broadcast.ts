// Applying to lists what is defined for single values.
import { charge } from "../budget.ts";
import { MathError } from "../errors.ts";
import { bitLength, isRational } from "../number/index.ts";
import { hasUnit, isList, isReal, type List, type Value } from "./value.ts";

export const MAX_LIST_LENGTH = 1_000_000;

/** About 60 MB. */
const MAX_LIST_BITS = 5e8;

/** Short numbers are left out, since the length of a list bounds what they take. */
function longBitsIn(value: Value): number {
  if (isList(value)) return value.reduce<number>((bits, item) => bits + longBitsIn(item), 0);
  const number = hasUnit(value) ? value.magnitude : value;
  return isReal(number) && isRational(number) && number.large ? bitLength(number.num) + bitLength(number.den) : 0;
}

export function eachItem(list: List, change: (item: Value, index: number) => Value): List {
  let bits = 0;
  return list.map((item, index) => {
    charge(150);
    const changed = change(item, index);
    bits += longBitsIn(changed);
    if (bits > MAX_LIST_BITS) {
      throw new MathError("too_large", "The numbers in this list are too long to hold at once. Use fewer of them.");
    }
    return changed;
  });
}

export function requireSameLength(a: { length: number }, b: { length: number }): void {
  if (a.length === b.length) return;
  throw new MathError(
    "length_mismatch",
    `The lists must be of one length, but have ${a.length} and ${b.length} items.`,
  );
}

export function requireListLength(length: number | bigint): void {
  if (length > MAX_LIST_LENGTH) {
    throw new MathError(
      "too_large",
      `A list holds at most ${MAX_LIST_LENGTH} items. For a long sum, write sum(term, k, from, to).`,
    );
  }
}

function depthOf(value: Value | undefined): number {
  return value !== undefined && isList(value) ? 1 + depthOf(value[0]) : 0;
}

/** Runs `apply` once for each position in the lists among `values`. A single value goes with every position. */
export function acrossLists(values: readonly Value[], apply: (items: readonly Value[]) => Value): List {
  const lists = values.filter(isList);
  const [first = []] = lists;
  for (const list of lists) {
    requireSameLength(first, list);
    // Libraries differ on whether a list beside a matrix is a row or a column.
    if (depthOf(list) !== depthOf(first))
      throw new MathError("length_mismatch", "A list and a matrix differ in shape. Write both as matrices.");
  }
  return eachItem(first, (_, index) => apply(values.map((value) => (isList(value) ? (value[index] as Value) : value))));
}

/** `apply` for a pair of which at least one is a list. */
export function pairwise(a: Value, b: Value, apply: (a: Value, b: Value) => Value): List {
  return acrossLists([a, b], ([x, y]) => apply(x as Value, y as Value));
}
