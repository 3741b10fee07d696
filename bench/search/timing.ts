import { cpuMs, median } from "../support/measure.ts";
import { questions } from "./corpus.ts";

export interface Figures {
  readonly indexMs: number;
  /** Of all threads. */
  readonly indexCpuMs: number;
  readonly queryMs: number;
  readonly queryCpuMs: number;
  /** The share of queries whose passage was among the first ten. */
  readonly found: number;
  readonly peakMb: number;
}

const WARM_UP = 20;
const TIMED = 100;

export async function timeQueries(
  pid: number,
  passageCount: number,
  search: (query: string) => number[] | Promise<number[]>,
): Promise<Pick<Figures, "queryMs" | "queryCpuMs" | "found">> {
  const times: number[] = [];
  const cpuTimes: number[] = [];
  let found = 0;
  for (const { query, answer } of questions(WARM_UP + TIMED, passageCount)) {
    const cpuBefore = cpuMs(pid);
    const startedAt = performance.now();
    const hits = await search(query);
    times.push(performance.now() - startedAt);
    cpuTimes.push(cpuMs(pid) - cpuBefore);
    if (hits.includes(answer)) found++;
  }
  return {
    queryMs: median(times.slice(WARM_UP)),
    queryCpuMs: median(cpuTimes.slice(WARM_UP)),
    found: found / times.length,
  };
}
