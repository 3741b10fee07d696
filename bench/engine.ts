// The engine alone, from source text to printed digits, beside its peers. MPFR parses no expression: it is the limit.

import { ComputeEngine } from "@cortex-js/compute-engine";
import { all, create } from "mathjs";
import { apply, fromDecimal, toDigits, withMpfr } from "../test/support/mpfr.ts";
import { calculate } from "./support/library.ts";
import { median, seededRandom } from "./support/measure.ts";
import { printTable, times } from "./support/table.ts";

type Call = (name: string, ...args: (string | number)[]) => number;

interface Kind {
  readonly name: string;
  readonly plain: (a: string, b: string) => string;
  readonly latex: (a: string, b: string) => string;
  readonly mpfr: (call: Call, a: string, b: string) => number;
}

function unary(name: string, latex: string, mpfrName = name): Kind {
  return {
    name,
    plain: (a) => `${name}(${a})`,
    latex: (a) => (latex === "\\sqrt" ? `${latex}{${a}}` : `${latex}(${a})`),
    mpfr: (call, a) => call(mpfrName, a),
  };
}

const KINDS: readonly Kind[] = [
  {
    name: "money",
    plain: (a, b) => `(${a} + ${b}) * 1.0825`,
    latex: (a, b) => `(${a}+${b})\\times 1.0825`,
    mpfr: (call, a, b) => call("mul", call("add", a, b), "1.0825"),
  },
  {
    name: "fractions",
    plain: (a, b) => `${a}/97 + 13/${b}`,
    latex: (a, b) => `\\frac{${a}}{97}+\\frac{13}{${b}}`,
    mpfr: (call, a, b) => call("add", call("div", a, "97"), call("div", "13", b)),
  },
  {
    name: "compound interest",
    plain: (a, b) => `${b} * (1 + ${a}/1200)^360`,
    latex: (a, b) => `${b}\\times(1+\\frac{${a}}{1200})^{360}`,
    mpfr: (call, a, b) => call("mul", b, call("pow", call("add", "1", call("div", a, "1200")), "360")),
  },
  unary("sqrt", "\\sqrt"),
  unary("exp", "\\exp"),
  unary("ln", "\\ln", "log"),
  unary("sin", "\\sin"),
  unary("atan", "\\arctan"),
  {
    name: "power",
    plain: (a, b) => `${a}^${b}`,
    latex: (a, b) => `${a}^{${b}}`,
    mpfr: (call, a, b) => call("pow", a, b),
  },
  {
    name: "mixed",
    plain: (a, b) => `sqrt(${a}) * cos(${b}) + exp(${b}/10)`,
    latex: (a, b) => `\\sqrt{${a}}\\times\\cos(${b})+\\exp(\\frac{${b}}{10})`,
    mpfr: (call, a, b) => call("add", call("mul", call("sqrt", a), call("cos", b)), call("exp", call("div", b, "10"))),
  },
];

type Engine = (kind: Kind, a: string, b: string) => string;

function mpfrAt(digits: number): Engine {
  const bits = Math.ceil(3.33 * digits) + 32;
  const call: Call = (name, ...args) =>
    apply(
      name,
      args.map((arg) => (typeof arg === "string" ? fromDecimal(arg, bits) : arg)),
      bits,
    );
  return (kind, a, b) => withMpfr(() => toDigits(kind.mpfr(call, a, b), digits));
}

function enginesAt(digits: number): Engine[] {
  const mathjs = create(all, { number: "BigNumber", precision: digits });
  const cortex = new ComputeEngine();
  cortex.precision = digits;
  return [
    (kind, a, b) => String(calculate(kind.plain(a, b), { digits }).result),
    (kind, a, b) => String(mathjs.evaluate(kind.plain(a, b).replace("ln", "log"))),
    (kind, a, b) => cortex.parse(kind.latex(a, b)).N().toString(),
    mpfrAt(digits),
  ];
}

const WARM_UP_MS = 300;
const ROUND_MS = 70;
const CHECKS = 20;

const random = seededRandom(7);
const operand = (): string => (1.1 + 19 * random()).toFixed(5);
const significant = (text: string): string => text.replace(/e.*|\D/g, "").replace(/^0+|0+$/g, "");

/** CPU microseconds for each call, on operands that no cache has seen; NaN where the engine refuses. */
function measure(engine: Engine, kind: Kind, milliseconds: number): number {
  let [microseconds, count] = [0, 0];
  while (microseconds < 1000 * milliseconds) {
    const batch = Array.from({ length: 1 + (count >> 2) }, () => [operand(), operand()] as const);
    const start = process.cpuUsage();
    try {
      for (const [a, b] of batch) engine(kind, a, b);
    } catch {
      return Number.NaN;
    }
    const { user, system } = process.cpuUsage(start);
    [microseconds, count] = [microseconds + user + system, count + batch.length];
  }
  return microseconds / count;
}

/** sangi must match MPFR in every digit. A peer need only be answering the same question. */
function check(engines: Engine[], kind: Kind, speeds: number[]): void {
  const [ours, mpfr] = [engines[0], engines.at(-1)] as [Engine, Engine];
  const peers = engines.slice(1, -1).filter((_, k) => !Number.isNaN(speeds[k + 1]));
  for (let round = 0; round < CHECKS; round++) {
    const [a, b] = [operand(), operand()];
    const [mine, truth] = [ours(kind, a, b), mpfr(kind, a, b)];
    const answers = round === 0 ? peers.map((peer) => peer(kind, a, b)) : [];
    const isNear = (answer: string): boolean => Math.abs(Number(answer.replace(/[()]/g, "")) / Number(mine) - 1) < 1e-9;
    if (significant(mine) !== significant(truth) || !answers.every(isNear)) {
      throw new Error(`${kind.plain(a, b)} gave ${[mine, ...answers, truth].join(" and ")}.`);
    }
  }
}

function geometricMean(values: number[]): number {
  const known = values.filter((value) => !Number.isNaN(value));
  return Math.exp(known.reduce((sum, value) => sum + Math.log(value), 0) / known.length);
}

function row(name: string, [ours = 0, mathjs = 0, cortex = 0, mpfr = 0]: number[]): (string | number)[] {
  const peer = (speed: number): (string | number)[] =>
    Number.isNaN(speed) ? ["refused", ""] : [speed, times(speed / ours)];
  return [name, ours, ...peer(mathjs), ...peer(cortex), mpfr];
}

for (const digits of [15, 100, 1000]) {
  const engines = enginesAt(digits);
  for (const engine of engines) for (const kind of KINDS) measure(engine, kind, WARM_UP_MS);
  const results = KINDS.map((kind) => {
    const rounds = [1, 2, 3].map(() => engines.map((engine) => measure(engine, kind, ROUND_MS)));
    const speeds = engines.map((_, k) => median(rounds.map((round) => round[k] as number)));
    check(engines, kind, speeds);
    return speeds;
  });
  // Each peer's mean is over the rows that it answered.
  const ours = geometricMean(results.map(([speed]) => speed as number));
  const means = engines.map(
    (_, k) => ours * geometricMean(results.map((speeds) => (speeds[k] as number) / (speeds[0] as number))),
  );
  printTable(
    `${digits.toLocaleString("en")} digits: µs of CPU for each expression`,
    ["Expression", "sangi", "mathjs BigNumber", "Slower by", "compute-engine", "Slower by", "MPFR, no parsing"],
    [...KINDS.map((kind, index) => row(kind.name, results[index] as number[])), row("Geometric mean", means)],
  );
}
