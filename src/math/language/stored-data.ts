// A value as plain JSON. This is a stored format: add to it, and keep reading what is here.
import { charge } from "../budget.ts";
import type { CalendarDate } from "../dates/date.ts";
import { fields, hasUnit, isDate, isFields, isList, type Value } from "../functions/value.ts";
import { decodeReal, encodeReal, isExact, type Real, type StoredReal } from "../number/index.ts";
import { restoreUnit, type StoredUnit, storeUnit } from "../units/lookup.ts";

export type StoredData =
  | boolean
  | { readonly number: StoredReal; readonly unit?: StoredUnit; readonly derived?: true; readonly months?: StoredReal }
  | { readonly text: string }
  | { readonly date: CalendarDate }
  | { readonly list: readonly StoredData[] }
  | { readonly fields: Readonly<Record<string, StoredData>> };

export interface Encoded {
  /** Absent where the value is too large to keep. */
  readonly data: StoredData | undefined;
  /** Whether it is the value itself, and not a ball around it. */
  readonly isExact: boolean;
}

/** In characters of JSON, roughly. The longest exact integer fits. */
const MAX_SIZE = 300_000;
const ITEM_SIZE = 16;

function addLength(total: number, part: string | number): number {
  return total + (typeof part === "string" ? part.length : ITEM_SIZE);
}

export function encodeValue(whole: Value): Encoded {
  let size = 0;
  let exact = true;
  const real = (x: Real): StoredReal => {
    const stored = encodeReal(x);
    const length = typeof stored === "string" ? stored.length : stored.reduce(addLength, 0);
    charge(20 * length);
    size += length;
    exact &&= isExact(x);
    return stored;
  };
  const encode = (value: Value): StoredData => {
    size += ITEM_SIZE + (typeof value === "string" ? value.length : 0);
    if (size > MAX_SIZE || typeof value === "boolean") return value === true;
    if (typeof value === "string") return { text: value };
    if (isList(value)) return { list: value.slice(0, MAX_SIZE / ITEM_SIZE).map(encode) };
    if (isFields(value)) return { fields: mapFields(value.fields, encode) };
    if (isDate(value)) return { date: value };
    if (!hasUnit(value)) return { number: real(value) };
    const { magnitude, unit, derived, months } = value;
    return {
      number: real(magnitude),
      unit: storeUnit(unit),
      ...(derived && { derived }),
      ...(months && { months: real(months) }),
    };
  };
  const data = encode(whole);
  return size > MAX_SIZE ? { data: undefined, isExact: false } : { data, isExact: exact };
}

export function decodeValue(data: StoredData): Value {
  charge(500);
  if (typeof data === "boolean") return data;
  if ("text" in data) return data.text;
  if ("date" in data) return data.date;
  if ("list" in data) return data.list.map(decodeValue);
  if ("fields" in data) return fields(mapFields(data.fields, decodeValue));
  const { number, unit, derived, months } = data;
  const magnitude = decodeReal(number);
  if (!unit) return magnitude;
  return {
    kind: "quantity",
    magnitude,
    unit: restoreUnit(unit),
    derived,
    ...(months && { months: decodeReal(months) }),
  };
}

function mapFields<From, To>(named: Readonly<Record<string, From>>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(named).map(([name, value]) => [name, change(value)]));
}
