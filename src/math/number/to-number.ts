import { type Ball, ballEstimate, makeBall } from "./ball.ts";
import { exponentOf, scaleDouble, UP } from "./doubles.ts";
import { absolute, bitLength, shift } from "./integers.ts";
import { lowerEnd, upperEnd } from "./interval.ts";
import { zeroBoundDigits } from "./precision.ts";
import { provedZeroDigits } from "./print.ts";
import type { Rational } from "./rational.ts";
import { type Real, toBall } from "./real.ts";

/** The nearest double; 0 for a value that cannot be told from zero. Call it inside `refine` unless `x` is rational. */
export function toNumber(x: Real): number {
  if (x.kind === "rational") return rationalToNumber(x);
  const ball = toBall(x);
  const [low, high] = [nearestDouble(lowerEnd(ball)), nearestDouble(upperEnd(ball))];
  if (low === high) return low + 0;
  // A value that stays halfway between two doubles is as near to one as to the other.
  if (zeroBoundDigits() !== undefined && ball.bits > 200) return low;
  provedZeroDigits(ball);
  return 0;
}

function rationalToNumber({ num, den }: Rational): number {
  const [top, bottom] = [Number(num), Number(den)];
  if (Number.isSafeInteger(top) && Number.isSafeInteger(bottom)) return top / bottom;
  const raised = 64 + bitLength(den) - bitLength(num);
  const [dividend, divisor] = [shift(absolute(num), Math.max(raised, 0)), shift(den, Math.max(-raised, 0))];
  // A last bit that stands for any remainder keeps a near tie from looking like a tie.
  const size = 2n * (dividend / divisor) + (dividend % divisor === 0n ? 0n : 1n);
  return nearestDouble(makeBall(num < 0n ? -size : size, 0, -raised - 1));
}

function nearestDouble({ mid, exp, bits }: Ball): number {
  const dropped = Math.max(0, bits - 64);
  const head = shift(absolute(mid), -dropped);
  const size = scaleDouble(Number(shift(head, dropped) === absolute(mid) ? head : head | 1n), exp + dropped);
  return mid < 0n ? -size : size;
}

/** Doubles between which every point of `x` lies. Never undecided. */
export function bounds(x: Real): [low: number, high: number] {
  const ball = toBall(x);
  const [low, high] = [ballEstimate(lowerEnd(ball)), ballEstimate(upperEnd(ball))];
  const margin = (end: number): number => (exponentOf(end) > 1024 ? 0 : Math.abs(end) * (UP - 1) + Number.MIN_VALUE);
  return [Math.min(low - margin(low), Number.MAX_VALUE), Math.max(high + margin(high), -Number.MAX_VALUE)];
}
