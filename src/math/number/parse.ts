import { charge, productCost } from "../budget.ts";
import { multiply } from "./arithmetic.ts";
import { powerOfTen } from "./integers.ts";
import { integerPower } from "./powers.ts";
import { integer, rational } from "./rational.ts";
import type { Real } from "./real.ts";

const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i;

/** Reads 12, -0.5, .5 or 1.2e-3 exactly. Only an extreme exponent gives a ball. */
export function parseDecimal(text: string): Real | undefined {
  return parseShort(text) ?? parseAny(text);
}

/** Nearly every number typed is a few digits and a point. Up to 15 digits, a double adds them up exactly. */
function parseShort(text: string): Real | undefined {
  if (text.length > 15) return undefined;
  const point = text.indexOf(".");
  let num = 0;
  for (let index = 0; index < text.length; index++) {
    if (index === point) continue;
    const digit = text.charCodeAt(index) - 48;
    if (digit < 0 || digit > 9) return undefined;
    num = 10 * num + digit;
  }
  if (text === "" || text === ".") return undefined;
  return point < 0 ? integer(num) : rational(BigInt(num), powerOfTen(text.length - 1 - point));
}

function parseAny(text: string): Real | undefined {
  const match = DECIMAL.exec(text);
  if (!match) return undefined;
  const [, sign, whole, fraction = "", exponent] = match;
  const digits = `${sign}${whole}${fraction}`;
  if (digits.length > 1000) charge(productCost(4 * digits.length));
  const num = BigInt(digits);
  if (exponent === undefined) return rational(num, powerOfTen(fraction.length));
  return multiply(integer(num), integerPower(integer(10), BigInt(exponent) - BigInt(fraction.length)));
}

/** A decimal written in the code, or the shortest decimal that a finite double stands for. */
export function decimal(value: string | number): Real {
  const parsed = parseDecimal(String(value));
  if (!parsed) throw new RangeError(`${value} is not a decimal`);
  return parsed;
}
