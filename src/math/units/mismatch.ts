import { MathError } from "../errors.ts";
import { PHYSICAL_CONSTANTS } from "./constants.ts";
import { combineDimensions, type Dimension, nameOfDimension, sameDimension } from "./dimension.ts";
import { findUnit } from "./lookup.ts";
import { asQuantity } from "./quantity.ts";
import type { Unit } from "./unit.ts";

/** "kg (a mass)", for messages. */
export function describeUnit({ label, dimension }: Unit): string {
  const name = nameOfDimension(dimension);
  if (label === "") return "a plain number";
  return name ? `${label} (${name})` : label;
}

function dimensionNamed(name: string): Dimension | undefined {
  const constant = PHYSICAL_CONSTANTS.find((each) => each.name === name);
  return (constant ? asQuantity(constant.value()).unit : findUnit(name))?.dimension;
}

/** Advice for each look-alike in `unit` that would give it the dimension of `other`. */
function lookAlikes(unit: Unit, other: Unit): string[] {
  return unit.terms.flatMap(({ named, power }) => {
    const meant = named.mistakenFor === undefined ? undefined : dimensionNamed(named.mistakenFor);
    const swapped = meant && combineDimensions(unit.dimension, combineDimensions(meant, named.dimension, -1), power);
    return swapped && sameDimension(swapped, other.dimension)
      ? `If ${named.symbol} stands for ${named.mistakenFor}, write that.`
      : [];
  });
}

/** The refusal of two units that do not go together. */
export function mismatch(sentence: string, a: Unit, b: Unit): MathError {
  return new MathError("dimension_mismatch", [sentence, ...lookAlikes(a, b), ...lookAlikes(b, a)].join(" "));
}
