import { compare, decimal, isZero, multiply, type Real, sign } from "../../../math/number/index.ts";
import { knownUnit } from "../../../math/units/lookup.ts";
import { describeUnit } from "../../../math/units/mismatch.ts";
import { rescale } from "../../../math/units/unit.ts";
import { engineering } from "./notation.ts";
import { splitTyped, type Typed, unitNamed, valueIn } from "./typed-value.ts";

/** What an argument measures. */
export interface Measurand {
  /** The unit that calculations use; absent for a plain number. */
  readonly unit?: string;
  /** The unit of a bare number, where the argument's name gives another. */
  readonly bare?: string;
  /** Suffixes of its own, in lower case, each with its size in `unit`. */
  readonly suffixes?: ReadonlyMap<string, string>;
  /** Wider than any real part, so that it catches only slips such as MF for µF. */
  readonly range: readonly [least: number, most: number];
  readonly mayBeZero?: true;
  readonly advice: string;
}

export const RESISTANCE: Measurand = {
  unit: "Ω",
  range: [1e-4, 1e12],
  advice: "a resistance such as 470, 4k7 or 2.2 MΩ",
};
export const CAPACITANCE: Measurand = {
  unit: "F",
  bare: "µF",
  range: [1e-14, 1e3],
  advice: "a capacitance such as 10nF or 4u7",
};
export const INDUCTANCE: Measurand = { unit: "H", range: [1e-11, 1e3], advice: "an inductance such as 47uH" };
export const VOLTAGE: Measurand = {
  unit: "V",
  suffixes: new Map([["vdc", "1"]]),
  range: [1e-6, 1e5],
  advice: "a voltage such as 5, 3V3 or 600 mV",
};
export const CURRENT: Measurand = { unit: "A", range: [1e-9, 1e4], advice: "a current such as 20 mA or 1.5 A" };
export const FREQUENCY: Measurand = { unit: "Hz", range: [1e-6, 1e12], advice: "a frequency such as 440 or 38 kHz" };
export const DURATION: Measurand = { unit: "s", range: [1e-12, 1e7], advice: "a time such as 0.5, 10 ms or 2 min" };
export const LENGTH: Measurand = {
  unit: "m",
  bare: "mm",
  range: [1e-7, 1e3],
  advice: "a length such as 0.5 mm or 10 mil",
};
export const PERCENT: Measurand = {
  suffixes: new Map([["%", "1"]]),
  range: [1e-4, 99.9999],
  advice: "a percentage such as 5 or 5%",
};

/** The value in the measurand's unit, or what is wrong with the text. */
function scaled(typed: Typed, { unit, bare = unit, suffixes }: Measurand): Real | string {
  const { number, suffix } = typed;
  const own = suffixes?.get(suffix.toLowerCase());
  if (own) return multiply(number, decimal(own));
  if (suffix === "") return unit && bare ? rescale(number, knownUnit(bare), knownUnit(unit)) : number;
  if (unit === "s" && suffix === "m") return "could be milliseconds or minutes";
  const value = unit && valueIn(typed, knownUnit(unit));
  if (value) return value;
  const found = unitNamed(suffix);
  return found ? `is in ${describeUnit(found)}` : `has the unknown unit "${suffix}"`;
}

function checked(text: string, measurand: Measurand): Real | string {
  const typed = splitTyped(text);
  const value = typed ? scaled(typed, measurand) : "is not a value";
  if (typeof value === "string" || (measurand.mayBeZero && isZero(value))) return value;
  if (sign(value) <= 0) return measurand.mayBeZero ? "must not be negative" : "must be above 0";
  const { unit, range } = measurand;
  if (compare(value, decimal(range[0])) >= 0 && compare(value, decimal(range[1])) <= 0) return value;
  return `must be from ${range.map((end) => (unit ? engineering(end, unit) : end)).join(" to ")}`;
}

/** Reads `4k7`, `10nF`, `2.2 MΩ` or a bare number exactly. A string is a refusal, to follow the argument's name. */
export function readValue(text: string, measurand: Measurand): Real | string {
  const value = checked(text, measurand);
  return typeof value === "string" ? `${value}. Write ${measurand.advice}` : value;
}
