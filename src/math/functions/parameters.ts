// The types that a built-in's parameters may have.
import { charge } from "../budget.ts";
import type { CalendarDate } from "../dates/date.ts";
import { parseDate } from "../dates/parse.ts";
import { domainError } from "../errors.ts";
import { type Real, toBigInt } from "../number/index.ts";
import { toNumber } from "../units/arithmetic.ts";
import type { Measure } from "../units/quantity.ts";
import type { Manner, Parameter } from "./builtin.ts";
import { asMeasure, isDate, isList, isReal, type List, type Value, wrongKind } from "./value.ts";

/** A plain number. An angle is taken in radians, and any other unit is refused. */
export const real: Parameter<Real, "item"> = { manner: "item", read: asReal };

export const measure: Parameter<Measure, "item"> = { manner: "item", read: asMeasure };

export const whole: Parameter<bigint, "item"> = { manner: "item", read: asWhole };

export function wholeBetween(least: number, most: number): Parameter<number, "item"> {
  return {
    manner: "item",
    read(value, subject) {
      const number = asWhole(value, subject);
      if (number < least || number > most) throw domainError(`${subject} must be from ${least} to ${most}.`);
      return Number(number);
    },
  };
}

export const text: Parameter<string, "item"> = {
  manner: "item",
  read(value, subject) {
    if (typeof value !== "string") throw wrongKind(subject, "text in quotes", value);
    return value;
  },
};

/** A date, or text that spells one. */
export const date: Parameter<CalendarDate, "item"> = {
  manner: "item",
  read(value, subject) {
    if (typeof value === "string") return parseDate(value);
    if (!isDate(value)) throw wrongKind(subject, "a date such as 2027-01-02", value);
    return value;
  },
};

/** Any single value; a list is taken item by item. */
export const anyItem: Parameter<Value, "item"> = { manner: "item", read: (value) => value };

/** Any value, a list too. */
export const anything: Parameter<Value, "whole"> = { manner: "whole", read: (value) => value };

export const list: Parameter<List, "whole"> = { manner: "whole", read: asList };

/** One list of plain numbers. */
export const realList: Parameter<readonly Real[], "whole"> = {
  manner: "whole",
  read: (value, subject) => asList(value, subject).map((item) => asReal(item, `Each of ${subject}`)),
};

/** All remaining arguments, with lists opened: `max(1, 2)` and `max([1, 2])` are alike. */
export const items: Parameter<List, "rest"> = { manner: "rest", read: flatten };

/** As `items`, all plain numbers. */
export const reals: Parameter<readonly Real[], "rest"> = {
  manner: "rest",
  read(values, subject) {
    const each = `Each of ${subject}`;
    return flatten(values).map((item) => asReal(item, each));
  },
};

/** An argument that is evaluated only if the function asks for it. */
export const deferred: Parameter<() => Value, "deferred"> = { manner: "deferred", read: (evaluate) => evaluate };

/** An expression or equation in the function's `variable`. */
export const formula: Parameter<(x: Real) => Real, "formula"> = {
  manner: "formula",
  read: (at, subject) => (x) => asReal(at(x), subject),
};

/** The name of a formula's variable. The user may leave it out where the formula has just one unknown name. */
export const variable: Parameter<string, "variable"> = { manner: "variable", read: (name) => name };

export type Limit = Real | "inf" | "-inf";

/** An end of a range. */
export const limit: Parameter<Limit, "limit"> = {
  manner: "limit",
  read: (value, subject) => (value === "inf" || value === "-inf" ? value : asReal(value, subject)),
};

export function optional<T, M extends Manner>(type: Parameter<T, M>): Parameter<T | undefined, M>;
export function optional<T, M extends Manner>(type: Parameter<T, M>, fallback: T): Parameter<T, M>;
export function optional<T, M extends Manner>(type: Parameter<T, M>, fallback?: T): Parameter<T | undefined, M> {
  return { ...type, absent: { value: fallback } };
}

export function asReal(value: Value, subject: string): Real {
  return isReal(value) ? value : toNumber(asMeasure(value, subject));
}

export function asWhole(value: Value, subject: string): bigint {
  const number = toBigInt(asReal(value, subject));
  if (number === undefined) throw domainError(`${subject} must be a whole number.`);
  return number;
}

export function asList(value: Value, subject: string): List {
  if (!isList(value)) throw wrongKind(subject, "a list such as [1, 2, 3]", value);
  charge(20 * value.length);
  return value;
}

/** The items of nested lists, in order. */
export function flatten(values: List): List {
  charge(20 * values.length);
  if (!values.some(isList)) return values;
  if (values.length === 1) return flatten(values[0] as List);
  return values.flatMap((value) => (isList(value) ? flatten(value) : value));
}
