import { domainError } from "../errors.ts";
import { add, divide, multiply, negate, square, subtract } from "./arithmetic.ts";
import type { Ball } from "./ball.ts";
import { arctangentBall, MAX_ANGLE_BITS, sineBall, tangentBall } from "./ball-trigonometry.ts";
import { formOf, PI, squareRootOf } from "./form.ts";
import { chain, convolve, rates, recurrence } from "./jet.ts";
import { isSame, knownSign, sign } from "./order.ts";
import { sqrt } from "./powers.ts";
import { withExtraBits } from "./precision.ts";
import { HALF, integer, ONE, rational, TWO, wholeValue, ZERO } from "./rational.ts";
import {
  estimate,
  inexact,
  isExact,
  isZero,
  type Jet,
  type Real,
  type Scalar,
  scalarOf,
  sizeInBits,
  toBall,
} from "./real.ts";

/** The sines, by degrees from 0 to 90, that are rational or hold one square root. */
const EXACT_SINES = new Map<number, Real>([
  [0, ZERO],
  [18, formOf(squareRootOf(5n).atom, rational(1n, 4n), rational(-1n, 4n))],
  [30, HALF],
  [45, formOf(squareRootOf(2n).atom, HALF)],
  [54, formOf(squareRootOf(5n).atom, rational(1n, 4n), rational(1n, 4n))],
  [60, formOf(squareRootOf(3n).atom, HALF)],
  [90, ONE],
]);

/** The angle in degrees from 0 to 359, where it is exactly a whole number of them. */
function wholeDegrees(x: Scalar): number | undefined {
  if (isZero(x)) return 0;
  if (x.kind !== "form" || x.offset.num !== 0n || x.atom.type !== "pi") return undefined;
  if (x.atom.power.num !== x.atom.power.den) return undefined;
  const degrees = wholeValue(rational(180n * x.scale.num, x.scale.den));
  return degrees === undefined ? undefined : Number(((degrees % 360n) + 360n) % 360n);
}

function fromDegrees(degrees: number): Real {
  return multiply(PI, rational(BigInt(degrees), 180n));
}

function exactSine(degrees: number): Real | undefined {
  const inHalfTurn = degrees % 180;
  const size = EXACT_SINES.get(Math.min(inHalfTurn, 180 - inHalfTurn));
  return size && degrees % 360 >= 180 ? negate(size) : size;
}

/** An exact angle is taken to as many more bits as its whole turns will use up. */
function angleBall(x: Scalar): Ball {
  const ball = toBall(x);
  const size = sizeInBits(ball);
  return size > 8 && size <= MAX_ANGLE_BITS ? withExtraBits(size, () => toBall(x)) : ball;
}

function shiftedSine(x: Real, quarters: 0 | 1): Real {
  if (x.kind === "jet") return sineAndCosine(x)[quarters];
  const degrees = wholeDegrees(x);
  return (degrees === undefined ? undefined : exactSine(degrees + 90 * quarters)) ?? sineBall(angleBall(x), quarters);
}

export function sin(x: Real): Real {
  return shiftedSine(x, 0);
}

export function cos(x: Real): Real {
  return shiftedSine(x, 1);
}

/** From sin' = x' · cos and cos' = -x' · sin. */
function sineAndCosine(x: Jet): [Jet, Jet] {
  const inner = rates(x);
  const sines = [sin(x.terms[0])];
  const cosine = recurrence(x.variable, cos(x.terms[0]), (k, cosines) => {
    sines.push(divide(convolve(inner, cosines, k, 1), integer(k)));
    return divide(convolve(inner, sines, k, 1), integer(-k));
  });
  return [recurrence(x.variable, sines[0] as Real, (k) => sines[k] as Real), cosine];
}

export function tan(x: Real): Real {
  if (x.kind === "jet") return divide(...sineAndCosine(x));
  const degrees = wholeDegrees(x);
  if (degrees === undefined || degrees % 15 !== 0) return tangentBall(angleBall(x));
  if (degrees % 180 === 90) throw domainError("tan has a pole at 90° (π/2) and every half turn from it.");
  // tan x = (1 - cos 2x) / sin 2x, which is exact at every multiple of 15°.
  const double = multiply(TWO, x);
  return degrees % 180 === 0 ? ZERO : divide(subtract(ONE, cos(double)), sin(double));
}

/** The whole number of degrees at which `forward` gives exactly `x`. A double proposes it, and `forward` checks. */
function exactAngle(x: Real, guess: (x: number) => number, forward: (angle: Real) => Real): Real | undefined {
  if (!isExact(x)) return undefined;
  const degrees = (guess(estimate(x)) * 180) / Math.PI;
  const whole = Math.round(degrees);
  if (!(Math.abs(degrees - whole) < 1e-9) || (forward === tan && Math.abs(whole) === 90)) return undefined;
  const angle = fromDegrees(whole);
  return isSame(forward(angle), x) ? angle : undefined;
}

export function atan(x: Real): Real {
  if (x.kind === "jet") return chain(x, atan(x.terms[0]), divide(ONE, add(ONE, square(x))));
  return exactAngle(x, Math.atan, tan) ?? arctangentBall(toBall(x));
}

/** √(1 - x²), for an x that must be a sine or cosine. */
function otherLeg(x: Real, name: string): Real {
  const product = multiply(subtract(ONE, x), add(ONE, x));
  if (sign(scalarOf(product)) < 0) throw domainError(`${name} needs a number from -1 to 1. Numbers here are real.`);
  return sqrt(isExact(x) ? inexact(product) : product);
}

export function asin(x: Real): Real {
  if (x.kind === "jet") return chain(x, asin(x.terms[0]), divide(ONE, otherLeg(x, "asin")));
  return exactAngle(x, Math.asin, sin) ?? multiply(TWO, atan(divide(x, add(ONE, otherLeg(x, "asin")))));
}

export function acos(x: Real): Real {
  if (x.kind === "jet") return chain(x, acos(x.terms[0]), divide(integer(-1), otherLeg(x, "acos")));
  const exact = exactAngle(x, Math.acos, cos);
  if (exact) return exact;
  if (estimate(x) < -0.5) return subtract(PI, acos(negate(x)));
  // The half-angle formula loses nothing near 1, where π/2 - asin x would cancel.
  return multiply(TWO, atan(divide(otherLeg(x, "acos"), add(ONE, x))));
}

/** The angle of the point (x, y), in (-π, π]. */
export function atan2(y: Real, x: Real): Real {
  const side = knownSign(scalarOf(x));
  if (side === 1) return atan(divide(y, x));
  const height = sign(y);
  if (side === -1) return add(atan(divide(y, x)), height < 0 ? negate(PI) : PI);
  if (height !== 0) return subtract(fromDegrees(90 * height), atan(divide(x, y)));
  if (sign(x) === 0) throw domainError("atan2(0, 0) has no value: the origin has no angle.");
  return sign(x) > 0 ? ZERO : PI;
}
