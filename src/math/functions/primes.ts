import { charge } from "../budget.ts";
import { integerRoot } from "../number/index.ts";
import { modularCost, modularPower, reduce } from "./modular.ts";

const WITNESSES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n, 41n];

/** The least composite that fools all the witnesses (Sorenson and Webster, 2015). Below it, primality is proved. */
export const PROVED_BELOW = 3_317_044_064_679_887_385_961_981n;

/** n as odd · 2^twos. */
function splitTwos(n: bigint): { odd: bigint; twos: number } {
  const twos = (n & -n).toString(2).length - 1;
  return { odd: n >> BigInt(twos), twos };
}

function passesMillerRabin(n: bigint, witness: bigint): boolean {
  const { odd, twos } = splitTwos(n - 1n);
  let x = modularPower(witness, odd, n);
  if (x === 1n) return true;
  const cost = modularCost(n);
  for (let round = 0; round < twos; round++) {
    if (x === n - 1n) return true;
    charge(cost);
    x = (x * x) % n;
  }
  return false;
}

function jacobi(top: bigint, bottom: bigint): number {
  let [a, n, symbol] = [top % bottom, bottom, 1];
  while (a !== 0n) {
    const { odd, twos } = splitTwos(a);
    if (twos % 2 === 1 && (n % 8n === 3n || n % 8n === 5n)) symbol = -symbol;
    if (odd % 4n === 3n && n % 4n === 3n) symbol = -symbol;
    [a, n] = [n % odd, odd];
  }
  return n === 1n ? symbol : 0;
}

/** The extra strong Lucas test of a large odd n, with Q = 1 and the least P for which P² - 4 is no square modulo n. */
export function passesLucas(n: bigint): boolean {
  if (integerRoot(n, 2) ** 2n === n) return false;
  let p = 3n;
  while (jacobi(p * p - 4n, n) === 1) p++;
  if (jacobi(p * p - 4n, n) === 0) return false;
  const { odd, twos } = splitTwos(n + 1n);
  const cost = 2 * modularCost(n);
  let [v, next] = [2n, p];
  for (const bit of odd.toString(2)) {
    charge(cost);
    const between = reduce(v * next - p, n);
    [v, next] = bit === "1" ? [between, reduce(next * next - 2n, n)] : [reduce(v * v - 2n, n), between];
  }
  // U(k) is 0 just where 2·V(k + 1) = P·V(k).
  if ((v === 2n || v === n - 2n) && (2n * next - p * v) % n === 0n) return true;
  for (let round = 0; round < twos - 1; round++) {
    if (v === 0n) return true;
    charge(cost);
    v = reduce(v * v - 2n, n);
  }
  return false;
}

/** False is always proved. From PROVED_BELOW up, true means that n passes the Baillie–PSW test. */
export function isPrime(n: bigint): boolean {
  charge(1000);
  if (n < 2n) return false;
  const divisor = WITNESSES.find((prime) => n % prime === 0n);
  if (divisor) return divisor === n;
  if (n < 43n * 43n) return true;
  if (n < PROVED_BELOW) return WITNESSES.every((witness) => passesMillerRabin(n, witness));
  return passesMillerRabin(n, 2n) && passesLucas(n);
}
