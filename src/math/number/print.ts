import { charge, productCost } from "../budget.ts";
import { type Ball, holdsZero, magnitude, tooWide } from "./ball.ts";
import { ballDigits, type Digits, leadingDigits, roundDigits } from "./digits.ts";
import { absolute, bitLength } from "./integers.ts";
import { DEFAULT_DIGITS, ZERO_BOUND_DIGITS, zeroBoundDigits } from "./precision.ts";
import { type Rational, shortTerms, wholeValue } from "./rational.ts";
import { isZero, type Real, toBall } from "./real.ts";

export interface Printed {
  readonly text: string;
  /** A number where that loses nothing, else the text. */
  readonly json: number | string;
  /** Whether the text is the whole value. */
  readonly exact: boolean;
  /** The value in lowest terms, where the text is not exact and the fraction is short. */
  readonly fraction?: string;
}

/** An integer or a terminating decimal of up to this many digits is printed in full, however few were asked for. */
const SHORT_INTEGER_DIGITS = 500;
const SHORT_DECIMAL_DIGITS = 40;
const SHORT_FRACTION_BITS = 80;
/** Every decimal of this many digits survives a trip through a double. */
const DOUBLE_DIGITS = 15;
const MAX_SAFE_INTEGER = BigInt(Number.MAX_SAFE_INTEGER);

/** Prints `digits` correctly rounded digits, or all of a short exact value. Call it inside `refine`. */
export function print(x: Real, digits: number = DEFAULT_DIGITS): Printed {
  if (isZero(x)) return { text: "0", json: 0, exact: true };
  return x.kind === "rational" ? printRational(x, digits) : printBall(toBall(x), digits);
}

function printRational(x: Rational, count: number): Printed {
  const whole = wholeValue(x);
  const inFull = whole === undefined ? undefined : printInteger(whole, Math.max(count, SHORT_INTEGER_DIGITS));
  if (inFull) return inFull;
  const longest = Math.max(count, SHORT_DECIMAL_DIGITS);
  const first = leadingDigits(x, SHORT_DECIMAL_DIGITS);
  const leading = first.isComplete || count <= SHORT_DECIMAL_DIGITS ? first : leadingDigits(x, count);
  if (leading.isComplete && leading.digits.length <= longest) return layOut(x.num < 0n, leading, true, longest);
  const rounded = layOut(x.num < 0n, roundDigits(leading, count), false, Math.min(count, DOUBLE_DIGITS));
  const reduced = shortTerms(x, SHORT_FRACTION_BITS);
  if (!reduced || bitLength(reduced.num) > 2 * SHORT_FRACTION_BITS) return rounded;
  return { text: rounded.text, json: rounded.json, exact: false, fraction: `${reduced.num}/${reduced.den}` };
}

function printInteger(n: bigint, longest: number): Printed | undefined {
  if (absolute(n) <= MAX_SAFE_INTEGER) return { text: String(Number(n)), json: Number(n), exact: true };
  const bits = bitLength(n);
  if (bits > 3.33 * longest) return undefined;
  charge(4 * productCost(bits));
  const text = n.toString();
  return text.length - (n < 0n ? 1 : 0) <= longest ? { text, json: text, exact: true } : undefined;
}

function printBall(x: Ball, count: number): Printed {
  // A value that sits on a tie at every precision is still right with one digit more.
  const isSettling = zeroBoundDigits() !== undefined;
  const digits = ballDigits(x, count) ?? (isSettling ? ballDigits(x, count + 1) : undefined);
  if (digits) return layOut(x.mid < 0n, digits, false, Math.min(count, DOUBLE_DIGITS));
  const text = `0 ± 1e-${provedZeroDigits(x)}`;
  return { text, json: text, exact: false };
}

/** The N of "0 ± 1e-N" for a ball that has stayed around zero for long enough. Any other ball is undecided. */
export function provedZeroDigits(x: Ball): number {
  // 0.301 is below log10(2), so the bound errs on the wide side.
  const proved = Math.floor(-magnitude(x) * 0.301);
  if (!holdsZero(x) || proved < (zeroBoundDigits() ?? Number.POSITIVE_INFINITY)) throw tooWide();
  return Math.min(proved, ZERO_BOUND_DIGITS);
}

/** From 10^plainBelow up, e-notation: padding zeros would pass for digits. */
function layOut(isNegative: boolean, { digits, power }: Digits, exact: boolean, plainBelow: number): Printed {
  let text: string;
  if (power >= plainBelow || power < -6)
    text = `${digits[0]}${digits.length > 1 ? "." : ""}${digits.slice(1)}e${power}`;
  else if (power < 0) text = `0.${"0".repeat(-power - 1)}${digits}`;
  else if (digits.length <= power + 1) text = digits.padEnd(power + 1, "0");
  else text = `${digits.slice(0, power + 1)}.${digits.slice(power + 1)}`;
  if (isNegative) text = `-${text}`;
  const fitsDouble = digits.length <= DOUBLE_DIGITS && power < plainBelow && power > -300;
  return { text, json: fitsDouble ? Number(text) : text, exact };
}
