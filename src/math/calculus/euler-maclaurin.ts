// The Euler-Maclaurin formula, which turns a sum into an integral and an integral into a sum.
import { type Ball, magnitude, makeBall } from "../number/ball.ts";
import {
  add,
  divide,
  expand,
  HALF,
  integer,
  multiply,
  type Real,
  subtract,
  toBall,
  withExtraBits,
  ZERO,
} from "../number/index.ts";
import { widen } from "../number/interval.ts";
import { wantedBits } from "../number/precision.ts";
import { sizeInBits } from "../number/real.ts";
import { stirlingCoefficient } from "../number/stirling.ts";
import { averagedSum } from "./averaged-sum.ts";
import { asScalar, type Formula } from "./pieces.ts";

/**
 * f(start) + f(start + 1) + … less the integral of f from `start` on, for an f that changes slowly from one whole
 * number to the next and dies away. The last term stands for the error.
 */
export function sumLessIntegral(f: Formula, start: Real): Real {
  const count = Math.ceil(wantedBits() / 3);
  const terms = expand(f, toBall(start), 2 * count - 1).terms.map(asScalar);
  let total = multiply(HALF, terms[0] as Real);
  let last: Real = ZERO;
  for (let j = 1; j <= count; j++) {
    last = multiply(multiply(stirlingCoefficient(j), integer(2 * j - 1)), terms[2 * j - 1] ?? ZERO);
    total = subtract(total, last);
  }
  return widen(toBall(total), toBall(add(last, last)));
}

const LEAST_STEPS = 16;

/**
 * The integral of g from a positive `start` on, to within about 2^tolerance, from the sum of evenly spaced samples.
 * The step is at first start / firstSteps, and is halved until two results agree.
 */
export function summedArea(
  g: Formula,
  start: Real,
  firstSteps: number,
  tolerance: number,
  checkWork: () => void,
): Ball {
  const margin = makeBall(1n, 0, tolerance + 3);
  let previous: Real | undefined;
  for (let steps = Math.max(LEAST_STEPS, firstSteps); ; steps *= 2) {
    const step = withExtraBits(64, () => toBall(divide(start, integer(steps))));
    const sample: Formula = (k) => multiply(g(multiply(k, step)), step);
    const total = averagedSum(sample, steps, tolerance, checkWork);
    const area = toBall(subtract(total, sumLessIntegral(sample, integer(steps))));
    if (previous && sizeInBits(subtract(area, previous)) < magnitude(margin)) return widen(area, margin);
    previous = area;
  }
}
