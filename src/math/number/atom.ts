// The irrational numbers that exact forms are built on. Each is positive.
import { type Ball, multiplyBalls, rationalBall, roundBall } from "./ball.ts";
import { ballToThe, expBall, lnBall, rootBall } from "./ball-powers.ts";
import { piBall } from "./constants.ts";
import { bitLength } from "./integers.ts";
import { isWide } from "./interval.ts";
import { precision, withExtraBits } from "./precision.ts";
import { compareRationals, ONE, type Rational, rationalLog2 } from "./rational.ts";

/**
 * - `pi`, `exp`: π or e to a rational power other than 0.
 * - `radical`: base^power in lowest terms, with 0 < power < 1, where that is irrational.
 * - `ln`: the logarithm of a base above 1.
 */
export type AtomType = "pi" | "exp" | "radical" | "ln";

export interface Atom {
  readonly type: AtomType;
  /** 1 for `pi` and `exp`. */
  readonly base: Rational;
  /** 1 for `ln`. */
  readonly power: Rational;
  /** The most precise value so far, since a variable or a constant is used many times. */
  ball: Ball | undefined;
  ballPrecision: number;
}

export function makeAtom(type: AtomType, base: Rational, power: Rational = ONE): Atom {
  return { type, base, power, ball: undefined, ballPrecision: 0 };
}

export function isSameAtom(a: Atom, b: Atom): boolean {
  if (a === b) return true;
  return a.type === b.type && compareRationals(a.base, b.base) === 0 && compareRationals(a.power, b.power) === 0;
}

export function isSquareRoot(atom: Atom): boolean {
  return atom.type === "radical" && atom.power.den === 2n;
}

export function atomBall(atom: Atom): Ball {
  if (atom.ball === undefined || atom.ballPrecision < precision()) {
    atom.ball = evaluate(atom);
    atom.ballPrecision = precision();
  }
  return roundBall(atom.ball);
}

/** x^power, for a ball that has the root. */
export function ballPower(x: Ball, power: Rational): Ball {
  if (power.den === 1n) return ballToThe(x, power.num);
  const throughRoot = power.den <= 12n || x.mid <= 0n || isWide(x);
  if (throughRoot) return ballToThe(rootBall(x, power.den), power.num);
  return expBall(multiplyBalls(lnBall(x), rationalBall(power)));
}

function evaluate({ type, base, power }: Atom): Ball {
  switch (type) {
    case "pi":
      return ballPower(piBall(), power);
    case "exp":
      return withExtraBits(Math.min(rationalLog2(power), 64), () => expBall(rationalBall(power)));
    case "radical":
      return ballPower(rationalBall(base), power);
    case "ln":
      return lnRational(base);
  }
}

export function lnRational(x: Rational): Ball {
  // Near 1, the bits that numerator and denominator share say nothing of the logarithm.
  const sharedBits = bitLength(x.den) - bitLength(x.num - x.den);
  return withExtraBits(sharedBits, () => lnBall(rationalBall(x)));
}
