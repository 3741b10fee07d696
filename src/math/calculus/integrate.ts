import { MathError } from "../errors.ts";
import { magnitude, makeBall } from "../number/ball.ts";
import {
  add,
  compare,
  decimal,
  divide,
  expand,
  integer,
  multiply,
  negate,
  polynomialOf,
  precision,
  type Real,
  subtract,
  toBall,
  ZERO,
} from "../number/index.ts";
import { midpoint } from "../number/interval.ts";
import { chain } from "../number/jet.ts";
import { towardsInfinity } from "./approach.ts";
import { approachArea, sampledArea } from "./approach-area.ts";
import { finiteArea, type Integral, joined, NO_AREA } from "./finite-area.ts";
import { MAX_OUTER_ORDER, piecewiseSampledArea, varyingArea } from "./nested-integral.ts";
import { type Formula, outcome, type Range } from "./pieces.ts";
import { evaluatePolynomial } from "./polynomial.ts";

export type End = Real | "inf" | "-inf";

/** More Taylor coefficients than an integral inside the integrand will give. */
const PROBED_ORDER = MAX_OUTER_ORDER + 1;

export function integrate(f: Formula, from: End, to: End): Pick<Integral, "value" | "isProved"> {
  const coefficients = polynomialOf(f);
  if (coefficients?.length === 0) return NO_AREA;
  if (coefficients && typeof from !== "string" && typeof to !== "string") {
    const primitive = [ZERO, ...coefficients.map((coefficient, k) => divide(coefficient, integer(k + 1)))];
    return { value: subtract(evaluatePolynomial(primitive, to), evaluatePolynomial(primitive, from)), isProved: true };
  }
  const [start, end] = [anchor(from), anchor(to)];
  const direction = start === end ? 0 : directionOf(start, end);
  const { value, isProved } = direction === 0 ? NO_AREA : direction > 0 ? area(f, start, end) : area(f, end, start);
  return { value: add(direction < 0 ? negate(value) : value, subtract(drift(f, to), drift(f, from))), isProved };
}

function directionOf(start: End, end: End): number {
  if (start === "-inf" || end === "inf") return 1;
  return start === "inf" || end === "-inf" ? -1 : compare(end, start);
}

/** A point of the range at which nothing special is likely to happen. */
function probe([low, high]: Range): Real {
  return toBall(add(low, multiply(subtract(high, low), decimal("0.4142"))));
}

function area(f: Formula, low: End, high: End): Integral {
  const sizes = [low, high].map((end) => (typeof end === "string" ? 0 : magnitude(toBall(end)) + 1));
  const border = makeBall(1n, 0, Math.max(2, ...sizes));
  const middle = [typeof low === "string" ? negate(border) : low, typeof high === "string" ? border : high] as const;
  const expansion = outcome(() => expand(f, probe(middle), PROBED_ORDER));
  const outer = expansion instanceof MathError ? undefined : expansion.terms.find((term) => term.kind === "jet");
  if (outer) return varyingArea(f, outer.variable, (g) => area(g, low, high));

  const isNested = expansion instanceof MathError && expansion.code === "nested_search";
  // The main part may take all the time that the call has.
  let total = isNested ? piecewiseSampledArea(f, middle) : finiteArea(f, middle, NO_AREA.scale, () => {});
  const tails: Formula[] = [...(high === "inf" ? [f] : []), ...(low === "-inf" ? [(x: Real) => f(negate(x))] : [])];
  for (const tail of tails) {
    total = joined(total, (isNested ? sampledArea : approachArea)(tail, towardsInfinity(border), total.scale));
  }
  return total;
}

// An end that varies, as it does under solve or derivative, is a fixed anchor plus the area that it drifts over.

function isBlurred(x: Real): boolean {
  return x.kind === "ball" && x.rad > 0 && x.bits - Math.log2(x.rad) < precision() - 24;
}

function anchor(end: End): End {
  if (typeof end === "string") return end;
  if (end.kind === "jet") return anchor(end.terms[0]);
  return isBlurred(end) ? midpoint(toBall(end)) : end;
}

function drift(f: Formula, end: End): Real {
  if (typeof end === "string") return ZERO;
  if (end.kind === "jet") return chain(end, drift(f, end.terms[0]), f(end));
  // By the mean value theorem.
  return isBlurred(end) ? multiply(f(end), subtract(end, midpoint(toBall(end)))) : ZERO;
}
