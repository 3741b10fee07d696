import { compareDates } from "../dates/date.ts";
import { MathError } from "../errors.ts";
import { compare } from "../number/index.ts";
import { compareMeasures } from "../units/arithmetic.ts";
import { eachItem, pairwise } from "./broadcast.ts";
import { asList, date } from "./parameters.ts";
import { asMeasure, isDate, isList, isReal, type Value } from "./value.ts";

export type Comparator = "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "not in";

const SUBJECT = "Each side of a comparison";

/** Negative, zero or positive, for two single values of one kind. Beside a date, text is read as a date. */
export function order(a: Value, b: Value): number {
  if (isReal(a) && isReal(b)) return compare(a, b);
  if (isDate(a) || isDate(b)) return compareDates(date.read(a, SUBJECT), date.read(b, SUBJECT));
  if (typeof a === "string" && typeof b === "string") return a < b ? -1 : Number(a > b);
  if (typeof a === "string" || typeof b === "string") {
    throw new MathError("wrong_type", "Text cannot be compared with a number. Put both in quotes, or neither.");
  }
  return compareMeasures(asMeasure(a, SUBJECT), asMeasure(b, SUBJECT));
}

export function applyComparator(comparator: Comparator, a: Value, b: Value): Value {
  if (comparator === "in" || comparator === "not in") {
    if (isList(a)) return eachItem(a, (item) => applyComparator(comparator, item, b));
    return asList(b, "What follows in").some((item) => order(a, item) === 0) === (comparator === "in");
  }
  if (isList(a) || isList(b)) return pairwise(a, b, (x, y) => applyComparator(comparator, x, y));
  const sign = order(a, b);
  if (sign === 0) return comparator === "==" || comparator === "<=" || comparator === ">=";
  return comparator === "!=" || comparator.startsWith(sign < 0 ? "<" : ">");
}
