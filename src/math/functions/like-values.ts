// Functions of several values of one kind, which may all have units.
import { charge } from "../budget.ts";
import { domainError } from "../errors.ts";
import type { Real } from "../number/index.ts";
import { inCommonUnit } from "../units/arithmetic.ts";
import { type Measure, quantity } from "../units/quantity.ts";
import type { Unit } from "../units/unit.ts";
import { asMeasure, isReal, type List } from "./value.ts";

export interface LikeValues {
  readonly magnitudes: readonly Real[];
  readonly unit: Unit | undefined;
}

/** At least one value, all in the unit of the first. `name` is that of the function. */
export function likeValues(values: List, name: string): LikeValues {
  if (values.length === 0) throw domainError(`${name}() needs at least one value.`);
  charge(150 * values.length);
  if (values.every(isReal)) return { magnitudes: values, unit: undefined };
  charge(500 * values.length);
  const subject = `Each value in ${name}()`;
  return inCommonUnit(values.map((value) => asMeasure(value, subject)));
}

export function withUnit(magnitude: Real, unit: Unit | undefined): Measure {
  return unit ? quantity(magnitude, unit) : magnitude;
}

/** A result that has the unit of the values, such as their mean. */
export function inOneUnit(values: List, name: string, summarise: (magnitudes: readonly Real[]) => Real): Measure {
  const { magnitudes, unit } = likeValues(values, name);
  return withUnit(summarise(magnitudes), unit);
}
