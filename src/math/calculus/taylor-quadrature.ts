// Integration with a proof. On each piece the integrand is its Taylor polynomial about the centre, with a last
// coefficient that is bounded across the whole piece. Nothing is sampled, so no peak can be missed.
import { MathError } from "../errors.ts";
import { type Ball, MAX_EXPONENT, magnitude, scaleBall, tooWide, ZERO_BALL } from "../number/ball.ts";
import {
  add,
  divide,
  integer,
  multiply,
  precision,
  type Real,
  square,
  subtract,
  sum,
  toBall,
} from "../number/index.ts";
import { radiusMagnitude } from "../number/interval.ts";
import { wantedBits } from "../number/precision.ts";

import { type Formula, isNarrow, outcome, type Range, span, splitPoint, termsAt, valueAt } from "./pieces.ts";
import { evaluatePolynomial } from "./polynomial.ts";

export interface Area {
  readonly value: Real;
  /** The binary exponent of its largest part, which is what errors are measured against. */
  readonly scale: number;
}

interface Piece {
  readonly range: Range;
  readonly halfWidth: Ball;
  /** The even order whose bound gives the least error, and that bound on its coefficient. */
  readonly order: number;
  readonly bound: Ball;
  /** Binary exponents of the error, which is infinite where there is no bound, and of the area. */
  readonly error: number;
  readonly size: number;
}

const MANY_PIECES = 40;

export const NO_SCALE = -MAX_EXPONENT;
/** Below this exponent, an error is an underflow that no cutting will shrink. */
export const LEAST_TOLERANCE = NO_SCALE / 4;

function examine(f: Formula, range: Range, highestOrder: number): Piece {
  const across = span(range);
  const halfWidth = scaleBall(toBall(subtract(range[1], range[0])), -1);
  // Across a kink there are no derivatives, but the values may still be bounded.
  const terms = decided(() => termsAt(f, across, highestOrder)) ?? decided(() => [valueAt(f, across)]);
  let best = { order: 0, bound: ZERO_BALL, error: Number.POSITIVE_INFINITY };
  if (!terms) return { range, halfWidth, ...best, size: NO_SCALE };

  const widthBits = halfWidth.exp + halfWidth.bits + Math.log2(halfWidth.lead || 1);
  const hasDerivatives = terms.length > 1;
  for (let order = 0; order <= (hasDerivatives ? highestOrder : 0); order += 2) {
    const bound = toBall(terms[order] ?? ZERO_BALL);
    const error = radiusMagnitude(bound) + (order + 1) * widthBits;
    if (error < best.error) best = { order, bound, error };
  }
  return { range, halfWidth, ...best, size: magnitude(toBall(terms[0] as Real)) + Math.ceil(widthBits) };
}

function decided<T>(run: () => T): T | undefined {
  const result = outcome(run);
  if (!(result instanceof MathError)) return result;
  if (result.code === "undecided" || result.code === "not_differentiable") return undefined;
  throw result;
}

/** Odd powers integrate to zero. The last power is even, so the mean value theorem puts its coefficient in `bound`. */
function areaOf(f: Formula, { range, halfWidth, order, bound }: Piece): Real {
  const terms = order === 0 ? [] : termsAt(f, toBall(add(range[0], halfWidth)), order - 1);
  const weights: Real[] = [];
  for (let k = 0; k <= order; k += 2)
    weights.push(divide(k === order ? bound : (terms[k] ?? ZERO_BALL), integer(k + 1)));
  return multiply(scaleBall(halfWidth, 1), evaluatePolynomial(weights, square(halfWidth)));
}

/** The integral over ranges where f is bounded, as accurate as wanted beside its own size or 2^scale. */
export function provedArea(f: Formula, ranges: readonly Range[], scale: number, checkWork: () => void): Area {
  const wanted = wantedBits();
  const usualOrder = 2 * Math.ceil(wanted / 7);
  let pieces = ranges.map((range) => examine(f, range, usualOrder));
  for (;;) {
    const largest = pieces.reduce((most, { size }) => Math.max(most, size), scale);
    const tolerance = Math.max(largest - wanted - 2, LEAST_TOLERANCE);
    if (pieces.every(({ error }) => error <= tolerance)) {
      return { value: sum(pieces.map((piece) => areaOf(f, piece))), scale: largest };
    }
    // Very many pieces mean an oscillation, on which a higher order saves more pieces than it costs.
    const isOscillating = pieces.filter(({ error }) => error > tolerance).length > MANY_PIECES;
    const order = isOscillating ? usualOrder + 30 : usualOrder;
    pieces = pieces.flatMap((piece) => {
      if (piece.error <= tolerance) return piece;
      checkWork();
      if (isNarrow(piece.range, precision() - 8)) throw tooWide();
      const cut = splitPoint(piece.range);
      return [examine(f, [piece.range[0], cut], order), examine(f, [cut, piece.range[1]], order)];
    });
  }
}
