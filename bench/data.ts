// Tables and plots over stdio, beside two peers. Every total is checked against the cents that the table was made of.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SANGI } from "../test/support/built.ts";
import { type LineClient, type Message, startLineClient } from "../test/support/line-client.ts";
import type { Peer, Run } from "./data/peer.ts";
import { asWorkbook, makeSales, type Sales } from "./data/sales.ts";
import { cpuMs, median, memoryMb } from "./support/measure.ts";
import { printTable, times } from "./support/table.ts";

const RUNS = 3;
const PLOTS = 12;
const BY_REGION = { expression: "total = sum(amount)", group_by: "region" };
const PEER_NAMES: Readonly<Record<Peer, string>> = {
  mathjs: "csv-parse + mathjs BigNumber",
  arquero: "arquero (doubles)",
};

const folder = mkdtempSync(join(tmpdir(), "sangi-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
const [small, large] = [makeSales(100_000), makeSales(1_000_000)];
writeFileSync(join(folder, "small.csv"), small.lines.join("\n"));
writeFileSync(join(folder, "large.csv"), large.lines.join("\n"));
writeFileSync(join(folder, "small.xlsx"), asWorkbook(small));

async function withServer<T>(use: (client: LineClient) => Promise<T>): Promise<T> {
  const client = startLineClient([SANGI, "serve", "--data", folder]);
  await client.initialize();
  return use(client).finally(client.stop);
}

async function timed(
  client: LineClient,
  tool: string,
  input: object,
): Promise<{ ms: number; cpuMs: number; data: Message }> {
  const [start, cpuBefore] = [performance.now(), cpuMs(client.pid)];
  const { isError, content, structuredContent } = await client.call(tool, input);
  if (isError) throw new Error(`${JSON.stringify(input)}: ${content[0].text}`);
  return { ms: performance.now() - start, cpuMs: cpuMs(client.pid) - cpuBefore, data: structuredContent };
}

/** A new server's first call, which also starts a worker and loads the toolset. */
function runSangi(file: string): Promise<Run> {
  return withServer(async (client) => {
    const { data, ...cost } = await timed(client, "analyze_table", { file, ...BY_REGION });
    const totals = Object.fromEntries(data.result.map(({ region, total }: Message) => [region, String(total)]));
    return { ...cost, peakMb: memoryMb(client.pid, "peak"), totals };
  });
}

function runPeer(peer: Peer, file: string): Run {
  const script = join(import.meta.dirname, "data", "peer.ts");
  return JSON.parse(
    execFileSync(process.execPath, [...process.execArgv, script, peer, join(folder, file)], { encoding: "utf8" }),
  );
}

function countExact({ totals }: Run, { centsByRegion }: Sales): number {
  return [...centsByRegion].filter(([region, cents]) => totals[region] === String(cents / 100)).length;
}

async function compare(file: string, sales: Sales, peers: readonly Peer[]): Promise<(string | number)[][]> {
  const runs = new Map<string, Run[]>();
  const record = (name: string, run: Run): unknown => runs.set(name, [...(runs.get(name) ?? []), run]);
  for (let round = 0; round < RUNS; round++) {
    const run = await runSangi(file);
    if (countExact(run, sales) < sales.centsByRegion.size) throw new Error(`A total of ${file} is wrong.`);
    record("sangi", run);
    for (const peer of peers) record(PEER_NAMES[peer], runPeer(peer, file));
  }
  const middle = (name: string, figure: "ms" | "cpuMs" | "peakMb"): number =>
    median(runs.get(name)?.map((run) => run[figure]) ?? []);
  const megabytes = Math.round(statSync(join(folder, file)).size / 1e6);
  return [...runs].map(([name, [first]]) => [
    megabytes,
    sales.lines.length - 1,
    name,
    middle(name, "ms"),
    middle(name, "cpuMs"),
    middle(name, "peakMb"),
    `${countExact(first as Run, sales)} of ${sales.centsByRegion.size}`,
    times(middle(name, "ms") / middle("sangi", "ms")),
  ]);
}

/** The round trips of small calculations, for as long as `work` lasts. */
async function callsDuring(client: LineClient, work: Promise<unknown>): Promise<number[]> {
  const trips: number[] = [];
  while (await Promise.race([work.then(() => false), sleep(20, true)])) {
    trips.push((await timed(client, "calculate", { expression: `${trips.length} / 7` })).ms);
  }
  return trips;
}

async function laterQuestions(client: LineClient): Promise<void> {
  const ask = (question: object) => timed(client, "analyze_table", { file: "large.csv", ...question });
  await timed(client, "calculate", { expression: "1 + 1" });
  const first = ask(BY_REGION);
  const trips = await callsDuring(client, first);
  const rows = [["sum(amount) by region, the first question", (await first).ms]];
  for (const [label, question] of Object.entries({
    "sum(amount)": { expression: "sum(amount)" },
    "mean(amount) by region": { expression: "mean(amount)", group_by: "region" },
    "sum(qty * price) by month": { expression: "sum(qty * price)", group_by: "yearmonth(date)" },
    "median(amount)": { expression: "median(amount)" },
    "Describe every column": {},
  })) {
    rows.push([label, (await ask(question)).ms]);
  }
  printTable("Questions in turn on one file of a million rows, which only the first parses", ["Question", "ms"], rows);
  printTable(
    "Calls to calculate during the first of those",
    ["Calls", "Median ms", "Slowest ms"],
    [[trips.length, median(trips), Math.max(...trips)]],
  );
}

async function plots(client: LineClient): Promise<void> {
  const file = "small.csv";
  const rows = [];
  for (const [label, request] of Object.entries({
    "sin(x) and tan(x)": { expressions: ["sin(x)", "tan(x)"], x_min: -5, x_max: 5 },
    "A filter's response on log axes": { expressions: ["1 / sqrt(1 + (x / 1000)^2)"], x_min: 1, x_max: 1e6, log: "xy" },
    "Bars by month, of 100,000 rows": { file, x: "yearmonth(date)", y: ["sum(amount)"] },
    "Histogram of 100,000 rows": { file, kind: "histogram", x: "amount" },
    "Scatter of 100,000 rows": { file, kind: "scatter", x: "price", y: ["amount"] },
  })) {
    const calls = [];
    for (let call = 0; call < PLOTS; call++)
      calls.push(await timed(client, "plot", { ...request, title: `図 ${call}` }));
    const warm = calls.slice(2);
    rows.push([label, calls[0]?.ms ?? 0, median(warm.map(({ ms }) => ms)), median(warm.map((call) => call.cpuMs))]);
  }
  printTable("Plots as PNG, in turn on one server", ["Plot", "First ms", "Warm ms", "Warm CPU ms"], rows);
}

function printReading(format: string, rows: (string | number)[][]): void {
  printTable(
    `Reading ${format} of 7 columns, and summing one by region (median of ${RUNS} new processes)`,
    ["File MB", "Rows", "Program", "ms", "CPU ms", "Peak MB", "Exact totals", "Time against sangi"],
    rows,
  );
}

const PEERS = ["mathjs", "arquero"] as const;
printReading("a CSV file", [
  ...(await compare("small.csv", small, PEERS)),
  ...(await compare("large.csv", large, PEERS)),
]);
await withServer(plots);
await withServer(laterQuestions);
printReading("a workbook", await compare("small.xlsx", small, []));
