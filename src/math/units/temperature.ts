import { MathError } from "../errors.ts";
import { add, type Real, subtract } from "../number/index.ts";
import { isLevel } from "./levels.ts";
import { knownUnit } from "./lookup.ts";
import { type Quantity, quantity } from "./quantity.ts";
import { raiseTerms, rescale, soleUnit, type Unit, unitOf } from "./unit.ts";

// A reading in °C or °F is a point on a scale; Δ°C and Δ°F are differences; a kelvin serves as either.

export function isPoint(unit: Unit): boolean {
  return soleUnit(unit)?.scale !== undefined;
}

export function isDifference({ terms }: Unit): boolean {
  return terms.some(({ named }) => named.symbol.startsWith("Δ"));
}

/** Δ°C for °C, and dB for dBm; any other unit as it is. */
export function differenceUnit(unit: Unit): Unit {
  if (isLevel(unit)) return knownUnit("dB");
  return isPoint(unit) ? unitOf(raiseTerms(unit.terms, 1)) : unit;
}

/** The same temperature on another scale. */
export function onScale({ magnitude, unit }: Quantity, target: Unit): Real {
  if (unit === target) return magnitude;
  const ownZero = soleUnit(unit)?.scale?.zero;
  const targetZero = soleUnit(target)?.scale?.zero;
  const absolute = rescale(ownZero ? add(magnitude, ownZero) : magnitude, unit, target);
  return targetZero ? subtract(absolute, targetZero) : absolute;
}

export function pointMisuse(action: string, { label }: Unit): MathError {
  const scale = label.slice(1);
  return new MathError(
    "ambiguous_temperature",
    `A temperature in ${label} is a point on a scale, so ${action} has no one meaning. ` +
      `For a rise or fall write delta${scale}, as in 5 delta${scale}; for the absolute temperature write (5 deg${scale} to K).`,
  );
}

/** a ± b, where at least one of the two temperatures is a point. */
export function addTemperatures(a: Quantity, b: Quantity, operation: (a: Real, b: Real) => Real): Quantity {
  if (!isPoint(b.unit)) return quantity(operation(a.magnitude, rescale(b.magnitude, b.unit, a.unit)), a.unit);
  if (operation === add) {
    if (isPoint(a.unit)) throw pointMisuse("adding two", b.unit);
    return addTemperatures(b, a, add);
  }
  if (isDifference(a.unit)) throw pointMisuse("taking it from a difference", b.unit);
  return { ...quantity(subtract(a.magnitude, onScale(b, a.unit)), differenceUnit(a.unit)), derived: true };
}
