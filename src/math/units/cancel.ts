import { BASE_SYMBOLS, DIMENSIONLESS, type Dimension, sameDimension } from "./dimension.ts";
import { restoreUnit } from "./lookup.ts";
import { collectTerms, isDayOrLonger, raiseTerms, type Term, type Unit } from "./unit.ts";

/** The product of base units that has this dimension. */
export function coherentUnit(dimension: Dimension): Unit {
  return restoreUnit(
    BASE_SYMBOLS.flatMap((symbol, index) => (dimension[index] ? [[symbol, dimension[index]] as const] : [])),
  );
}

/** Puts all terms of one dimension in the unit of the highest power, or else of the first, and drops ppm and the like. */
function mergeAlike(terms: readonly Term[]): Term[] {
  const byPower = terms.toSorted((a, b) => Math.abs(b.power) - Math.abs(a.power));
  const merged = terms
    .filter(({ named }) => !sameDimension(named.dimension, DIMENSIONLESS))
    .map(({ named, power }) => ({
      named: byPower.find((other) => sameDimension(other.named.dimension, named.dimension))?.named ?? named,
      power,
    }));
  return collectTerms(merged);
}

/** Use is counted in kWh a day or a month, not in the kW that they come to. */
function isPerDayOrLonger({ named, power }: Term): boolean {
  return power < 0 && isDayOrLonger(named);
}

/** The fewest terms with the same dimension that keep to the user's units: km/h × min is km, and mAh ÷ mA is h. */
export function cancelTerms(terms: readonly Term[]): Term[] {
  const merged = mergeAlike(terms);
  if (!merged.some(({ named }) => named.parts) || merged.some(isPerDayOrLonger)) return merged;
  const expanded = mergeAlike(
    merged.flatMap((term) => (term.named.parts ? raiseTerms(term.named.parts, term.power) : term)),
  );
  return expanded.length < merged.length ? expanded : merged;
}
