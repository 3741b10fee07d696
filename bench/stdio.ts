// Start-up and the cost of a warm call over stdio, beside the fastest calculator server that we know of.

import { setTimeout as sleep } from "node:timers/promises";
import { type LineClient, startLineClient } from "../test/support/line-client.ts";
import { checkAnswer, everydayQuestions, type Question } from "./support/expressions.ts";
import { cpuMs, inParallel, median, memoryMb } from "./support/measure.ts";
import { type Calculator, calcMcp, protocolOnly, sangi, sangiWithDocs } from "./support/servers.ts";
import { printTable, times } from "./support/table.ts";

const STARTS = 41;
const ROUNDS = 5;
const CALLS = 9000;

async function ask(calculator: Calculator, client: LineClient, question: Question): Promise<void> {
  const answer = await calculator.ask(client, question.expression);
  if (calculator !== protocolOnly) checkAnswer(question, answer);
}

/** From spawning the process, through the handshake and the tool list, to a checked answer. */
async function start(calculator: Calculator, question: Question): Promise<number[]> {
  const began = performance.now();
  const client = startLineClient(calculator.args);
  await client.initialize();
  await client.request("tools/list");
  await ask(calculator, client, question);
  const sample = [performance.now() - began, memoryMb(client.pid, "peak")];
  await client.stop();
  return sample;
}

/** The server's CPU for each call, in microseconds, after as many calls to warm it. */
async function warmCall(calculator: Calculator, inFlight: number, seed: number): Promise<number[]> {
  const client = startLineClient(calculator.args);
  await client.initialize();
  const askAll = (questions: Question[]): Promise<void> =>
    inParallel(questions.length, inFlight, (index) => ask(calculator, client, questions[index] as Question));
  await askAll(everydayQuestions(CALLS, seed + 1000));
  const before = cpuMs(client.pid);
  await askAll(everydayQuestions(CALLS, seed));
  const cpu = cpuMs(client.pid) - before;
  await client.stop();
  return [(cpu / CALLS) * 1000];
}

/** The medians of each calculator's figures. They take turns, so that a busy moment falls on all of them. */
async function medians(
  calculators: Calculator[],
  rounds: number,
  measure: (calculator: Calculator, round: number) => Promise<number[]>,
): Promise<number[][]> {
  const samples = calculators.map((): number[][] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, calculator] of calculators.entries()) samples[index]?.push(await measure(calculator, round));
  }
  return samples.map((rows) => (rows[0] ?? []).map((_, column) => median(rows.map((row) => row[column] as number))));
}

const questions = everydayQuestions(STARTS, 1);
const starters = [calcMcp, sangi, sangiWithDocs, protocolOnly];
const starts = (await medians(starters, STARTS, (each, round) => start(each, questions[round] as Question))) as [
  number,
  number,
][];
const [peerMs, peerMb] = starts[0] as [number, number];
printTable(
  "Process start to first answer",
  ["Server", "ms", "Speed-up", "Peak MB", "Share of memory"],
  starts.map(([ms, mb], index) => [starters[index]?.name ?? "", ms, times(peerMs / ms), mb, mb / peerMb]),
);

const rows = [];
for (const inFlight of [1, 64]) {
  const [peer, ours, floor] = (
    await medians([calcMcp, sangi, protocolOnly], ROUNDS, (each, round) => warmCall(each, inFlight, round + 2))
  ).flat() as [number, number, number];
  rows.push([inFlight, peer, ours, times(peer / ours), floor]);
}
printTable("Server CPU for a warm call", ["In flight", "calc-mcp µs", "sangi µs", "Speed-up", "ping µs"], rows);

const client = startLineClient(sangi.args);
await client.initialize();
let isSlowRunning = true;
void sangi.ask(client, "sum(sin(k)^k, k, 1, 5000000)").then(() => {
  isSlowRunning = false;
});
const waits: number[] = [];
for (const question of everydayQuestions(200, 9)) {
  if (!isSlowRunning) break;
  const began = performance.now();
  await ask(sangi, client, question);
  waits.push(performance.now() - began);
  await sleep(10);
}
await client.stop();
printTable(
  "Quick calls while a slow one runs",
  ["Calls", "Median ms", "Longest ms"],
  [[waits.length, median(waits), Math.max(...waits)]],
);
