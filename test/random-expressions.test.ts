// No wrong digit on random expressions. For a long run: SANGI_TREES=1000000 npx vitest run test/random-expressions
import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { seededRandom } from "../bench/support/measure.ts";
import { calculate } from "../src/math/calculate.ts";
import { MathError } from "../src/math/errors.ts";
import { OutOfReach, randomTree, type Tree } from "./support/expression-trees.ts";
import { exponent, fromDecimal, ROUNDING, toDigits, withMpfr } from "./support/mpfr.ts";

const COUNT = Number(process.env.SANGI_TREES ?? 1500);
const SEED = Number(process.env.SANGI_TREES_SEED ?? 1);

const NO_VALUE = "no value";
const ZERO = "zero";

type Verdict = "right" | "rightly refused" | "refused" | "beyond the oracle" | "wrong";

/** Rounds in two steps, so that a decimal tie, which MPFR can only approach, goes away from zero. */
function rounded(x: number, digits: number): string {
  const [mantissa = "", power] = toDigits(x, digits + 25).split("e");
  const nudged = `${mantissa.replace(/\d/, "0.$&")}${"0".repeat(digits + 30)}1e${power}`;
  return toDigits(fromDecimal(nudged, 16 * digits + 400), digits);
}

function oracle(tree: Tree, digits: number, bits: number, rounding: number): string {
  return withMpfr(() => {
    const value = tree.evaluate(bits, rounding);
    if (value === undefined) return NO_VALUE;
    return exponent(value) === Number.NEGATIVE_INFINITY ? ZERO : rounded(value, digits);
  });
}

/** What sangi says, in the oracle's terms, and how many digits that claims. */
function answer(text: string, digits: number): [said: string, digits: number] {
  try {
    const { result, exact } = calculate(text, { digits, timeLimitMs: 60_000 }).answer;
    if (result === 0 || String(result).startsWith("0 ±")) return [ZERO, digits];
    const shown = String(result)
      .replace(/e.*|\D/g, "")
      .replace(/^0+/, "").length;
    const claimed = Math.max(digits, shown) + (exact ? 20 : 0);
    return [withMpfr(() => rounded(fromDecimal(String(result), 4 * claimed + 200), claimed)), claimed];
  } catch (error) {
    if (error instanceof MathError) return [NO_VALUE, digits];
    throw error;
  }
}

function judge(tree: Tree, asked: number): Verdict {
  const quick = oracle(tree, asked, 4 * asked + 200, ROUNDING.nearest);
  const [said, digits] = answer(tree.text, asked);
  if (digits === asked && said === quick) return said === NO_VALUE ? "rightly refused" : "right";
  // MPFR's own rounding errors show as a difference between rounding each step up and down, or go with more bits.
  for (const bits of [1200, 8000, 40_000]) {
    const truths = [ROUNDING.down, ROUNDING.up].map((way, k) => oracle(tree, digits, 4 * digits + bits + 99 * k, way));
    if (truths[0] !== truths[1]) return "beyond the oracle";
    if (said === truths[0]) return said === NO_VALUE ? "rightly refused" : "right";
    if (said === NO_VALUE) return "refused";
  }
  return "wrong";
}

test(`prints no wrong digit for ${COUNT} random expressions`, { timeout: 60_000 + 50 * COUNT }, async () => {
  const random = seededRandom(SEED);
  const counts: Record<Verdict, number> = {
    right: 0,
    "rightly refused": 0,
    refused: 0,
    "beyond the oracle": 0,
    wrong: 0,
  };
  const faults: string[] = [];
  for (let index = 0; index < COUNT; index++) {
    const tree = randomTree(random, 1 + (index % 4));
    const digits = [15, 15, 15, 5, 30, 15, 60][index % 7] as number;
    let verdict: Verdict = "beyond the oracle";
    try {
      verdict = judge(tree, digits);
    } catch (error) {
      if (!(error instanceof OutOfReach)) throw new Error(tree.text, { cause: error });
    }
    counts[verdict]++;
    if (verdict === "wrong" || verdict === "refused") faults.push(`${verdict} at ${digits} digits: ${tree.text}`);
    if (index % 1000 === 0) await setImmediate();
  }
  if (process.env.SANGI_TREES) console.log(counts, faults.join("\n"));
  expect(faults.filter((fault) => fault.startsWith("wrong"))).toEqual([]);
  expect(counts.right).toBeGreaterThan(0.7 * COUNT);
  expect(counts.refused).toBeLessThan(0.005 * COUNT);
});
