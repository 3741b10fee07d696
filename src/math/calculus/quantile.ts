import { type Ball, scaleBall, tooWide } from "../number/ball.ts";
import { divide, estimate, ln, ONE, type Real, subtract, type Tail, toBall } from "../number/index.ts";
import { midpoint } from "../number/interval.ts";
import { chain } from "../number/jet.ts";
import { knownSign } from "../number/order.ts";
import { narrowRoot } from "./narrow-root.ts";
import { asScalar, type Formula } from "./pieces.ts";

/** A continuous distribution on the positive numbers. */
export interface Distribution {
  tail(tail: Tail, x: Real): Real;
  density(x: Real): Real;
  /** A value in the bulk, from which the search starts. */
  readonly typical: Real;
}

const MAX_STEP = 2 ** 40;

/** Extends a quantile function from numbers to jets, given the density. */
export function differentiable(atPoint: Formula, density: Formula): Formula {
  return function inverse(p): Real {
    if (p.kind !== "jet") return atPoint(p);
    // Each round of x' = p' / density(x) makes one more Taylor coefficient right.
    const value = inverse(p.terms[0]);
    let x = value;
    for (let k = 0; k < p.variable.order; k++) x = chain(p, value, divide(ONE, density(x)));
    return x;
  };
}

/** The x below which lies the share p, for 0 < p < 1. A caller that knows the share above without cancellation gives it. */
export function quantile(distribution: Distribution, p: Real, above: Real = subtract(ONE, p)): Real {
  // The logarithm of the smaller tail is nearly straight, and keeps all its digits however far out it is.
  const tail = estimate(p) <= 0.5 ? "lower" : "upper";
  const target = toBall(ln(tail === "lower" ? p : above));
  const excess = (x: Real): Real => subtract(ln(distribution.tail(tail, x)), target);
  const lowSign = tail === "lower" ? -1 : 1;

  const start = midpoint(toBall(distribution.typical));
  const beyond = (direction: number): Ball => {
    for (let step = 1; ; step *= 2) {
      const x = scaleBall(start, direction * step);
      if (knownSign(asScalar(excess(x))) === -direction * lowSign) return x;
      if (step > MAX_STEP) throw tooWide();
    }
  };
  return narrowRoot(excess, [beyond(-1), beyond(1)], lowSign);
}
