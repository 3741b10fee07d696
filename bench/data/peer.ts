// One peer sums a file's amounts by region, in a process of its own. Loading its libraries is not timed.

import { createReadStream, readFileSync } from "node:fs";
import { memoryMb } from "../support/measure.ts";

export interface Run {
  readonly ms: number;
  readonly cpuMs: number;
  readonly peakMb: number;
  readonly totals: Record<string, string>;
}

type Job = (path: string) => Promise<Run["totals"]>;

const PEERS = {
  async mathjs(): Promise<Job> {
    const [{ parse }, { bignumber }] = await Promise.all([import("csv-parse"), import("mathjs")]);
    return async (path) => {
      const sums = new Map<string, ReturnType<typeof bignumber<string>>>();
      const parser = createReadStream(path).pipe(parse({ from_line: 2 }));
      parser.on("data", ([, , region, , , , amount]) =>
        sums.set(region, bignumber(amount as string).plus(sums.get(region) ?? 0)),
      );
      await new Promise((resolve) => parser.on("end", resolve));
      return Object.fromEntries([...sums].map(([region, sum]) => [region, sum.toFixed()]));
    };
  },
  async arquero(): Promise<Job> {
    const { fromCSV, op } = await import("arquero");
    return async (path) => {
      const groups = fromCSV(readFileSync(path, "utf8"))
        .groupby("region")
        .rollup({ sum: op.sum("amount") });
      const rows = groups.objects() as { region: string; sum: number }[];
      return Object.fromEntries(rows.map(({ region, sum }) => [region, String(sum)]));
    };
  },
};

export type Peer = keyof typeof PEERS;

const [name, path = ""] = process.argv.slice(2);
const job = await PEERS[name as Peer]();
const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
const totals = await job(path);
const { user, system } = process.cpuUsage(cpuBefore);
const run: Run = {
  ms: performance.now() - start,
  cpuMs: (user + system) / 1000,
  peakMb: memoryMb(process.pid, "peak"),
  totals,
};
console.log(JSON.stringify(run));
