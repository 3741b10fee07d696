import { MathError } from "../errors.ts";
import {
  add,
  compare,
  divide,
  integer,
  isRational,
  isZero,
  multiply,
  power,
  type Real,
  subtract,
  ZERO,
} from "../number/index.ts";
import { differOnlyInAngle } from "./angles.ts";
import { cancelTerms, coherentUnit } from "./cancel.ts";
import { DIMENSIONLESS, sameDimension, TEMPERATURE } from "./dimension.ts";
import { addLevels, convertLevel, isLevel, levelMisuse } from "./levels.ts";
import { describeUnit, mismatch } from "./mismatch.ts";
import { asQuantity, isQuantity, type Measure, mapMagnitude, type Quantity, quantity } from "./quantity.ts";
import { addTemperatures, isDifference, isPoint, onScale, pointMisuse } from "./temperature.ts";
import { combineSizes, NO_UNIT, raiseTerms, rescale, soleUnit, type Term, type Unit, unitOf } from "./unit.ts";

type Operation = (a: Real, b: Real) => Real;

/** Zero is zero in any unit, so a sum may start from it and a length may be compared with it. */
function alongside(measure: Measure, other: Measure): Quantity {
  return !isQuantity(measure) && isZero(measure) && isQuantity(other)
    ? quantity(measure, other.unit)
    : asQuantity(measure);
}

function requireSameDimension(a: Unit, b: Unit, verb: string): void {
  if (sameDimension(a.dimension, b.dimension)) return;
  const advice = a.terms.length === 0 || b.terms.length === 0 ? " Give the number a unit too." : "";
  throw mismatch(`Cannot ${verb} ${describeUnit(a)} and ${describeUnit(b)}.${advice}`, a, b);
}

/** The part of a span that is calendar months. */
export function monthsIn({ magnitude, unit, months }: Quantity): Real {
  const each = soleUnit(unit)?.months;
  return months ?? (each ? multiply(magnitude, integer(each)) : ZERO);
}

function addOrSubtract(first: Measure, second: Measure, operation: Operation): Measure {
  const a = alongside(first, second);
  const b = alongside(second, first);
  requireSameDimension(a.unit, b.unit, operation === add ? "add" : "subtract");
  if ((isLevel(a.unit) || isLevel(b.unit)) && isQuantity(first) && isQuantity(second))
    return addLevels(a, b, operation);
  if (isPoint(a.unit) || isPoint(b.unit)) {
    return isQuantity(first) && isQuantity(second)
      ? addTemperatures(a, b, operation)
      : quantity(operation(a.magnitude, b.magnitude), a.unit);
  }
  // A sum with months in it stays in months, so that a date never mistakes it for a count of days.
  const calendar = soleUnit(a.unit)?.months ? a.unit : soleUnit(b.unit)?.months ? b.unit : undefined;
  const unit = calendar ?? a.unit;
  const magnitude = operation(rescale(a.magnitude, a.unit, unit), rescale(b.magnitude, b.unit, unit));
  if (unit.terms.length === 0) return magnitude;
  if (calendar) return { kind: "quantity", magnitude, unit, months: operation(monthsIn(a), monthsIn(b)) };
  return { kind: "quantity", magnitude, unit, derived: a.derived || sameDimension(unit.dimension, TEMPERATURE) };
}

export function addMeasures(a: Measure, b: Measure): Measure {
  return addOrSubtract(a, b, add);
}

export function subtractMeasures(a: Measure, b: Measure): Measure {
  return addOrSubtract(a, b, subtract);
}

function derive(magnitude: Real, unit: Unit): Measure {
  if (sameDimension(unit.dimension, DIMENSIONLESS)) return rescale(magnitude, unit, NO_UNIT);
  return { kind: "quantity", magnitude, unit, derived: true };
}

function combine(magnitude: Real, a: Unit, b: Unit, exponent: 1 | -1): Measure {
  const unit = unitOf(cancelTerms([...raiseTerms(a.terms, 1), ...raiseTerms(b.terms, exponent)]));
  return derive(rescale(magnitude, combineSizes(a, b, exponent), unit), unit);
}

/** Beside a rate per °C, such as J/(kg·°C), a count of °C is a difference too. */
function refusePoint(unit: Unit, action: string, partner: Unit = NO_UNIT): void {
  if (isLevel(unit)) throw levelMisuse(action);
  if (isPoint(unit) && !(isDifference(partner) && partner.terms.some(({ power }) => power < 0)))
    throw pointMisuse(action, unit);
}

export function multiplyMeasures(first: Measure, second: Measure): Measure {
  const a = asQuantity(first);
  const b = asQuantity(second);
  refusePoint(a.unit, "multiplying it", b.unit);
  refusePoint(b.unit, "multiplying it", a.unit);
  const product = multiply(a.magnitude, b.magnitude);
  if (isQuantity(first) && isQuantity(second)) return combine(product, a.unit, b.unit, 1);
  const scaled = isQuantity(first) ? a : b;
  return sameDimension(scaled.unit.dimension, DIMENSIONLESS)
    ? derive(product, scaled.unit)
    : mapMagnitude(scaled, () => product);
}

export function divideMeasures(first: Measure, second: Measure): Measure {
  const a = asQuantity(first);
  const b = asQuantity(second);
  refusePoint(a.unit, "dividing it");
  refusePoint(b.unit, "dividing by it");
  const quotient = divide(a.magnitude, b.magnitude);
  return isQuantity(first) && !isQuantity(second)
    ? mapMagnitude(a, () => quotient)
    : combine(quotient, a.unit, b.unit, -1);
}

/** The terms raised to `exponent`, if every power comes out whole. */
function wholePowers(terms: readonly Term[], exponent: Real): Term[] | undefined {
  if (!isRational(exponent)) return undefined;
  const { num, den } = exponent;
  if (terms.some(({ power }) => (BigInt(power) * num) % den !== 0n)) return undefined;
  return terms
    .map(({ named, power }) => ({ named, power: Number((BigInt(power) * num) / den) }))
    .filter(({ power }) => power !== 0);
}

export function powerMeasure(base: Measure, exponent: Real): Measure {
  const { magnitude, unit } = asQuantity(base);
  refusePoint(unit, "raising it to a power");
  // The root of H·F is a time, which shows only in base units.
  for (const candidate of [unit, coherentUnit(unit.dimension)]) {
    const terms = wholePowers(candidate.terms, exponent);
    if (terms) {
      const raised = unitOf(terms);
      return derive(power(rescale(magnitude, unit, candidate), exponent), raised);
    }
  }
  throw new MathError("unit_power", `That power of ${describeUnit(unit)} is not a unit. Divide the unit out first.`);
}

/** The magnitudes in the unit of the first quantity, for functions of several like values. */
export function inCommonUnit(measures: readonly Measure[]): { magnitudes: Real[]; unit: Unit | undefined } {
  const first = measures.find(isQuantity);
  const unit = first?.unit ?? NO_UNIT;
  const magnitudes = measures.map((measure) => {
    const own = alongside(measure, first ?? measure);
    requireSameDimension(unit, own.unit, "compare");
    if (isLevel(unit) || isLevel(own.unit)) return convertLevel(own, unit);
    if (!isPoint(unit) && !isPoint(own.unit)) return rescale(own.magnitude, own.unit, unit);
    if (isDifference(unit) || isDifference(own.unit)) {
      throw pointMisuse("comparing it with a difference", isPoint(unit) ? unit : own.unit);
    }
    return onScale(own, unit);
  });
  return { magnitudes, unit: first?.unit };
}

export function compareMeasures(a: Measure, b: Measure): number {
  const [first = ZERO, second = ZERO] = inCommonUnit([a, b]).magnitudes;
  return compare(first, second);
}

/** A plain number: an angle gives its radians, and any other dimension is refused. */
export function toNumber(measure: Measure): Real {
  if (!isQuantity(measure)) return measure;
  const { magnitude, unit } = measure;
  if (differOnlyInAngle(unit.dimension, DIMENSIONLESS)) return rescale(magnitude, unit, NO_UNIT);
  throw mismatch(
    `This needs a plain number, not ${describeUnit(unit)}. Divide by (1 ${unit.label}) to drop the unit.`,
    unit,
    NO_UNIT,
  );
}
