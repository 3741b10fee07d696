import { charge, productCost } from "../budget.ts";
import { domainError, MathError } from "../errors.ts";
import { bitLength } from "../number/index.ts";

/** The remainder with the sign of the modulus. */
export function reduce(n: bigint, modulus: bigint): bigint {
  if (modulus === 0n) throw new MathError("division_by_zero", "A remainder by zero has no value. Check the modulus.");
  const remainder = n % modulus;
  return remainder !== 0n && remainder < 0n !== modulus < 0n ? remainder + modulus : remainder;
}

/** The cost of one multiplication and reduction. */
export function modularCost(modulus: bigint): number {
  return 4 * productCost(bitLength(modulus));
}

/** By the extended Euclidean algorithm. */
export function modularInverse(n: bigint, modulus: bigint): bigint {
  const size = modulus < 0n ? -modulus : modulus;
  const stepCost = productCost(bitLength(size), 256);
  let [a, b, x, y] = [reduce(n, size), size, 1n, 0n];
  while (b !== 0n) {
    charge(stepCost);
    const quotient = a / b;
    [a, b, x, y] = [b, a - quotient * b, y, x - quotient * y];
  }
  if (a !== 1n) throw domainError("There is no modular inverse, because the number and the modulus share a factor.");
  return reduce(x, modulus);
}

export function modularPower(base: bigint, exponent: bigint, modulus: bigint): bigint {
  if (exponent < 0n) return modularPower(modularInverse(base, modulus), -exponent, modulus);
  const factor = reduce(base, modulus);
  const stepCost = 2 * modularCost(modulus);
  let result = 1n;
  for (const bit of exponent.toString(2)) {
    charge(stepCost);
    result = (result * result) % modulus;
    if (bit === "1") result = (result * factor) % modulus;
  }
  return reduce(result, modulus);
}
