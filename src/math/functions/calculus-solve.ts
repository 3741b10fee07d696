// Puts what a root search found, and what it could not cover, into words.
import type { Formula } from "../calculus/pieces.ts";
import { type Solutions, solve } from "../calculus/solve.ts";
import { domainError, MathError } from "../errors.ts";
import { compare, estimate, type Real } from "../number/index.ts";
import type { Context } from "./builtin.ts";
import type { Limit } from "./parameters.ts";
import type { Value } from "./value.ts";

interface Question {
  readonly equation: Formula;
  readonly x: string;
  readonly lo: Limit | undefined;
  readonly hi: Limit | undefined;
}

const MAX_GAPS_NAMED = 5;

export function solveEquation({ equation, x, lo, hi }: Question, context: Context): Value {
  if (lo !== undefined && hi === undefined) {
    throw domainError(
      `solve takes a range and not a first guess. Write solve(equation, ${x}) or solve(equation, ${x}, lo, hi).`,
    );
  }
  const [low, high] = [lo, hi].map((end) => (typeof end === "string" ? undefined : end));
  if (lo === "inf" || hi === "-inf" || (low && high && compare(low, high) >= 0)) {
    throw domainError("lo in solve() must be below hi.");
  }
  const solutions = solve(equation, low, high);
  const { roots, searched, isProved } = solutions;
  const gaps = gapRemark(x, solutions);
  const range = searched ?? (lo === undefined ? undefined : [lo, hi]);
  const where = range ? ` for ${x} from ${range.map(roughly).join(" to ")}` : "";
  if (roots.length === 0) {
    const verdict = searched ? "No root was found" : "The equation has no real root";
    throw new MathError("no_solution", `${verdict}${where}.${gaps ? ` ${gaps}` : ""}`);
  }
  if (searched && !(low && high)) context.warn(`Searched${where}; there may be other roots outside that range.`);
  if (gaps) context.warn(gaps);
  if (!isProved) context.warn("At one root the two sides meet to every digit tried, but are not proved equal.");
  return roots.length === 1 ? (roots[0] as Real) : roots;
}

function roughly(x: Limit | undefined): string {
  if (typeof x !== "object") return String(x);
  const rounded = Number(estimate(x).toPrecision(6));
  return Math.abs(rounded) < 1e6 ? String(rounded) : rounded.toExponential().replace("+", "");
}

function gapRemark(x: string, { gaps }: Solutions): string | undefined {
  const places = [...new Set(gaps.map((gap) => (Math.abs(estimate(gap)) < 1e-9 ? "0" : roughly(gap))))];
  if (places.length === 0) return undefined;
  const named = `${places.slice(0, MAX_GAPS_NAMED).join(", ")}${places.length > MAX_GAPS_NAMED ? ", …" : ""}`;
  return `No root is claimed at ${x} ≈ ${named}, where the equation has a pole, a jump, a kink or an edge.`;
}
