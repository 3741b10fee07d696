// Calls over HTTP, beside the SDK's stock handler, and memory over a million calls. Name `speed` or `memory` for one part.

import { join } from "node:path";
import { SANGI } from "../test/support/built.ts";
import { bearer, postJson } from "../test/support/http.ts";
import { applyLoad, type Measured, type Server, startServer, TOKEN } from "./http/load.ts";
import { median, memoryMb, quantile } from "./support/measure.ts";
import { printTable, times } from "./support/table.ts";

const REVISIONS = ["2025-11-25", "2026-07-28"];
const CONNECTIONS = [1, 64, 512];
const ROUNDS = 3;
const CALLS = 3000;
const WARMING_CALLS = 8000;
const SOAK = { steps: 10, calls: 100_000, notebooks: 100 };

/** As a team runs it: a token, a rate limit, the log and the metrics. The peer has none of these. */
function startSangi(): Promise<Server> {
  return startServer([SANGI, "serve", "--http", "--port", "0"], { SANGI_TOKENS: TOKEN, SANGI_RATE_LIMIT: "100000000" });
}

function startStock(): Promise<Server> {
  return startServer([...process.execArgv, join(import.meta.dirname, "http", "stock-server.ts")]);
}

function summarise(rounds: readonly Measured[]): [perCpuSecond: number, p50: number, p99: number] {
  const latencies = rounds.flatMap(({ latenciesMs }) => latenciesMs);
  return [median(rounds.map((round) => round.callsPerCpuSecond)), median(latencies), quantile(latencies, 0.99)];
}

/** The servers take turns, so that a busy moment falls on both. */
async function compare(servers: readonly Server[], protocol: string, connections: number): Promise<number[][]> {
  const rounds = servers.map((): Measured[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, server] of servers.entries()) {
      rounds[index]?.push(await applyLoad(server, { protocol, connections, calls: CALLS }));
    }
  }
  return rounds.map(summarise);
}

async function speed(): Promise<void> {
  const [sangi, stock] = await Promise.all([startSangi(), startStock()]);
  const rows = [];
  for (const protocol of [...REVISIONS, "REST"]) {
    const servers = protocol === "REST" ? [sangi] : [sangi, stock];
    for (const server of servers) await applyLoad(server, { protocol, connections: 64, calls: WARMING_CALLS });
    for (const connections of CONNECTIONS) {
      const [ours = [], theirs] = await compare(servers, protocol, connections);
      const peer = theirs ? [...theirs, times(Number(ours[0]) / Number(theirs[0]))] : ["", "", "", ""];
      rows.push([protocol, connections, ...ours, ...peer]);
    }
  }
  await Promise.all([sangi.stop(), stock.stop()]);
  const figures = (name: string): string[] => [`${name}: calls per CPU second`, "p50, ms", "p99, ms"];
  printTable("add over HTTP", ["Protocol", "Connections", ...figures("sangi"), ...figures("Stock SDK"), "Lead"], rows);
}

/** Each step takes another protocol, and every second one writes to notebooks. */
async function memory(): Promise<void> {
  const sangi = await startSangi();
  const open = async (): Promise<string> =>
    (await postJson(`${sangi.url}/tools/open_notebook`, {}, bearer(TOKEN))).body.notebook;
  const notebooks = await Promise.all(Array.from({ length: SOAK.notebooks }, open));
  const protocols = [...REVISIONS, "REST"];
  const rows = [];
  for (let step = 0; step < SOAK.steps; step++) {
    const protocol = protocols[step % protocols.length] as string;
    const load = { protocol, connections: 64, calls: SOAK.calls, notebooks: step % 2 ? notebooks : undefined };
    const { callsPerCpuSecond } = await applyLoad(sangi, load);
    const name = `${protocol}${load.notebooks ? ", in notebooks" : ""}`;
    rows.push([(step + 1) * SOAK.calls, name, callsPerCpuSecond, memoryMb(sangi.pid, "now")]);
  }
  await sangi.stop();
  printTable("A million calls", ["Calls so far", "The last of them", "Calls per CPU second", "Resident MB"], rows);
}

const [only] = process.argv.slice(2);
if (only !== "memory") await speed();
if (only !== "speed") await memory();
