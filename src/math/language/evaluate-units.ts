import { toZone } from "../dates/zones.ts";
import { MathError } from "../errors.ts";
import { eachItem } from "../functions/broadcast.ts";
import type { Context } from "../functions/builtin.ts";
import { closest } from "../functions/closest.ts";
import { asMeasure, isDate, isList, type Value } from "../functions/value.ts";
import { ONE } from "../number/index.ts";
import { multiplyMeasures } from "../units/arithmetic.ts";
import { convert } from "../units/convert.ts";
import { unitNames } from "../units/lookup.ts";
import { isQuantity, quantity } from "../units/quantity.ts";
import type { Unit } from "../units/unit.ts";
import { currencyAdvice } from "./read/currency.ts";
import type { NodeOf } from "./syntax.ts";

export function withUnit(value: Value, unit: Unit): Value {
  if (isList(value)) return eachItem(value, (item) => withUnit(item, unit));
  const measure = asMeasure(value, `What comes before ${unit.label}`);
  if (unit.terms.length === 0) return measure;
  return isQuantity(measure) ? multiplyMeasures(measure, quantity(ONE, unit)) : quantity(measure, unit);
}

export function convertValue(value: Value, conversion: NodeOf<"conversion">, context: Context): Value {
  if (isList(value)) return eachItem(value, (item) => convertValue(item, conversion, context));
  const { target, unit } = conversion;
  if (isDate(value)) return toZone(value, target);
  if (!unit) throw unknownUnit(target);
  const converted = convert(asMeasure(value, 'What comes before "to"'), unit);
  for (const note of converted.unit.notes) context.warn(note);
  return converted;
}

function unknownUnit(name: string): MathError {
  const guess = closest(name, unitNames());
  const advice = currencyAdvice(name) ?? (guess ? `Did you mean ${guess}?` : 'help("units") lists them.');
  return new MathError("unknown_unit", `${name.slice(0, 60)} is not a unit. ${advice}`);
}
