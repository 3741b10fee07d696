// Correct rounding to significant decimal digits, with ties away from zero.
import { charge, productCost } from "../budget.ts";
import { type Ball, divideBalls, holdsZero, integerBall, multiplyBalls } from "./ball.ts";
import { ballToThe } from "./ball-powers.ts";
import { absolute, powerOfTen, shift } from "./integers.ts";
import { isWide } from "./interval.ts";
import { withExtraBits } from "./precision.ts";
import { type Rational, rationalLog2 } from "./rational.ts";

/** The size of a number other than zero, as d.ddd × 10^power. `digits` has no closing zeros. */
export interface Digits {
  readonly digits: string;
  readonly power: number;
}

const LOG10_2 = Math.log10(2);

/** The digits of text / 10^scale. */
function digitsOf(text: string, scale: number): Digits {
  let end = text.length;
  while (text.charCodeAt(end - 1) === 48) end--;
  return { digits: text.slice(0, end), power: text.length - 1 - scale };
}

/** More than `count` leading digits of |x|, cut off and not rounded, and whether they are all that it has. */
export function leadingDigits(x: Rational, count: number): Digits & { isComplete: boolean } {
  for (let scale = count + 1 - Math.floor(rationalLog2(x) * LOG10_2); ; scale++) {
    if (x.large || count > 500) charge(8 * productCost(4 * count + 4 * Math.abs(scale), 4 * count));
    const top = scale > 0 ? absolute(x.num) * powerOfTen(scale) : absolute(x.num);
    const bottom = scale < 0 ? x.den * powerOfTen(-scale) : x.den;
    const quotient = top / bottom;
    const text = quotient.toString();
    if (text.length <= count) continue;
    const { digits, power } = digitsOf(text, scale);
    return { digits, power, isComplete: quotient * bottom === top };
  }
}

/** Rounds digits that were cut off. What was cut cannot matter, because a tie and anything above it both go up. */
export function roundDigits({ digits, power }: Digits, count: number): Digits {
  const kept = digits.slice(0, count);
  const scale = kept.length - 1 - power;
  if (digits.length <= count || digits.charAt(count) < "5") return digitsOf(kept, scale);
  let last = count - 1;
  while (kept[last] === "9") last--;
  return last < 0
    ? { digits: "1", power: power + 1 }
    : { digits: kept.slice(0, last) + (Number(kept[last]) + 1), power };
}

function timesPowerOfTen(x: Ball, scale: number): Ball {
  const size = Math.abs(scale);
  const factor =
    size < 1200 ? integerBall(powerOfTen(size)) : withExtraBits(64, () => ballToThe(integerBall(10n), BigInt(size)));
  return scale >= 0 ? multiplyBalls(x, factor) : divideBalls(x, factor);
}

/** The digits to which every point of the ball rounds, if they all round alike. */
export function ballDigits(x: Ball, count: number): Digits | undefined {
  if (holdsZero(x) || isWide(x)) return undefined;
  if (count > 500) charge(8 * productCost(4 * count));
  const [least, most] = [powerOfTen(count - 1), powerOfTen(count)];
  // The guess at the scale is checked below: the ball must come to lie between `least` and `most`.
  let scale = count - 1 - Math.floor(Math.log10(x.lead) + (x.exp + x.bits) * LOG10_2);
  for (let wasRaised = false; ; ) {
    const scaled = timesPowerOfTen(x, scale);
    const [mid, rad] = [absolute(scaled.mid), BigInt(Math.ceil(scaled.rad))];
    // Both ends in halves, rounded down: adding one and halving then rounds to nearest, with ties up.
    const low = shift(mid - rad, scaled.exp + 1);
    const high = shift(mid + rad, scaled.exp + 1);
    const rounded = (low + 1n) >> 1n;
    if (low >> 1n < least) {
      scale++;
      wasRaised = true;
    } else if (rounded > most && !wasRaised) scale--;
    else return rounded <= most && rounded === (high + 1n) >> 1n ? digitsOf(rounded.toString(), scale) : undefined;
  }
}
