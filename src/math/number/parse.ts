import { charge, productCost } from "../budget.ts";
import { multiply } from "./arithmetic.ts";
import { powerOfTen } from "./integers.ts";
import { integerPower } from "./powers.ts";
import { integer, rational } from "./rational.ts";
import type { Real } from "./real.ts";

const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i;

/** Reads 12, -0.5, .5 or 1.2e-3 exactly. Only an extreme exponent gives a ball. */
export function parseDecimal(text: string): Real | undefined {
  const match = DECIMAL.exec(text);
  if (!match) return undefined;
  const [, sign, whole, fraction = "", exponent] = match;
  const digits = `${sign}${whole}${fraction}`;
  if (digits.length > 1000) charge(productCost(4 * digits.length));
  // Up to 15 digits a double is exact, and quicker to read.
  const num = digits.length <= 15 ? BigInt(Number(digits)) : BigInt(digits);
  if (exponent === undefined) return rational(num, powerOfTen(fraction.length));
  return multiply(integer(num), integerPower(integer(10), BigInt(exponent) - BigInt(fraction.length)));
}

/** A decimal written in the code, or the shortest decimal that a finite double stands for. */
export function decimal(value: string | number): Real {
  const parsed = parseDecimal(String(value));
  if (!parsed) throw new RangeError(`${value} is not a decimal`);
  return parsed;
}
