import { BASE_SYMBOLS, DIMENSIONLESS, type Dimension, sameDimension } from "./dimension.ts";
import { restoreUnit } from "./lookup.ts";
import { collectTerms, raiseTerms, type Term, type Unit } from "./unit.ts";

/** The product of base units that has this dimension. */
export function coherentUnit(dimension: Dimension): Unit {
  return restoreUnit(
    BASE_SYMBOLS.flatMap((symbol, index) => (dimension[index] ? [[symbol, dimension[index]] as const] : [])),
  );
}

/** Puts all terms of one dimension in the first one's unit, and drops ppm and the like. */
function mergeAlike(terms: readonly Term[]): Term[] {
  const merged = terms
    .filter(({ named }) => !sameDimension(named.dimension, DIMENSIONLESS))
    .map((term) => ({
      ...(terms.find(({ named }) => sameDimension(named.dimension, term.named.dimension)) ?? term),
      power: term.power,
    }));
  return collectTerms(merged);
}

/** The fewest terms with the same dimension that keep to the user's units: km/h × min is km, and mAh ÷ mA is h. */
export function cancelTerms(terms: readonly Term[]): Term[] {
  const merged = mergeAlike(terms);
  if (!merged.some(({ named }) => named.parts)) return merged;
  const expanded = mergeAlike(
    merged.flatMap((term) => (term.named.parts ? raiseTerms(term.named.parts, term.power) : term)),
  );
  return expanded.length < merged.length ? expanded : merged;
}
