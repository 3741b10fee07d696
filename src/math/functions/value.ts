import type { CalendarDate } from "../dates/date.ts";
import { MathError } from "../errors.ts";
import { ONE, type Real, ZERO } from "../number/index.ts";
import type { Measure, Quantity } from "../units/quantity.ts";

/** Everything an expression can be worth. A matrix is a list of lists. */
export type Value = Real | Quantity | CalendarDate | boolean | string | List | Fields;

export type List = readonly Value[];

/** Named values, such as the parts of a regression. */
export interface Fields {
  readonly kind: "fields";
  readonly fields: Readonly<Record<string, Value>>;
}

export function fields(named: Readonly<Record<string, Value>>): Fields {
  return { kind: "fields", fields: named };
}

export function isList(value: Value): value is List {
  return Array.isArray(value);
}

export function isDate(value: Value): value is CalendarDate {
  return kindOf(value) === "date";
}

export function isFields(value: Value): value is Fields {
  return kindOf(value) === "fields";
}

export function hasUnit(value: Value): value is Quantity {
  return kindOf(value) === "quantity";
}

export function isReal(value: Value): value is Real {
  return kindOf(value) === "number";
}

type Kind = "number" | "quantity" | "date" | "boolean" | "text" | "list" | "fields";

function kindOf(value: Value): Kind {
  if (typeof value !== "object") return typeof value === "string" ? "text" : "boolean";
  if (isList(value)) return "list";
  const { kind } = value;
  return kind === "quantity" || kind === "date" || kind === "fields" ? kind : "number";
}

const KIND_NAMES: Readonly<Record<Kind, string>> = {
  number: "a number",
  quantity: "a number with a unit",
  date: "a date",
  boolean: "true or false",
  text: "text",
  list: "a list",
  fields: "a set of named values",
};

/** The refusal of a value of the wrong kind: "places must be a number, but it is a list." */
export function wrongKind(subject: string, wanted: string, value: Value): MathError {
  const found =
    typeof value === "string" ? `the text ${JSON.stringify(value.slice(0, 40))}` : KIND_NAMES[kindOf(value)];
  return new MathError("wrong_type", `${subject} must be ${wanted}, but it is ${found}.`);
}

/** A number, with or without a unit. True counts as 1, so that `sum(price > 100)` counts. */
export function asMeasure(value: Value, subject: string): Measure {
  if (isReal(value) || hasUnit(value)) return value;
  if (typeof value === "boolean") return value ? ONE : ZERO;
  throw wrongKind(subject, "a number", value);
}

export function asBoolean(value: Value, subject: string): boolean {
  if (typeof value === "boolean") return value;
  throw wrongKind(subject, "true or false, such as x > 0", value);
}
