import { domainError } from "../errors.ts";
import { numeral } from "../functions/bits.ts";
import { eachItem } from "../functions/broadcast.ts";
import { asReal, asWhole } from "../functions/parameters.ts";
import { asMeasure, isList, type Value } from "../functions/value.ts";
import { abs, integer, isRational, lowestTerms, multiply, sign } from "../number/index.ts";
import { splitInto } from "../units/convert.ts";
import { asQuantity, mapMagnitude } from "../units/quantity.ts";
import type { Unit } from "../units/unit.ts";
import { measured } from "./plain-form.ts";
import { type Presented, present } from "./present.ts";
import type { Format } from "./syntax.ts";

function deeply(value: Value, change: (item: Value) => Value): Value {
  return isList(value) ? eachItem(value, (item) => deeply(item, change)) : change(value);
}

function asFraction(value: Value): string {
  const { magnitude, unit } = asQuantity(asMeasure(value, 'What comes before "to fraction"'));
  if (!isRational(magnitude))
    throw domainError("This is not known to be a fraction. Round it first, as in round(x, 4) to fraction.");
  const { num, den } = lowestTerms(magnitude);
  return measured(den === 1n ? numeral(num, 10) : `${numeral(num, 10)}/${numeral(den, 10)}`, unit.label);
}

/** "5 ft 10.8661417322835 in", with one sign for the whole. */
function presentSplit(value: Value, units: readonly Unit[], digits: number): Presented {
  const whole = asQuantity(asMeasure(value, 'What comes before "to"'));
  const parts = splitInto(whole, units);
  const isNegative = parts.some(({ magnitude }) => sign(magnitude) < 0);
  const shown = parts.map((part) => present(mapMagnitude(part, abs), digits));
  const text = `${isNegative ? "-" : ""}${shown.map((part) => part.text).join(" ")}`;
  return { ...present(text, digits), exact: shown.every((part) => part.exact) };
}

/** As `present`, in the way that a closing `to …` asked for. */
export function presentAs(value: Value, format: Format | undefined, digits: number): Presented {
  if (!format || format.type === "digits" || (format.type === "base" && format.base === 10))
    return present(value, digits);
  switch (format.type) {
    case "base":
      return present(
        deeply(value, (item) => numeral(asWhole(item, `A number in base ${format.base}`), format.base)),
        digits,
      );
    case "fraction":
      return present(deeply(value, asFraction), digits);
    case "percent": {
      const hundredths = present(
        deeply(value, (item) => multiply(asReal(item, "A percentage"), integer(100))),
        digits,
      );
      return { ...hundredths, unit: "%", text: `${hundredths.text}%` };
    }
    case "units":
      return presentSplit(value, format.units, digits);
  }
}
