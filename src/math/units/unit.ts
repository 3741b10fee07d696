import { LRUCache } from "lru-cache";
import { MathError } from "../errors.ts";
import {
  divide,
  integer,
  lowestTerms,
  multiply,
  PI,
  power,
  type Rational,
  type Real,
  rational,
} from "../number/index.ts";
import { combineDimensions, DIMENSIONLESS, type Dimension, sameDimension, TIME } from "./dimension.ts";

/** How large a unit is: `factor` × π^`piPower` of the coherent SI unit of its dimension. */
export interface Size {
  readonly dimension: Dimension;
  readonly factor: Rational;
  readonly piPower: number;
}

/** A unit with a symbol of its own, prefix included: km, psi, 坪. */
export interface NamedUnit extends Size {
  readonly symbol: string;
  readonly plural?: string | undefined;
  readonly note?: string | undefined;
  readonly mistakenFor?: string | undefined;
  /** What it abbreviates: mi/h for mph. */
  readonly parts?: readonly Term[] | undefined;
  /** For °C and °F, whose zero lies `zero` degrees above absolute zero. */
  readonly scale?: { readonly zero: Real; readonly difference: NamedUnit } | undefined;
  /** For dBm and dBW: the decibels by which the reference power lies above a milliwatt. */
  readonly level?: number | undefined;
  /** For a month, a year and so on: how many calendar months it holds. */
  readonly months?: number | undefined;
}

export interface Term {
  readonly named: NamedUnit;
  readonly power: number;
}

/** A product of powers of named units, in the order written. */
export interface Unit extends Size {
  readonly terms: readonly Term[];
  /** Reads back as the same unit: "kg·m/s^2". */
  readonly label: string;
  /** The conventions that were assumed, for the user. */
  readonly notes: readonly string[];
}

/** Far above real use, and low enough that a factor stays small. */
const MAX_POWER = 100;
const SECONDS_IN_A_DAY = 86_400n;

const units = new LRUCache<string, Unit>({ max: 500 });

function labelOf(terms: readonly Term[]): string {
  const above: string[] = [];
  const below: string[] = [];
  for (const { named, power } of terms) {
    (power > 0 ? above : below).push(Math.abs(power) === 1 ? named.symbol : `${named.symbol}^${Math.abs(power)}`);
  }
  if (below.length === 0) return above.join("·");
  return `${above.join("·") || "1"}/${below.length === 1 ? below[0] : `(${below.join("·")})`}`;
}

/** The size of `size` × `other`^`exponent`. */
export function combineSizes(size: Size, other: Size, exponent: number): Size {
  const { num, den } = other.factor;
  const [above, below] = exponent > 0 ? [num, den] : [den, num];
  const times = BigInt(Math.abs(exponent));
  return {
    dimension: combineDimensions(size.dimension, other.dimension, exponent),
    factor: lowestTerms(rational(size.factor.num * above ** times, size.factor.den * below ** times)),
    piPower: size.piPower + other.piPower * exponent,
  };
}

export const NO_UNIT: Unit = {
  dimension: DIMENSIONLESS,
  factor: integer(1),
  piPower: 0,
  terms: [],
  label: "",
  notes: [],
};

/** The unit of these terms, each of which has a symbol of its own and a power other than 0. */
export function unitOf(terms: readonly Term[]): Unit {
  const label = labelOf(terms);
  const known = units.get(label);
  if (known) return known;
  if (terms.some(({ power }) => !Number.isInteger(power) || Math.abs(power) > MAX_POWER)) {
    throw new MathError(
      "unit_power",
      `A unit takes a whole power from -${MAX_POWER} to ${MAX_POWER}, unlike ${label}.`,
    );
  }
  if (terms.some(({ named, power }) => named.level !== undefined && (power !== 1 || terms.length > 1))) {
    throw new MathError(
      "ambiguous_unit",
      `A level is a logarithm, so ${label} is no unit. Convert it first: (x dBm to mW).`,
    );
  }
  const { dimension, factor, piPower } = terms.reduce<Size>(
    (size, term) => combineSizes(size, term.named, term.power),
    NO_UNIT,
  );
  const unit = { dimension, factor, piPower, terms, label, notes: terms.flatMap(({ named }) => named.note ?? []) };
  units.set(label, unit);
  return unit;
}

/** The named unit, if `unit` is just one. */
export function soleUnit({ terms }: Unit): NamedUnit | undefined {
  return terms.length === 1 && terms[0]?.power === 1 ? terms[0].named : undefined;
}

/** True for the units of time that a calendar counts in. */
export function isDayOrLonger({ dimension, factor }: Size): boolean {
  return sameDimension(dimension, TIME) && factor.num >= SECONDS_IN_A_DAY * factor.den;
}

/** Raises each term. Inside a compound, °C can only mean a difference. */
export function raiseTerms(terms: readonly Term[], exponent: number): Term[] {
  return terms.map(({ named, power }) => ({ named: named.scale?.difference ?? named, power: power * exponent }));
}

/** Adds up the powers of each symbol. */
export function collectTerms(terms: readonly Term[]): Term[] {
  const collected: Term[] = [];
  for (const term of terms) {
    const index = collected.findIndex(({ named }) => named.symbol === term.named.symbol);
    const earlier = collected[index];
    if (earlier) collected[index] = { named: term.named, power: earlier.power + term.power };
    else collected.push(term);
  }
  return collected.filter(({ power }) => power !== 0);
}

export function unitProduct(a: Unit, b: Unit): Unit {
  return unitOf(collectTerms(raiseTerms([...a.terms, ...b.terms], 1)));
}

export function unitQuotient(a: Unit, b: Unit): Unit {
  return unitOf(collectTerms([...raiseTerms(a.terms, 1), ...raiseTerms(b.terms, -1)]));
}

export function unitPower(unit: Unit, exponent: number): Unit {
  return exponent === 1 ? unit : unitOf(collectTerms(raiseTerms(unit.terms, exponent)));
}

/** `magnitude` of `from`, counted in `to`. The caller has matched the dimensions. */
export function rescale(magnitude: Real, from: Size, to: Size): Real {
  if (from === to) return magnitude;
  const scaled = multiply(magnitude, rational(from.factor.num * to.factor.den, from.factor.den * to.factor.num));
  const piPower = from.piPower - to.piPower;
  if (piPower === 0) return scaled;
  const pis = Math.abs(piPower) === 1 ? PI : power(PI, integer(Math.abs(piPower)));
  return piPower > 0 ? multiply(scaled, pis) : divide(scaled, pis);
}
