import type { Real } from "../number/index.ts";
import { NO_UNIT, type Unit } from "./unit.ts";

export interface Quantity {
  readonly kind: "quantity";
  readonly magnitude: Real;
  readonly unit: Unit;
  /** True where arithmetic made the unit, so that `tidy` may pick a better one. */
  readonly derived?: boolean | undefined;
  /** For a span such as 1 month + 3 days: how much of it is calendar months, which a date adds first. */
  readonly months?: Real;
}

export type Measure = Real | Quantity;

export function quantity(magnitude: Real, unit: Unit): Quantity {
  return { kind: "quantity", magnitude, unit };
}

export function isQuantity(measure: Measure): measure is Quantity {
  return measure.kind === "quantity";
}

/** A plain number is a quantity with no unit. */
export function asQuantity(measure: Measure): Quantity {
  return isQuantity(measure) ? measure : quantity(measure, NO_UNIT);
}

/** Changes the number and keeps the unit, as negation and rounding do. */
export function mapMagnitude({ magnitude, unit, derived }: Quantity, change: (magnitude: Real) => Real): Quantity {
  return { kind: "quantity", magnitude: change(magnitude), unit, derived };
}
