import { charge, productCost } from "../budget.ts";
import { MathError } from "../errors.ts";
import { bitLength, gcd, integerRoot } from "../number/index.ts";
import { modularCost } from "./modular.ts";
import { isPrime } from "./primes.ts";

const TRIAL_BITS = 10;
const TRIAL_LIMIT = 1n << BigInt(TRIAL_BITS);
const STEPS_PER_GCD = 128;

/** Pollard's rho with Brent's cycle search. It gives n itself where this `offset` happens to fail. */
function rho(n: bigint, offset: bigint, stepsPerGcd: number): bigint {
  const cost = modularCost(n) * stepsPerGcd;
  let y = 2n;
  for (let length = stepsPerGcd; ; length *= 2) {
    const x = y;
    for (let done = 0; done < length; done += stepsPerGcd) {
      charge(cost);
      let product = 1n;
      for (let step = 0; step < stepsPerGcd; step++) {
        y = (y * y + offset) % n;
        product = (product * (x - y)) % n;
      }
      const divisor = gcd(product, n);
      if (divisor !== 1n) return divisor;
    }
  }
}

/** A proper divisor of a composite with no small factor. */
function split(n: bigint): bigint {
  // Rho needs about √p steps for a factor p, which for the square of a large prime is too many.
  for (let degree = 2; degree <= Math.min(7, bitLength(n) / TRIAL_BITS); degree++) {
    const root = integerRoot(n, degree);
    if (root ** BigInt(degree) === n) return root;
  }
  // A batch fails when it catches all factors at once, so they are small, and single steps will do.
  for (let offset = 1n; ; offset++) {
    const divisor = rho(n, offset, offset === 1n ? STEPS_PER_GCD : 1);
    if (divisor !== n) return divisor;
  }
}

function outOfTime(found: readonly bigint[], rest: bigint): MathError {
  const shown =
    found.length > 0 && found.length <= 20 ? ` The factors so far are ${found.join(", ").slice(0, 300)}.` : "";
  const digits = Math.round(bitLength(rest) * Math.log10(2));
  return new MathError(
    "time_limit",
    `Factoring stopped at the time limit, on a part of about ${digits} digits.${shown}`,
  );
}

/** The prime factors of a positive n, rising, each as often as it divides. */
export function factorise(n: bigint): bigint[] {
  const factors: bigint[] = [];
  const divisionCost = 2 * productCost(bitLength(n), 64);
  let rest = n;
  try {
    for (let trial = 2n; trial < TRIAL_LIMIT && trial * trial <= rest; ) {
      charge(divisionCost);
      if (rest % trial === 0n) {
        factors.push(trial);
        rest /= trial;
      } else trial += trial === 2n ? 1n : 2n;
    }
    const pending = rest === 1n ? [] : [rest];
    for (const part of pending) {
      rest = part;
      const divisor = isPrime(part) ? undefined : split(part);
      if (divisor) pending.push(divisor, part / divisor);
      else factors.push(part);
    }
  } catch (error) {
    throw error instanceof MathError && error.code === "time_limit" ? outOfTime(factors, rest) : error;
  }
  return factors.sort((a, b) => (a < b ? -1 : Number(a > b)));
}
