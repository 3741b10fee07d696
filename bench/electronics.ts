// Whole calls that search for parts, on seeded goals. Each answer is checked against its goal.
import { startInProcess } from "../test/support/in-process.ts";
import { median, quantile, seededRandom } from "./support/measure.ts";
import { printTable } from "./support/table.ts";

const WARM_UP = 30;
const CALLS = 200;

const random = seededRandom(192_192);
const runtime = await startInProcess({ toolsets: "electronics" });

function between(least: number, most: number): number {
  return Number((least * (most / least) ** random()).toPrecision(4));
}

const SEARCHES: readonly [label: string, tool: string, goal: () => object][] = [
  ["Best pair", "standard_value", () => ({ value: between(1, 1e7) })],
  ["RC filter", "rc_filter", () => ({ cutoff_hz: between(0.1, 1e6) })],
  ["Loaded divider", "voltage_divider", () => ({ vin_v: 24, vout_v: between(0.1, 23), load_ohm: between(1e3, 1e7) })],
  ["555 one-shot", "ne555_monostable", () => ({ pulse_s: between(1e-5, 600) })],
  ["555 oscillator", "ne555_astable", () => ({ frequency_hz: between(0.01, 1e5), duty_percent: between(20, 95) })],
];

/** The CPU time of one call in milliseconds, and how far its pick misses, in percent. */
async function measure(tool: string, goal: object): Promise<{ ms: number; miss: number }> {
  const before = process.cpuUsage();
  const outcome = await runtime.call(tool, goal);
  const { user, system } = process.cpuUsage(before);
  if (!outcome.ok) throw new Error(`${tool} ${JSON.stringify(goal)}: ${outcome.message}`);
  const { error_percent } = (outcome.data.pair ?? outcome.data) as { error_percent: number };
  if (!(Math.abs(error_percent) < 10)) throw new Error(`${tool} ${JSON.stringify(goal)} missed by ${error_percent}%`);
  return { ms: (user + system) / 1000, miss: Math.abs(error_percent) };
}

const rows: (string | number)[][] = [];
for (const [label, tool, goal] of SEARCHES) {
  for (const series of ["E24", "E192"]) {
    const samples = [];
    for (let call = 0; call < WARM_UP + CALLS; call++) samples.push(await measure(tool, { ...goal(), series }));
    const times = samples.slice(WARM_UP).map(({ ms }) => ms);
    const misses = samples.map(({ miss }) => miss);
    rows.push([label, series, median(times), quantile(times, 0.95), median(misses), Math.max(...misses)]);
  }
}
printTable(
  "Electronics searches",
  ["Search", "Series", "Median ms", "95th percentile ms", "Median miss %", "Worst miss %"],
  rows,
);
