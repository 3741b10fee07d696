import fc from "fast-check";
import { expect, test } from "vitest";
import { refusal, shown } from "../../../test/support/shown.ts";
import { calculate } from "../calculate.ts";
import { factorise } from "./factorise.ts";
import { isPrime, PROVED_BELOW, passesLucas } from "./primes.ts";

function byTrialDivision(n: number) {
  for (let divisor = 2; divisor * divisor <= n; divisor++) if (n % divisor === 0) return false;
  return n > 1;
}

const upTo = (limit: number) => Array.from({ length: limit }, (_, n) => n);

test("isPrime agrees with trial division", () => {
  expect(upTo(5000).filter((n) => isPrime(BigInt(n)))).toEqual(upTo(5000).filter(byTrialDivision));
});

test("the Lucas test is fooled by just the extra strong pseudoprimes of OEIS A217719", () => {
  const odd = upTo(12_000).filter((n) => n > 50 && n % 2 === 1);
  expect(odd.filter((n) => passesLucas(BigInt(n)) !== byTrialDivision(n))).toEqual([989, 3239, 5777, 10877]);
});

test.each([561n, 3215031751n, 3825123056546413051n, 318665857834031151167461n, PROVED_BELOW, 2n ** 128n + 1n])(
  "the pseudoprime %s is composite",
  (n) => expect(isPrime(n)).toBe(false),
);

test("a prime past the proved range is called probable, and no other is", () => {
  expect(calculate("isprime(2^521 - 1)").answer).toMatchObject({
    result: true,
    warning: expect.stringMatching(/probable prime/),
  });
  expect(calculate("factor(3 * (2^89 - 1))").answer.warning).toMatch(/probable prime/);
  expect(calculate("isprime(2^61 - 1)").answer.warning).toBeUndefined();
  expect(calculate("isprime(2^523 - 1)").answer).toEqual({ result: false, exact: true });
});

test("factors are prime, rising, and multiply to the number", () => {
  const factor = fc.bigInt({ min: 1n, max: 10n ** 7n });
  fc.assert(
    fc.property(fc.array(factor, { maxLength: 4 }), (parts) => {
      const n = parts.reduce((a, b) => a * b, 1n);
      const factors = factorise(n);
      expect(factors.reduce((a, b) => a * b, 1n)).toBe(n);
      expect(factors.every((p, index) => byTrialDivision(Number(p)) && p >= (factors[index - 1] ?? 0n))).toBe(true);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test.each([
  ["factor(2^67 - 1)", "[193707721, 761838257287]"],
  ["factor(1031 * 1033)", "[1031, 1033]"],
  ["factor((2^61 - 1)^2)", "[2305843009213693951, 2305843009213693951]"],
  ["factor(-12)", "[-1, 2, 2, 3]"],
  ["factor(1)", "[]"],
  ["sum(divisors(496))", "992"],
  ["3^(10^30) mod 1000", "1"],
  ["(2 * 3^(10^20) + 1) mod 7", "2"],
  ["mod(2^(2^100), 3)", "1"],
  ["-2^101 mod 5", "3"],
  ["2^101 mod -5", "-3"],
  ["2.5^2 mod 2", "0.25"],
  ["pow(38, -1, 97)", "23"],
])("%s is %s", (source, result) => expect(shown(source)).toBe(result));

test("a hopeless factorisation stops at the limit, and says how far it got", () => {
  const error = refusal("factor(6 * (2^127 - 1) * (2^107 - 1))", { timeLimitMs: 100 });
  expect(error.code).toBe("time_limit");
  expect(error.message).toMatch(/Factoring stopped|takes too long/);
});
