// Integrals whose integrand varies with an outer variable, and integrals of those.
import { MathError } from "../errors.ts";
import { type Real, subtract, ZERO } from "../number/index.ts";
import { makeJet, mapTerms } from "../number/jet.ts";
import { sizeInBits, type Variable } from "../number/real.ts";
import { towardsPoint } from "./approach.ts";
import { sampledArea } from "./approach-area.ts";
import { type Integral, joined, NO_AREA } from "./finite-area.ts";
import { type Formula, nestedSearch, outcome, type Range, span, splitPoint } from "./pieces.ts";
import { rateOf } from "./survey.ts";

/** Each Taylor coefficient in the outer variable costs an integral. */
export const MAX_OUTER_ORDER = 4;
/** The binary exponent of how many turns a sampled piece may have. */
const MAX_ROUGHNESS = 3;

function coefficient(x: Real, variable: Variable, k: number): Real {
  if (x.kind !== "jet" || x.variable.depth < variable.depth) return k === 0 ? x : ZERO;
  return x.variable === variable ? (x.terms[k] ?? ZERO) : mapTerms(x, (term) => coefficient(term, variable, k));
}

/** Differentiates under the integral sign. */
export function varyingArea(f: Formula, outer: Variable, areaOf: (f: Formula) => Integral): Integral {
  if (outer.order > MAX_OUTER_ORDER || outer.mustBePolynomial) throw nestedSearch();
  const parts = Array.from({ length: outer.order + 1 }, (_, k) => {
    const part = outcome(() => areaOf((x) => coefficient(f(x), outer, k)));
    if (part instanceof MathError && (k === 0 || part.code === "undecided")) throw part;
    if (part instanceof MathError) throw nestedSearch();
    return part;
  });
  const values = parts.map(({ value }) => value);
  return { ...parts.reduce(joined), value: makeJet(outer, values) };
}

/** For an integrand with too few Taylor coefficients for a proof. Those that it has show where to cut out a peak. */
export function piecewiseSampledArea(f: Formula, range: Range, before: Integral = NO_AREA): Integral {
  const roughness = rateOf(f, span(range), 2) + sizeInBits(subtract(range[1], range[0]));
  if (roughness <= MAX_ROUGHNESS || !Number.isFinite(roughness)) {
    return joined(before, sampledArea(f, towardsPoint(range[0], range), before.scale));
  }
  const cut = splitPoint(range);
  return piecewiseSampledArea(f, [cut, range[1]], piecewiseSampledArea(f, [range[0], cut], before));
}
