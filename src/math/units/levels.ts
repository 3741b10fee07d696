// A reading in dBm or dBW is a level: the logarithm of a power. Plain dB is a gain, by which a level moves.
import { MathError } from "../errors.ts";
import { add, divide, integer, log, multiply, power, type Real, subtract } from "../number/index.ts";
import { sameDimension } from "./dimension.ts";
import { knownUnit } from "./lookup.ts";
import { type Quantity, quantity } from "./quantity.ts";
import { rescale, soleUnit, type Unit } from "./unit.ts";

const TEN = integer(10);

export function isLevel(unit: Unit): boolean {
  return soleUnit(unit)?.level !== undefined;
}

export function levelMisuse(action: string): MathError {
  return new MathError(
    "ambiguous_unit",
    `A level in dBm or dBW is a logarithm, so ${action} has no one meaning. Add a gain in dB, or convert it first: (x dBm to mW).`,
  );
}

function reference(unit: Unit): Real {
  return integer(soleUnit(unit)?.level ?? 0);
}

/** A level or a power, in dBm. */
function inDbm({ magnitude, unit }: Quantity): Real {
  if (isLevel(unit)) return add(magnitude, reference(unit));
  return multiply(TEN, log(rescale(magnitude, unit, knownUnit("mW")), TEN));
}

/** Between levels and powers. */
export function convertLevel(source: Quantity, target: Unit): Real {
  const milliwatt = knownUnit("mW");
  if (![source.unit, target].every((unit) => isLevel(unit) || sameDimension(unit.dimension, milliwatt.dimension))) {
    throw new MathError("dimension_mismatch", "A level in dBm or dBW converts only to or from a power, such as mW.");
  }
  const dbm = inDbm(source);
  return isLevel(target) ? subtract(dbm, reference(target)) : rescale(power(TEN, divide(dbm, TEN)), milliwatt, target);
}

/** a ± b, where both are in decibels and at least one is a level. */
export function addLevels(a: Quantity, b: Quantity, operation: (a: Real, b: Real) => Real): Quantity {
  if (!isLevel(b.unit)) return quantity(operation(a.magnitude, b.magnitude), a.unit);
  if (operation === add && !isLevel(a.unit)) return addLevels(b, a, add);
  if (operation === add) throw levelMisuse("adding two");
  if (!isLevel(a.unit)) throw levelMisuse("taking it from a gain");
  return quantity(subtract(inDbm(a), inDbm(b)), knownUnit("dB"));
}
