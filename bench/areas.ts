// Each area of the language, on small and large input, in the library's `calculate`. Every answer is checked.

import { existsSync } from "node:fs";
import { readJsonLines } from "../test/support/json-lines.ts";
import { checkAnswer, everydayQuestions } from "./support/expressions.ts";
import { calculate } from "./support/library.ts";
import { median, seededRandom } from "./support/measure.ts";
import { printTable, times } from "./support/table.ts";

/** A number is checked to nine digits, text by its start, and a list by its length. */
type Expected = number | string | { readonly length: number };
type Case = readonly [expression: string, expected: Expected];

const CALLS = 1000;
const ROUNDS = 9;
const WARM_UP_ROUNDS = 4;
const TIME_LIMIT_MS = 5000;
const DAY_MS = 86_400_000;
const SHARED_CASES = new URL("../../shared/cases/functions.jsonl", import.meta.url);

const random = seededRandom(2027);
const whole = (below: number): number => 1 + Math.floor(random() * below);
const amount = (): number => whole(1e6) / 100;
const someDay = (): number => Date.UTC(2024, 0, whole(6 * 365));
const iso = (time: number): string => new Date(time).toISOString().slice(0, 10);
const listOf = <T>(length: number, item: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => item(index));
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const newYork = new Intl.DateTimeFormat("sv", { timeZone: "America/New_York", dateStyle: "short", timeStyle: "short" });

function weekdaysFrom(start: number, days: number): number {
  return listOf(days + 1, (day) => new Date(start + day * DAY_MS).getUTCDay()).filter((day) => day % 6 !== 0).length;
}

function stdev(values: readonly number[]): number {
  const mean = sum(values) / values.length;
  return Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1));
}

/** The determinant of L·U is the product of U's diagonal, where L has ones on its own. */
function determinant(size: number): Case {
  const lower = listOf(size, (row) =>
    listOf(size, (column) => (column < row ? whole(19) - 10 : Number(column === row))),
  );
  const upper = listOf(size, (row) => listOf(size, (column) => (column < row ? 0 : whole(9))));
  const rows = lower.map((row) => listOf(size, (column) => sum(row.map((x, k) => x * (upper[k]?.[column] ?? 0)))));
  return [`det(${JSON.stringify(rows)})`, upper.reduce((product, row, index) => product * (row[index] ?? 0), 1)];
}

function standardDeviation(count: number): Case {
  const values = listOf(count, amount);
  return [`stdev([${values.join(", ")}])`, stdev(values)];
}

const SMALL: Readonly<Record<string, (a: number, b: number, n: number, day: number) => Case>> = {
  "Plain arithmetic": (a, b, n) => [`${a} * ${n} + ${b}`, a * n + b],
  "Unit conversion": (a) => [`${a} km to mi`, a / 1.609344],
  "Compound units": (a, b) => [`${a} kg * ${b} m/s^2 to kN`, (a * b) / 1000],
  Temperature: (a) => [`${a} degF to degC`, (a - 32) / 1.8],
  "Date sum": (_a, _b, n, day) => [`${iso(day)} + ${n} days`, iso(day + n * DAY_MS)],
  "Date difference": (_a, _b, n, day) => [`${iso(day + n * DAY_MS)} - ${iso(day)}`, n],
  "Time zone": (_a, _b, _n, day) => [
    `${iso(day)}T09:00[Asia/Tokyo] to "America/New_York"`,
    newYork.format(day).replace(" ", "T"),
  ],
  "Working days": (_a, _b, n, day) => [
    `workdays(${iso(day)}, ${iso(day + (n + 2) * DAY_MS)})`,
    weekdaysFrom(day, n + 2),
  ],
  "Japanese spelling": (_a, _b, n) => [`${n}万5000円の2割引`, (n * 10_000 + 5000) * 0.8],
  Finance: (a, _b, n) => [`pmt(0.004, ${n}, ${a})`, (-a * 0.004) / (1 - 1.004 ** -n)],
  Statistics: () => standardDeviation(8),
  Distributions: (a) => [`poissoncdf(1, ${a} / 1000)`, Math.exp(-a / 1000) * (1 + a / 1000)],
  Matrices: () => determinant(3),
  Integers: (_a, _b, n) => [`sum(factor(${2 ** (n % 9) * 7919 * 104_729}))`, 2 * (n % 9) + 7919 + 104_729],
  Solve: (a) => [`solve(x^3 = ${a}, x)`, Math.cbrt(a)],
  Derivative: (a) => [`derivative(x^2 * ln(x), x, ${a})`, 2 * a * Math.log(a) + a],
};

const LARGE: Readonly<Record<string, () => Case>> = {
  "A sum of a million squares": () => ["sum(k^2, k, 1, 10^6)", (1e6 * (1e6 + 1) * (2e6 + 1)) / 6],
  "A sum of a million fractions": () => ["sum(1/k, k, 1, 10^6)", Math.log(1e6) + 0.577_215_664_901_533 + 1 / 2e6],
  "An exact 50 × 50 determinant": () => determinant(50),
  "The deviation of 10,000 typed values": () => standardDeviation(10_000),
  "The median of a million values": () => ["median(1..10^6)", 500_000.5],
  "100,000 unit conversions": () => ["sum((1..100000) km to mi) / (1 mi)", 5_000_050_000 / 1.609344],
  "Working days in 8,000 years": () => ["workdays(2000-01-01, 9999-12-31)", 20 * weekdaysFrom(0, 146_096)],
  "The rate of return of 361 payments": () => [`irr([-1000, ${"5, ".repeat(359)}1005])`, 0.005],
  "A binomial tail of a million trials": () => ["binomcdf(500000, 1000001, 0.5)", 0.5],
  "A 2,203-bit modular power": () => ["3^(2^2203 - 2) mod (2^2203 - 1)", 1],
  "The factors of 2^67 - 1": () => ["max(factor(2^67 - 1))", 761_838_257_287],
  "The roots of sin from 1 to 1,000": () => ["solve(sin(x) = 0, x, 1, 1000)", { length: 318 }],
  "A sum of 100,000 characters": () => [`${"1.25+".repeat(19_999)}1.25`, 25_000],
};

function check([expression, expected]: Case, result: unknown): void {
  if (typeof expected === "number") checkAnswer({ expression: expression.slice(0, 80), roughly: expected }, result);
  else if (
    typeof expected === "string"
      ? !String(result).startsWith(expected)
      : (result as unknown[]).length !== expected.length
  ) {
    throw new Error(`${expression.slice(0, 80)} gave ${String(result).slice(0, 80)}, not ${JSON.stringify(expected)}.`);
  }
}

/** The CPU time of each of these calls, in milliseconds on average. */
function cpuMsEach(cases: readonly Case[]): number {
  const before = process.cpuUsage();
  const results = cases.map(([expression]) => calculate(expression, { timeLimitMs: 20 * TIME_LIMIT_MS }).result);
  const { user, system } = process.cpuUsage(before);
  for (const [index, each] of cases.entries()) check(each, results[index]);
  return (user + system) / 1000 / cases.length;
}

function smallInputs(): void {
  const kinds = Object.entries(SMALL).map(([name, make]) => ({
    name,
    cases: (): Case[] => listOf(CALLS, () => make(amount(), amount(), whole(360), someDay())),
    samples: [] as number[],
  }));
  const mix = (): Case[] =>
    everydayQuestions(CALLS, whole(1e9)).map(({ expression, roughly }) => [expression, roughly]);
  kinds.splice(1, 0, { name: "Money, fractions and functions", cases: mix, samples: [] });
  // Each round takes all kinds in turn, so that a busy moment does not fall on one of them.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { cases, samples } of kinds) samples.push(1000 * cpuMsEach(cases()));
  }
  const costs = kinds.map(({ samples }) => median(samples.slice(WARM_UP_ROUNDS)));
  printTable(
    "Small input: CPU for each warm call, on operands that no call has seen",
    ["Area", "Example", "µs", "Against plain arithmetic"],
    kinds.map(({ name, cases }, index) => {
      const [cost = 0, plain = 0] = [costs[index], costs[0]];
      return [name, `\`${cases()[0]?.[0]}\``, cost, times(cost / plain)];
    }),
  );
}

function sharedIntegrals(): Case[] {
  return (existsSync(SHARED_CASES) ? readJsonLines(SHARED_CASES) : [])
    .filter(({ args, expect }) => args.expression?.startsWith("integrate") && Number(expect.result))
    .map(({ args, expect }) => [args.expression, Number(expect.result)]);
}

function largeInputs(): void {
  const costs = Object.entries(LARGE).map(([name, make]): [string, number] => [name, cpuMsEach([make()])]);
  const integrals = sharedIntegrals().map((integral) => cpuMsEach([integral]));
  if (integrals.length > 0) {
    costs.push([`The median of ${integrals.length} test integrals`, median(integrals)]);
    costs.push(["The slowest of them", Math.max(...integrals)]);
  }
  printTable(
    "Large input: CPU for one call",
    ["Task", "ms", "Percent of the time limit"],
    costs.map(([name, ms]) => [name, ms, (100 * ms) / TIME_LIMIT_MS]),
  );
}

smallInputs();
largeInputs();
