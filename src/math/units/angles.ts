import { MathError } from "../errors.ts";
import type { Real } from "../number/index.ts";
import { type Dimension, dimensionOf, powerOf, sameDimension, withoutAngle } from "./dimension.ts";
import { knownUnit } from "./lookup.ts";
import type { Quantity } from "./quantity.ts";
import { combineSizes, rescale, type Unit } from "./unit.ts";

// Where an angle appears on one side of a conversion only, it is either a ratio (1 rad = 1) or a count (1 rev = 1).
// The two differ by 2π, so a conversion that could mean both is refused.

const FREQUENCY = dimensionOf({ s: -1 });

function countsTurns({ terms }: Unit): boolean {
  return terms.some(({ named }) => named.symbol === "rev" || named.symbol === "rpm");
}

function countsCycles({ terms }: Unit): boolean {
  return terms.some(({ named }) => named.symbol.endsWith("Hz"));
}

/** True where the angle in `unit` can only be a ratio: an arc is radius × angle, and power is torque × speed. */
export function angleIsRatio(unit: Unit): boolean {
  return !countsTurns(unit) || powerOf(unit.dimension, "kg") !== 0;
}

export function differOnlyInAngle(a: Dimension, b: Dimension): boolean {
  return sameDimension(withoutAngle(a), withoutAngle(b));
}

/** The magnitude in `target`, whose dimension differs only in its angle. */
export function acrossAngle({ magnitude, unit }: Quantity, target: Unit): Real {
  const lost = powerOf(unit.dimension, "rad") - powerOf(target.dimension, "rad");
  const [angular, other] = lost > 0 ? [unit, target] : [target, unit];
  const isFrequency = sameDimension(other.dimension, FREQUENCY);
  if (isFrequency && countsTurns(angular))
    return rescale(magnitude, combineSizes(unit, knownUnit("rev"), -lost), target);
  if (isFrequency && countsCycles(other)) {
    throw new MathError(
      "ambiguous_unit",
      `Between ${unit.label} and ${target.label} the factor could be 2π or 1. Write rev/s for cycles a second: ` +
        "50 rev/s to rad/s, or 314 rad/s to rev/s. If 2π is already in your formula, write 1/s.",
    );
  }
  if (angleIsRatio(unit) && (lost > 0 || angleIsRatio(target) || other.terms.length === 0))
    return rescale(magnitude, unit, target);
  throw new MathError(
    "ambiguous_unit",
    `A turn in ${angular.label} could count as 1 or as 2π. With a circumference write (300 rpm to Hz) or a plain ` +
      "count; with a radius write (300 rpm to rad/s).",
  );
}
