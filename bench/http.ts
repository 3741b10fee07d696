// Calls over HTTP, beside the SDK's stock handler, and memory over a million calls. Name `speed` or `memory` for one part.

import { join } from "node:path";
import { SANGI } from "../test/support/built.ts";
import { bearer, postJson } from "../test/support/http.ts";
import { connect, type Figures, type Load, type Server, startServer, TOKEN } from "./http/load.ts";
import { memoryMb } from "./support/measure.ts";
import { printTable, times } from "./support/table.ts";

const PROTOCOLS = ["2025-11-25", "2026-07-28", "REST"];
const CONNECTIONS = [1, 64, 512];
const ROUNDS = 6;
const CALLS = 1024;
const WARMING_CALLS = 12_000;
const SOAK = { steps: 10, calls: 100_000, notebooks: 100 };

/** As a team runs it: a token, a rate limit, the log and the metrics. The peer has none of these. */
function startSangi(): Promise<Server> {
  return startServer([SANGI, "serve", "--http", "--port", "0"], { SANGI_TOKENS: TOKEN, SANGI_RATE_LIMIT: "100000000" });
}

function startStock(): Promise<Server> {
  return startServer([...process.execArgv, join(import.meta.dirname, "http", "stock-server.ts")]);
}

/** The servers take turns, so that a busy moment falls on both. */
async function measure(servers: readonly Server[], load: Load, calls: number, rounds = 1): Promise<Figures[]> {
  const clients = await Promise.all(servers.map((server) => connect(server, load)));
  for (let round = 0; round < rounds; round++) {
    for (const client of clients) await client.send(calls);
  }
  return Promise.all(clients.map((client) => client.finish()));
}

async function speed(): Promise<void> {
  const [sangi, stock] = await Promise.all([startSangi(), startStock()]);
  const rows = [];
  for (const protocol of PROTOCOLS) {
    const servers = protocol === "REST" ? [sangi] : [sangi, stock];
    for (const connections of CONNECTIONS) {
      const load = { protocol, connections };
      // V8 compiles anew when the traffic changes, and most of all at the start of a protocol.
      const warmingCalls = connections === CONNECTIONS[0] ? WARMING_CALLS : CALLS;
      await Promise.all(servers.map((server) => measure([server], load, warmingCalls)));
      const [ours, theirs] = (await measure(servers, load, CALLS, ROUNDS)) as [Figures, Figures?];
      const lead = theirs ? times(ours.callsPerCpuSecond / theirs.callsPerCpuSecond) : "";
      rows.push([protocol, connections, ...cellsOf(ours), ...cellsOf(theirs), lead]);
    }
  }
  await Promise.all([sangi.stop(), stock.stop()]);
  const heads = (name: string): string[] => [`${name}: calls per CPU second`, "p50, ms", "p99, ms"];
  printTable("add over HTTP", ["Protocol", "Connections", ...heads("sangi"), ...heads("Stock SDK 2"), "Lead"], rows);
}

function cellsOf(figures: Figures | undefined): (number | string)[] {
  return figures ? [figures.callsPerCpuSecond, figures.p50Ms, figures.p99Ms] : ["", "", ""];
}

/** Each step takes another protocol, and every second one writes to notebooks. */
async function memory(): Promise<void> {
  const sangi = await startSangi();
  const open = async (): Promise<string> =>
    (await postJson(`${sangi.url}/tools/open_notebook`, {}, bearer(TOKEN))).body.notebook;
  const notebooks = await Promise.all(Array.from({ length: SOAK.notebooks }, open));
  const rows = [];
  for (let step = 0; step < SOAK.steps; step++) {
    const protocol = PROTOCOLS[step % PROTOCOLS.length] as string;
    const load = { protocol, connections: 64, notebooks: step % 2 ? notebooks : undefined };
    const [{ callsPerCpuSecond }] = (await measure([sangi], load, SOAK.calls)) as [Figures];
    const name = `${protocol}${load.notebooks ? ", in notebooks" : ""}`;
    rows.push([(step + 1) * SOAK.calls, name, callsPerCpuSecond, memoryMb(sangi.pid, "now")]);
  }
  await sangi.stop();
  printTable("A million calls", ["Calls so far", "The last of them", "Calls per CPU second", "Resident MB"], rows);
}

const [only] = process.argv.slice(2);
if (only !== "memory") await speed();
if (only !== "speed") await memory();
