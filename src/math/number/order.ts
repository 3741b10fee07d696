// Signs and comparisons: the questions that a ball may leave undecided.
import { MathError } from "../errors.ts";
import { add, multiply, negate, subtract } from "./arithmetic.ts";
import { holdsZero } from "./ball.ts";
import { absBall } from "./interval.ts";
import { leavePolynomials } from "./jet.ts";
import { Undecided } from "./precision.ts";
import { compareRationals, HALF, type Sign, signOf } from "./rational.ts";
import { isZero, type Jet, type Real, type Scalar, toBall } from "./real.ts";

/** The sign, or undefined for a ball that reaches zero. */
export function knownSign(x: Scalar): Sign | undefined {
  if (x.kind === "rational") return signOf(x.num);
  if (x.kind === "form" && signOf(x.offset.num) !== -signOf(x.scale.num)) return signOf(x.scale.num);
  const ball = toBall(x);
  return ball.rad > 0 && holdsZero(ball) ? undefined : signOf(ball.mid);
}

export function sign(x: Real): Sign {
  const known = x.kind === "jet" ? jetSign(x) : knownSign(x);
  if (known !== undefined) return known;
  throw new Undecided(
    "A sign or comparison cannot be decided: the two sides agree to every digit tried, and may be equal. " +
      "Simplify the expression, or round both sides first.",
  );
}

/** The sign just after t = 0. */
function jetSign({ variable, terms }: Jet): Sign {
  leavePolynomials(variable);
  for (const term of terms) {
    const found = sign(term);
    if (found !== 0) return found;
    variable.isOneSided = true;
  }
  if (terms.length <= variable.order) return 0;
  throw notSmooth();
}

export function notSmooth(): MathError {
  return new MathError(
    "not_differentiable",
    "The function is not smooth at this point, so a derivative there cannot be found and may not exist.",
  );
}

export function compare(a: Real, b: Real): Sign {
  return a.kind === "rational" && b.kind === "rational" ? compareRationals(a, b) : sign(subtract(a, b));
}

export function abs(x: Real): Real {
  const known = x.kind === "jet" ? sign(x) : knownSign(x);
  if (known === undefined) return absBall(toBall(x));
  return known < 0 ? negate(x) : x;
}

export function max(a: Real, b: Real): Real {
  if (a.kind === "rational" && b.kind === "rational") return compareRationals(a, b) < 0 ? b : a;
  const gap = subtract(a, b);
  const known = gap.kind === "jet" ? sign(gap) : knownSign(gap);
  // Which is larger need not be known to enclose the larger.
  if (known === undefined) return multiply(HALF, add(add(a, b), abs(gap)));
  return known < 0 ? b : a;
}

export function min(a: Real, b: Real): Real {
  return negate(max(negate(a), negate(b)));
}

/** Whether two values are known to be the same. Never undecided. */
export function isSame(a: Real, b: Real): boolean {
  return isZero(subtract(a, b));
}
