// A small and a large question for each tool. Each differs with its number, so that no cache of results can answer it.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Message } from "../../test/support/line-client.ts";
import { passage, questions } from "../search/corpus.ts";

export interface Job {
  readonly tool: string;
  readonly size: string;
  input(n: number): Record<string, string | number>;
  isRight(data: Message, n: number): boolean;
  /** Left out of runs that make a great many calls. */
  readonly isHeavy?: boolean;
}

export const EURO_RATES = { USD: 1.25, JPY: 160 };

const ROWS = 100_000;
const PASSAGES = 2000;
const QUESTIONS = questions(1000, PASSAGES);

const isNear = (value: unknown, wanted: number, share = 1e-9): boolean => Math.abs(Number(value) / wanted - 1) < share;
const question = (n: number) => QUESTIONS[n % QUESTIONS.length] as (typeof QUESTIONS)[number];

/** Writes the table and the documents that the jobs ask about, and gives the flags that serve them. */
export function prepareFolders(root: string): string[] {
  const [data, docs] = [join(root, "data"), join(root, "docs")];
  for (const folder of [data, docs]) mkdirSync(folder);
  const rows = Array.from({ length: ROWS }, (_, row) => `shop ${row % 20},${row + 1}.25`);
  writeFileSync(join(data, "sales.csv"), ["shop,amount", ...rows].join("\n"));
  for (let n = 0; n < PASSAGES; n++)
    writeFileSync(join(docs, `${n}.md`), `# ${passage(n).title}\n\n${passage(n).text}`);
  return ["--data", data, "--docs", docs];
}

export const JOBS: readonly Job[] = [
  { tool: "add", size: "", input: (n) => ({ a: n, b: 0.25 }), isRight: ({ result }, n) => result === n + 0.25 },
  {
    tool: "power",
    size: "300 digits",
    input: (n) => ({ base: 1001 + 2 * (n % 4000), exponent: 100 }),
    isRight: ({ result }, n) => result === String(BigInt(1001 + 2 * (n % 4000)) ** 100n),
  },
  {
    tool: "calculate",
    size: "15 digits",
    input: (n) => ({ expression: `${n}.5 * 1.08 + sqrt(${n} + 2)` }),
    isRight: ({ result }, n) => isNear(result, (n + 0.5) * 1.08 + Math.sqrt(n + 2)),
  },
  {
    tool: "calculate",
    size: "a date and a unit",
    input: (n) => ({ expression: `(2027-03-01 + ${1 + (n % 9000)} days - 2027-03-01) to hours` }),
    isRight: ({ result }, n) => result === 24 * (1 + (n % 9000)),
  },
  {
    tool: "calculate",
    size: "10,000 digits",
    input: (n) => ({ expression: `ln(${n}.5 + 1) + atan(${n}.5)`, digits: 10_000 }),
    isRight: ({ result }, n) => isNear(result, Math.log(n + 1.5) + Math.atan(n + 0.5)) && result.length > 9990,
    isHeavy: true,
  },
  {
    tool: "calculate",
    size: "10,000 numbers",
    input: (n) => ({ expression: `mean([${Array.from({ length: 10_000 }, (_, k) => `${n + k}.5`)}])` }),
    isRight: ({ result }, n) => result === n + 5000,
    isHeavy: true,
  },
  {
    tool: "analyze_table",
    size: "3 rows",
    input: (n) => ({ csv: `item,yen\ntea,${n}\nrice,800\nfish,0.5`, expression: "sum(yen)" }),
    isRight: ({ result }, n) => result === n + 800.5,
  },
  {
    tool: "analyze_table",
    size: "100,000 rows",
    input: (n) => ({ file: "sales.csv", expression: "sum(amount)", where: `amount > ${n + 1}` }),
    isRight: ({ result }, n) => result === ((ROWS - n) * (ROWS + n + 1.5)) / 2,
    isHeavy: true,
  },
  {
    tool: "plot",
    size: "a curve",
    input: (n) => ({ expressions: `sin(x) * x + ${n}`, x_min: -10, x_max: 10 }),
    isRight: (data, n) => JSON.stringify(data).includes(`x + ${n}`),
    isHeavy: true,
  },
  {
    tool: "plot",
    size: "100,000 rows",
    input: (n) => ({ file: "sales.csv", kind: "histogram", x: `amount + ${n}` }),
    isRight: (data) => /100,?000/.test(JSON.stringify(data)),
    isHeavy: true,
  },
  {
    tool: "led_resistor",
    size: "",
    input: (n) => ({ vcc_v: 5 + (n % 997) / 100, vf_v: 2, if_ma: 10 }),
    isRight: ({ resistance_ohm }, n) => isNear(resistance_ohm, 300 + (n % 997)),
  },
  {
    tool: "ne555_astable",
    size: "E192 design",
    input: (n) => ({ frequency_hz: 100 + (n % 9973), duty_percent: 70, series: "E192" }),
    isRight: ({ frequency_hz }, n) => isNear(frequency_hz, 100 + (n % 9973), 0.02),
  },
  {
    tool: "ne555_monostable",
    size: "E192 design",
    input: (n) => ({ pulse_s: 0.5 + (n % 997) / 1000, series: "E192" }),
    isRight: ({ pulse_s }, n) => isNear(pulse_s, 0.5 + (n % 997) / 1000, 0.02),
  },
  {
    tool: "rc_filter",
    size: "E192 design",
    input: (n) => ({ cutoff_hz: 100 + (n % 9973), series: "E192" }),
    isRight: ({ cutoff_hz }, n) => isNear(cutoff_hz, 100 + (n % 9973), 0.02),
  },
  {
    tool: "voltage_divider",
    size: "E192 design",
    input: (n) => ({ vin_v: 12 + (n % 997) / 100, vout_v: 3.3, series: "E192" }),
    isRight: ({ vout_v }) => isNear(vout_v, 3.3, 0.02),
  },
  {
    tool: "standard_value",
    size: "E192 pair",
    input: (n) => ({ value: 1000 + n, series: "E192" }),
    isRight: ({ nearest }, n) => isNear(nearest, 1000 + n, 0.02),
  },
  {
    tool: "component_code",
    size: "",
    input: (n) => ({ code: `${10 + (n % 90)}02`, kind: "resistor" }),
    isRight: ({ value }, n) => value === (10 + (n % 90)) * 1000,
  },
  {
    tool: "trace_width",
    size: "",
    input: (n) => ({ current_a: 1 + (n % 997) / 100 }),
    // IPC-2221, for an outer layer of 35 µm and a rise of 10 °C.
    isRight: ({ width_mm }, n) =>
      isNear(width_mm, (((1 + (n % 997) / 100) / (0.048 * 10 ** 0.44)) ** (1 / 0.725) * 0.0254 ** 2) / 0.035, 0.01),
  },
  {
    tool: "convert_currency",
    size: "rates at hand",
    input: (n) => ({ amount: n + 1, from_currency: "USD", to_currency: "JPY" }),
    isRight: ({ result }, n) => result === ((n + 1) * EURO_RATES.JPY) / EURO_RATES.USD,
  },
  {
    tool: "get_weather",
    size: "a new place, 16 days",
    input: (n) => ({ location: `35.5, ${n / 10}`, days: 16 }),
    isRight: ({ temperature }) => temperature === 12.5,
    isHeavy: true,
  },
  {
    tool: "search_docs",
    size: "2,000 files",
    input: (n) => ({ query: question(n).query }),
    isRight: ({ results }, n) => results.some(({ source }: Message) => source === `${question(n).answer}.md`),
  },
  {
    tool: "read_doc",
    size: "",
    input: (n) => ({ source: `${n % PASSAGES}.md` }),
    isRight: ({ text }, n) => text.includes(passage(n % PASSAGES).text.slice(0, 20)),
  },
];
