// Document search, beside SQLite FTS5 in WebAssembly and MiniSearch.
// sangi is timed as a client sees it: started on a folder of Markdown, and asked over stdio for passages with their
// text. The peers are handed the passages in memory, are called directly, and give only numbers.
//
//     npx tsx bench/search.ts [--patient]      lets MiniSearch finish, which takes minutes and 4 GB

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { LineClient } from "../test/support/line-client.ts";
import { HAS_SETS, LEAST_NDCG, scoreSet, searchDocs, serveDocs } from "../test/support/retrieval.ts";
import { passage } from "./search/corpus.ts";
import { type Figures, timeQueries } from "./search/timing.ts";
import { cpuMs, memoryMb } from "./support/measure.ts";
import { formatCell, printTable, times } from "./support/table.ts";

const SIZES = [1000, 100_000];
const PASSAGES_IN_FILE = 20;
const PATIENCE_MS = process.argv.includes("--patient") ? Number.POSITIVE_INFINITY : 45_000;
const PEERS = { fts5: "SQLite FTS5 (WebAssembly)", minisearch: "MiniSearch" };

interface OwnFigures extends Figures {
  readonly restartMs: number;
  readonly editMs: number;
}

function writeFolder(folder: string, size: number): void {
  mkdirSync(folder);
  for (let first = 0; first < size; first += PASSAGES_IN_FILE) {
    const sections = Array.from({ length: PASSAGES_IN_FILE }, (_, at) => passage(first + at));
    writeFileSync(join(folder, `${first}.md`), sections.map(({ title, text }) => `# ${title}\n\n${text}\n`).join("\n"));
  }
}

async function start(scratch: string): Promise<{ client: LineClient; ms: number }> {
  const startedAt = performance.now();
  const client = await serveDocs(scratch);
  await searchDocs(client, "ready");
  return { client, ms: performance.now() - startedAt };
}

async function measureSangi(size: number): Promise<OwnFigures> {
  const scratch = mkdtempSync(join(tmpdir(), "sangi-"));
  writeFolder(join(scratch, "docs"), size);
  const first = await start(scratch);
  const indexCpuMs = cpuMs(first.client.pid);
  const queries = await timeQueries(first.client.pid, size, async (query) =>
    (await searchDocs(first.client, query)).map((hit) => Number.parseInt(hit.source, 10) + hit.passage - 1),
  );
  const peakMb = memoryMb(first.client.pid, "peak");

  const editedAt = performance.now();
  writeFileSync(join(scratch, "docs", "new.md"), "A brand-new quokka.");
  if ((await searchDocs(first.client, "quokka"))[0]?.source !== "new.md")
    throw new Error("The new file was not found.");
  const editMs = performance.now() - editedAt;
  await first.client.stop();

  const second = await start(scratch);
  await second.client.stop();
  rmSync(scratch, { recursive: true });
  return { indexMs: first.ms, indexCpuMs, ...queries, peakMb, restartMs: second.ms, editMs };
}

function measurePeer(peer: string, size: number): Figures | undefined {
  const script = fileURLToPath(new URL("search/peer.ts", import.meta.url));
  const args = [...process.execArgv, "--max-old-space-size=8192", script, peer, String(size), String(PATIENCE_MS)];
  const output = execFileSync(process.execPath, args, { encoding: "utf8" });
  return output ? JSON.parse(output) : undefined;
}

function rowOf(name: string, figures: Figures | undefined, own: Figures): (string | number)[] {
  if (!figures) return [name, `stopped at ${formatCell(PATIENCE_MS)}`, `over ${times(PATIENCE_MS / own.indexMs)}`];
  const { indexMs, indexCpuMs, queryMs, queryCpuMs, found, peakMb } = figures;
  if (found < 0.7) throw new Error(`${name} found only ${found} of the passages that were asked for.`);
  return [
    name,
    indexMs,
    times(indexMs / own.indexMs),
    indexCpuMs,
    queryMs,
    times(queryMs / own.queryMs),
    queryCpuMs,
    found * 100,
    peakMb,
  ];
}

for (const size of SIZES) {
  const own = await measureSangi(size);
  const peers = Object.entries(PEERS).map(([peer, name]) => rowOf(name, measurePeer(peer, size), own));
  const passages = `${size.toLocaleString("en")} passages`;
  printTable(
    `Search: ${passages}`,
    [
      "Engine",
      "Indexing, ms",
      "Against sangi",
      "Indexing, CPU ms",
      "Median query, ms",
      "Against sangi",
      "Median query, CPU ms",
      "Found, %",
      "Peak memory, MB",
    ],
    [rowOf("sangi", own, own), ...peers],
  );
  printTable(
    `Keeping up: ${passages}`,
    ["From a restart to the first answer, ms", "From a new file to the answer in it, ms"],
    [[own.restartMs, own.editMs]],
  );
}

if (HAS_SETS) {
  const rows = [];
  for (const [set, least] of Object.entries(LEAST_NDCG)) {
    const { passages, queries, ndcg } = await scoreSet(set);
    rows.push([set, passages, queries, ndcg, least]);
  }
  printTable("Ranking, through search_docs", ["Set", "Passages", "Queries", "nDCG@10", "Target"], rows);
}
