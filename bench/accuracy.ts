// How often each calculator is right, silently wrong, or refuses. The cases are kept beside the checkout.

import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { runInNewContext } from "node:vm";
import { all, create, type MathJsInstance } from "mathjs";
import { readJsonLines } from "../test/support/json-lines.ts";
import { startLineClient } from "../test/support/line-client.ts";
import { type Calculator, calcMcp, sangi } from "./support/servers.ts";
import { type Cell, printTable } from "./support/table.ts";

interface Case {
  readonly expression: string;
  readonly truth: string;
}

interface Contestant {
  readonly name: string;
  /** Undefined for a refusal, or no answer in time. */
  ask(expression: string): Promise<string | undefined>;
  stop?(): Promise<void>;
}

const CASES = new URL("../../shared/cases/", import.meta.url);
const PATIENCE_MS = 5500;
const MATHJS_NAMES = { ln: "log", comb: "combinations", perm: "permutations", stdev: "std", trunc: "fix" };
const NOT_IN_MATHJS = /\/\/|pstdev|pvariance|;/;

const reference = create(all, { number: "BigNumber", precision: 100 });

/** Those that every contestant can be asked: with one number for an answer, at the default precision. */
function readCases(...names: string[]): Case[] {
  return names
    .flatMap((name) => readJsonLines(new URL(`${name}.jsonl`, CASES)))
    .filter(({ args, expect }) => !args.digits && expect.result && !expect.mayRefuse && !expect.mayBound)
    .map(({ args, expect }) => ({ expression: args.expression, truth: expect.result }));
}

function inMathjsSyntax(expression: string): string {
  return expression
    .replaceAll("**", "^")
    .replace(/\b(?:ln|comb|perm|stdev|trunc)\b/g, (name) => MATHJS_NAMES[name as keyof typeof MATHJS_NAMES]);
}

/** Kinder than sangi's own promise: a relative error of 1e-12 passes, unless a whole number is written out in full. */
function isRight(answer: string, truth: string): boolean {
  if (!/^-?[\d.]+(?:e[+-]?\d+)?$/.test(answer)) return false;
  const [given, wanted] = [reference.bignumber(answer), reference.bignumber(truth)];
  const areWhole = [answer, truth].every((text) => /^-?\d+$/.test(text));
  return areWhole ? answer === truth : given.minus(wanted).abs().lte(wanted.abs().times("1e-12"));
}

function server(calculator: Calculator): Contestant {
  let client = startLineClient(calculator.args);
  return {
    name: calculator.name,
    async ask(expression) {
      const answer = await Promise.race([calculator.ask(client, expression), sleep(PATIENCE_MS, null, { ref: false })]);
      if (answer !== null) return answer;
      await client.stop();
      client = startLineClient(calculator.args);
      return undefined;
    },
    stop: () => client.stop(),
  };
}

function library(name: string, math: MathJsInstance): Contestant {
  return {
    name,
    async ask(expression) {
      try {
        const evaluate = (): string => String(math.evaluate(expression));
        return runInNewContext("evaluate()", { evaluate }, { timeout: PATIENCE_MS });
      } catch {
        return undefined;
      }
    },
  };
}

async function score({ name, ask }: Contestant, cases: Case[], spell: (text: string) => string): Promise<Cell[]> {
  const counts = { right: 0, wrong: 0, refused: 0 };
  for (const { expression, truth } of cases) {
    const answer = await ask(spell(expression));
    // Infinity and NaN mislead nobody.
    if (answer === undefined || /Infinity|NaN/.test(answer)) counts.refused++;
    else counts[isRight(answer, truth) ? "right" : "wrong"]++;
  }
  return [name, counts.right, counts.wrong, counts.refused];
}

if (existsSync(CASES)) {
  const ours = server(sangi);
  const peers = [
    server(calcMcp),
    library("mathjs 15.3", create(all)),
    library("mathjs 15.3, 64-digit BigNumber", create(all, { number: "BigNumber", precision: 64 })),
  ];
  const sets = [
    [
      "hard and everyday numbers, each in the calculator's own syntax",
      readCases("digits", "hard").filter(({ expression }) => !NOT_IN_MATHJS.test(expression)),
      inMathjsSyntax,
    ],
    ["spellings, as models and people type them", readCases("spellings"), String],
  ] as const;
  for (const [title, cases, spell] of sets) {
    const rows = [await score(ours, cases, String)];
    for (const peer of peers) rows.push(await score(peer, cases, spell));
    printTable(`${cases.length} ${title}`, ["Calculator", "Right", "Silently wrong", "Refused"], rows);
  }
  for (const contestant of [ours, ...peers]) await contestant.stop?.();
} else {
  console.log("Skipped: the cases are not in ../shared/cases.\n");
}
