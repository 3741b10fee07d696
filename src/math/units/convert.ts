import { divide, ONE, type Real, subtract, trunc } from "../number/index.ts";
import { acrossAngle, differOnlyInAngle } from "./angles.ts";
import { combineDimensions, DIMENSIONLESS, dimensionOf, sameDimension, TEMPERATURE } from "./dimension.ts";
import { convertLevel, isLevel } from "./levels.ts";
import { knownUnit } from "./lookup.ts";
import { describeUnit, mismatch } from "./mismatch.ts";
import { asQuantity, type Measure, type Quantity, quantity } from "./quantity.ts";
import { differenceUnit, isDifference, isPoint, onScale, pointMisuse } from "./temperature.ts";
import { rescale, type Unit, unitPower } from "./unit.ts";

const AVERAGE_YEAR = "A year is taken as 365.25 days, and a month as a twelfth of that.";
const ABSOLUTE = "The kelvins are read as an absolute temperature; for a rise or fall write to deltaC or to deltaF.";

/** Speed and pace, and distance per fuel and fuel per distance, say one thing either way up. */
const RECIPROCAL_DIMENSIONS = [dimensionOf({ m: 1, s: -1 }), dimensionOf({ m: -2 })];

function withNote(unit: Unit, note: string): Unit {
  return { ...unit, notes: [...unit.notes, note] };
}

function calendarPower({ terms }: Unit): number {
  return terms.reduce((total, { named, power }) => total + (named.months ? power : 0), 0);
}

function isQuotient({ terms }: Unit): boolean {
  return terms.flatMap((term) => term.named.parts ?? term).length === 2;
}

function areReciprocal(a: Unit, b: Unit): boolean {
  return (
    isQuotient(a) &&
    isQuotient(b) &&
    sameDimension(combineDimensions(a.dimension, b.dimension, 1), DIMENSIONLESS) &&
    RECIPROCAL_DIMENSIONS.some((known) => sameDimension(known, a.dimension) || sameDimension(known, b.dimension))
  );
}

/** Farads never convert to coulombs, so in `100 F to C` both can only be degrees. */
function asDegrees(unit: Unit): Unit {
  return unit.label === "C" || unit.label === "F" ? knownUnit(`deg${unit.label}`) : unit;
}

function convertTemperature(source: Quantity, target: Unit): Quantity {
  const { magnitude, unit, derived } = source;
  if (isDifference(unit)) return quantity(rescale(magnitude, unit, target), differenceUnit(target));
  if (isPoint(unit) && isDifference(target)) throw pointMisuse(`converting it to ${target.label}`, unit);
  return quantity(onScale(source, target), derived && isPoint(target) ? withNote(target, ABSOLUTE) : target);
}

/** What `to` does. The result's unit holds a note for each convention that the conversion assumed. */
export function convert(measure: Measure, target: Unit): Quantity {
  const source = asQuantity(measure);
  const { magnitude, unit } = source;
  if (isLevel(unit) || isLevel(target)) return quantity(convertLevel(source, target), target);
  if (sameDimension(unit.dimension, target.dimension)) {
    if (sameDimension(unit.dimension, TEMPERATURE)) return convertTemperature(source, target);
    const averaged = calendarPower(unit) !== calendarPower(target);
    return quantity(rescale(magnitude, unit, target), averaged ? withNote(target, AVERAGE_YEAR) : target);
  }
  if (differOnlyInAngle(unit.dimension, target.dimension)) return quantity(acrossAngle(source, target), target);
  if (areReciprocal(unit, target)) {
    return quantity(rescale(divide(ONE, magnitude), unitPower(unit, -1), target), target);
  }
  const [from, to] = [asDegrees(unit), asDegrees(target)];
  if (sameDimension(from.dimension, to.dimension)) return convertTemperature(quantity(magnitude, from), to);
  throw mismatch(`Cannot convert ${describeUnit(unit)} to ${describeUnit(target)}.`, unit, target);
}

/** `180 cm to ft in`: a whole number of each unit, largest first, and the rest in the last. */
export function splitInto(measure: Measure, units: readonly Unit[]): Quantity[] {
  let rest = measure;
  return units.map((unit, index) => {
    if (isPoint(unit) && units.length > 1) throw pointMisuse("splitting it", unit);
    const converted = convert(rest, unit);
    const part: Real = index === units.length - 1 ? converted.magnitude : trunc(converted.magnitude);
    rest = quantity(subtract(converted.magnitude, part), unit);
    return quantity(part, converted.unit);
  });
}
