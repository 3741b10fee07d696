// Judges the engine's answers to random expressions against MPFR.
import { seededRandom } from "../../bench/support/measure.ts";
import { calculate } from "../../src/math/calculate.ts";
import { MathError } from "../../src/math/errors.ts";
import { OutOfReach, randomTree, type Tree } from "./expression-trees.ts";
import { exponent, fromDecimal, ROUNDING, toDigits, withMpfr } from "./mpfr.ts";

const NO_VALUE = "no value";
const ZERO = "zero";

export type Verdict = "right" | "rightly refused" | "refused" | "beyond the oracle" | "wrong";

/** Rounds first to `spare` more digits, so that a decimal tie, which MPFR can only approach, goes away from zero. */
function rounded(x: number, digits: number, spare: number): string {
  const [mantissa = "", power] = toDigits(x, digits + spare).split("e");
  const nudged = `${mantissa.replace(/\d/, "0.$&")}${"0".repeat(digits + spare)}1e${power}`;
  return toDigits(fromDecimal(nudged, 8 * (digits + spare) + 100), digits);
}

function oracle(tree: Tree, digits: number, bits: number, rounding: number): string {
  return withMpfr(() => {
    const value = tree.evaluate(bits, rounding);
    if (value === undefined) return NO_VALUE;
    return exponent(value) === Number.NEGATIVE_INFINITY ? ZERO : rounded(value, digits, bits >> 3);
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
    return [withMpfr(() => rounded(fromDecimal(String(result), 4 * claimed + 200), claimed, 25)), claimed];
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

export interface Judgement {
  readonly expression: string;
  readonly digits: number;
  readonly verdict: Verdict;
}

export function* judgeRandomTrees(count: number, seed: number): Generator<Judgement> {
  const random = seededRandom(seed);
  for (let index = 0; index < count; index++) {
    const tree = randomTree(random, 1 + (index % 4));
    const digits = [15, 15, 15, 5, 30, 15, 60][index % 7] as number;
    let verdict: Verdict = "beyond the oracle";
    try {
      verdict = judge(tree, digits);
    } catch (error) {
      if (!(error instanceof OutOfReach)) throw new Error(tree.text, { cause: error });
    }
    yield { expression: tree.text, digits, verdict };
  }
}
