import { add, divide, maxNumeratorBits, multiply, negate, subtract } from "./arithmetic.ts";
import { type Ball, magnitude, midpointAt, negateBall } from "./ball.ts";
import { hull, lowerEnd, radiusMagnitude, upperEnd } from "./interval.ts";
import { compare, knownSign, notSmooth, sign } from "./order.ts";
import { powerOfTenReal } from "./powers.ts";
import { Undecided } from "./precision.ts";
import { floorRational, HALF, integer, wholeValue } from "./rational.ts";
import { estimate, type Jet, type Real, type Scalar, toBall } from "./real.ts";

function undecidedStep(): Undecided {
  return new Undecided(
    "The value cannot be told from a step (a whole number or a tie), so it cannot be rounded or used as a whole number. " +
      "Simplify the expression, or round it to a few more places first.",
  );
}

/** The least and the greatest that the floor can be. */
function floorRange(x: Ball): [bigint, bigint] {
  if (radiusMagnitude(x) > 8 || magnitude(x) > maxNumeratorBits()) throw undecidedStep();
  return [midpointAt(lowerEnd(x), 0), midpointAt(upperEnd(x), 0)];
}

function floorScalar(x: Scalar): bigint {
  if (x.kind === "rational") return floorRational(x);
  const [low, high] = floorRange(toBall(x));
  if (low === high) return low;
  // A form may know its side of the step exactly, as 1 - exp(-10^6) does.
  const side = high - low === 1n ? knownSign(subtract(x, integer(high)) as Scalar) : undefined;
  if (side === undefined) throw undecidedStep();
  return side < 0 ? low : high;
}

/** The floor just after t = 0. */
function floorJet(x: Jet): Real {
  const atZero = floor(x.terms[0]);
  return compare(x, atZero) < 0 ? subtract(atZero, integer(1)) : atZero;
}

export function floor(x: Real): Real {
  if (x.kind === "jet") return floorJet(x);
  if (x.kind !== "rational") {
    const ball = toBall(x);
    // Too long to hold as an integer, but its leading digits are still known: x - 1 < floor x ≤ x.
    if (magnitude(ball) > 2 ** 16) return hull(toBall(subtract(ball, integer(1))), ball);
  }
  return integer(floorScalar(x));
}

export function ceil(x: Real): Real {
  return negate(floor(negate(x)));
}

export function trunc(x: Real): Real {
  // Both sides of zero give 0, so the sign need not be decided there.
  if (x.kind !== "rational" && magnitude(toBall(x)) <= 0 && x.kind !== "jet") return integer(0);
  return sign(x) < 0 ? ceil(x) : floor(x);
}

/** To `places` decimals (negative for tens, hundreds, …), with ties away from zero. */
export function round(x: Real, places = 0): Real {
  const scale = powerOfTenReal(places);
  const scaled = places === 0 ? x : multiply(x, scale);
  // The two rules differ only at ties, so near zero either is right; elsewhere the estimate's sign is checked.
  const isNegative = x.kind === "rational" ? x.num < 0n : Math.abs(estimate(scaled)) > 0.25 && sign(scaled) < 0;
  const whole = isNegative ? ceil(subtract(scaled, HALF)) : floor(add(scaled, HALF));
  return places === 0 ? whole : divide(whole, scale);
}

/** The remainder with the divisor's sign. */
export function mod(a: Real, b: Real): Real {
  return subtract(a, multiply(b, floor(divide(a, b))));
}

/** The integer that `x` equals, or undefined where it is none. */
export function toBigInt(x: Real): bigint | undefined {
  if (x.kind === "rational") return wholeValue(x);
  if (x.kind === "form") return undefined;
  if (x.kind === "jet") throw notSmooth();
  const highestBelow = floorRange(x)[1];
  const lowestAbove = -floorRange(negateBall(x))[1];
  if (lowestAbove > highestBelow) return undefined;
  if (x.rad === 0) return highestBelow;
  throw undecidedStep();
}
