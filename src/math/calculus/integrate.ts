import { magnitude, makeBall } from "../number/ball.ts";
import {
  add,
  compare,
  divide,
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
import { finiteArea, type Integral, joined, NO_AREA } from "./finite-area.ts";
import { areaBeyond } from "./infinite-area.ts";
import type { Formula } from "./pieces.ts";
import { evaluatePolynomial } from "./polynomial.ts";

export type End = Real | "inf" | "-inf";

/** The main part of an integral may take all the time that the call has. */
const NO_ALLOWANCE = Number.POSITIVE_INFINITY;

export function integrate(f: Formula, from: End, to: End): Pick<Integral, "value" | "isProved"> {
  const coefficients = polynomialOf(f);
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

function area(f: Formula, low: End, high: End): Integral {
  const sizes = [low, high].map((end) => (typeof end === "string" ? 0 : magnitude(toBall(end)) + 1));
  const border = makeBall(1n, 0, Math.max(5, ...sizes));
  const middle = [typeof low === "string" ? negate(border) : low, typeof high === "string" ? border : high] as const;
  let total = finiteArea(f, middle, NO_AREA.scale, NO_ALLOWANCE);
  if (high === "inf") total = joined(total, areaBeyond(f, border, total.scale));
  if (low === "-inf") {
    const mirrored: Formula = (x) => f(negate(x));
    total = joined(total, areaBeyond(mirrored, border, total.scale));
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
