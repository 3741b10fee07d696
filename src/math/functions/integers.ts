import { charge, productCost } from "../budget.ts";
import { domainError } from "../errors.ts";
import {
  add,
  bitLength,
  comb,
  divide,
  factorial,
  gcd,
  integer,
  integerRoot,
  multiply,
  ONE,
  perm,
  power,
  type Real,
  square,
  subtract,
  TWO,
  ZERO,
} from "../number/index.ts";
import { requireListLength } from "./broadcast.ts";
import { type Builtin, builtin, type Context, type Parameter } from "./builtin.ts";
import { factorise } from "./factorise.ts";
import { modularInverse, modularPower } from "./modular.ts";
import { asWhole, flatten, optional, real, whole } from "./parameters.ts";
import { isPrime, PROVED_BELOW } from "./primes.ts";
import { ofOneNumber } from "./simple.ts";

const wholes: Parameter<bigint[], "rest"> = {
  manner: "rest",
  read: (values, subject) => flatten(values).map((value) => asWhole(value, `Each of ${subject}`)),
};

function atLeast(least: bigint): Parameter<bigint, "item"> {
  return {
    manner: "item",
    read(value, subject) {
      const n = asWhole(value, subject);
      if (n < least) throw domainError(`${subject} must be at least ${least}.`);
      return n;
    },
  };
}

function lcm(a: bigint, b: bigint): bigint {
  if (a === 0n || b === 0n) return 0n;
  charge(4 * productCost(bitLength(a), bitLength(b)));
  const multiple = a * (b / gcd(a, b));
  return multiple < 0n ? -multiple : multiple;
}

/** Passes on a number that passed the primality test, and says so where that is no proof. */
function vouched(prime: bigint, context: Context): bigint {
  if (prime >= PROVED_BELOW) {
    context.warn(
      "Above 3.3e24 a prime is a probable prime: it passes the Baillie–PSW test, which no known composite does.",
    );
  }
  return prime;
}

function primeFactors(n: bigint, context: Context): bigint[] {
  return factorise(n).map((prime) => vouched(prime, context));
}

function divisorsOf(factors: readonly bigint[]): bigint[] {
  let [divisors, newest] = [[1n], [1n]];
  factors.forEach((prime, index) => {
    newest = (prime === factors[index - 1] ? newest : divisors).map((divisor) => divisor * prime);
    requireListLength(divisors.length + newest.length);
    charge(1000 * newest.length + 10 * divisors.length);
    divisors = divisors.concat(newest);
  });
  return divisors.sort((a, b) => (a < b ? -1 : 1));
}

function primeFrom(start: bigint, step: bigint): bigint {
  let candidate = start;
  while (!isPrime(candidate)) candidate += step;
  return candidate;
}

/** By doubling: F(2k) = F(k)·(2F(k+1) - F(k)) and F(2k+1) = F(k)² + F(k+1)². */
function fibonacci(n: bigint): Real {
  let [a, b]: [Real, Real] = [ZERO, ONE];
  for (const bit of n.toString(2)) {
    charge(2000);
    [a, b] = [multiply(a, subtract(multiply(TWO, b), a)), add(square(a), square(b))];
    if (bit === "1") [a, b] = [b, add(a, b)];
  }
  return a;
}

/** (2k)!! = 2^k k!, and (2k + 1)!! = (2k + 1)! / (2k)!!. */
function doubleFactorial(n: bigint): Real {
  if (n < 0n) return ONE;
  const half = integer(n / 2n);
  const even = multiply(power(TWO, half), factorial(half));
  return n % 2n === 0n ? even : divide(factorial(integer(n)), even);
}

export const integerBuiltins: readonly Builtin[] = [
  ofOneNumber("factorial fact 階乗", "1 × 2 × … × x; also x!.", ["factorial(10)", "3628800"], factorial),
  builtin({
    name: "factorial2",
    aliases: ["factdouble"],
    parameters: { n: atLeast(-1n) },
    help: "n × (n - 2) × …; also n!!.",
    example: ["7!!", "105"],
    evaluate: ({ n }) => doubleFactorial(n),
  }),
  builtin({
    name: "comb",
    aliases: ["C", "ncr", "combin", "combination", "combinations", "choose", "binomial", "binom"],
    parameters: { n: real, k: real },
    help: "The ways to choose k of n, in any order; also 5C2.",
    example: ["comb(52, 5)", "2598960"],
    evaluate: ({ n, k }) => comb(n, k),
  }),
  builtin({
    name: "perm",
    aliases: ["P", "npr", "permut", "permutation", "permutations"],
    parameters: { n: real, k: optional(real) },
    help: "The ways to arrange k of n, or all n; also 5P2.",
    example: ["perm(5, 2)", "20"],
    evaluate: ({ n, k }) => perm(n, k ?? n),
  }),
  builtin({
    name: "gcd",
    aliases: ["hcf", "gcf", "最大公約数"],
    parameters: { numbers: wholes },
    help: "The greatest common divisor.",
    example: ["gcd(12, 18)", "6"],
    evaluate: ({ numbers }) => integer(numbers.reduce((a, b) => gcd(a, b), 0n)),
  }),
  builtin({
    name: "lcm",
    aliases: ["最小公倍数"],
    parameters: { numbers: wholes },
    help: "The least common multiple.",
    example: ["lcm(12, 18)", "36"],
    evaluate: ({ numbers }) => integer(numbers.reduce(lcm, 1n)),
  }),
  builtin({
    name: "isprime",
    aliases: ["is_prime"],
    parameters: { n: whole },
    help: "Whether n is prime. Above 3.3e24, true means a probable prime, and says so.",
    example: ["isprime(2^61 - 1)", "true"],
    evaluate: ({ n }, context) => isPrime(n) && vouched(n, context) === n,
  }),
  builtin({
    name: "nextprime",
    aliases: ["next_prime"],
    parameters: { n: atLeast(0n) },
    help: "The least prime above n.",
    example: ["nextprime(100)", "101"],
    evaluate: ({ n }, context) => integer(vouched(primeFrom(n + 1n, 1n), context)),
  }),
  builtin({
    name: "prevprime",
    aliases: ["prev_prime"],
    parameters: { n: atLeast(3n) },
    help: "The greatest prime below n.",
    example: ["prevprime(100)", "97"],
    evaluate: ({ n }, context) => integer(vouched(primeFrom(n - 1n, -1n), context)),
  }),
  builtin({
    name: "factor",
    aliases: ["factorize", "factorise", "factorint", "prime_factors", "素因数分解"],
    parameters: { n: whole },
    help: "The prime factors, rising, each as often as it divides.",
    example: ["factor(360)", "[2, 2, 2, 3, 3, 5]"],
    evaluate({ n }, context) {
      if (n === 0n) throw domainError("0 has no prime factors: every prime divides it.");
      return (n < 0n ? [-1n, ...primeFactors(-n, context)] : primeFactors(n, context)).map(integer);
    },
  }),
  builtin({
    name: "divisors",
    aliases: ["約数"],
    parameters: { n: atLeast(1n) },
    help: "All the positive divisors.",
    example: ["divisors(12)", "[1, 2, 3, 4, 6, 12]"],
    evaluate: ({ n }, context) => divisorsOf(primeFactors(n, context)).map(integer),
  }),
  builtin({
    name: "totient",
    aliases: ["euler_phi", "eulerphi", "phi", "φ"],
    parameters: { n: atLeast(1n) },
    help: "How many numbers up to n share no factor with it.",
    example: ["totient(36)", "12"],
    evaluate: ({ n }, context) =>
      integer([...new Set(primeFactors(n, context))].reduce((count, prime) => count - count / prime, n)),
  }),
  builtin({
    name: "powmod",
    aliases: ["modpow", "pow_mod", "mod_pow", "powermod"],
    parameters: { base: whole, exponent: whole, modulus: whole },
    help: "The remainder of a power of any size; also a^b mod m.",
    example: ["powmod(2, 10^20, 7)", "2"],
    evaluate: ({ base, exponent, modulus }) => integer(modularPower(base, exponent, modulus)),
  }),
  builtin({
    name: "modinv",
    aliases: ["invmod", "mod_inverse", "modinverse"],
    parameters: { a: whole, modulus: whole },
    help: "The x for which a * x mod modulus is 1.",
    example: ["modinv(3, 7)", "5"],
    evaluate: ({ a, modulus }) => integer(modularInverse(a, modulus)),
  }),
  builtin({
    name: "isqrt",
    parameters: { n: atLeast(0n) },
    help: "The whole part of the square root.",
    example: ["isqrt(99)", "9"],
    evaluate: ({ n }) => integer(integerRoot(n, 2)),
  }),
  builtin({
    name: "fibonacci",
    aliases: ["fib"],
    parameters: { n: atLeast(0n) },
    help: "The nth Fibonacci number, from fibonacci(0) = 0.",
    example: ["fibonacci(50)", "12586269025"],
    evaluate: ({ n }) => fibonacci(n),
  }),
];
