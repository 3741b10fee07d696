import { add, expand, HALF, integer, multiply, type Real, subtract, toBall, ZERO } from "../number/index.ts";
import { widen } from "../number/interval.ts";
import { wantedBits } from "../number/precision.ts";
import { stirlingCoefficient } from "../number/stirling.ts";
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
