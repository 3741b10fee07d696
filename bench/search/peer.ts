// Measures one peer at one size, in a process of its own so that its memory can be read, and prints the figures as JSON.
// It prints nothing if MiniSearch outlasts the patience that it is given.

import MiniSearch from "minisearch";
import sqlite from "node-sqlite3-wasm";
import { cpuMs, memoryMb } from "../support/measure.ts";
import { type Passage, passage } from "./corpus.ts";
import { timeQueries } from "./timing.ts";

type Search = (query: string) => number[];

/** Words, and pairs of CJK characters: without those, neither peer finds Japanese. */
function tokenize(text: string): string[] {
  const runs =
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[a-z\d]+|[\u3041-\u9fff]+/g) ?? [];
  return runs.flatMap((run) =>
    run < "\u3041" || run.length < 2 ? run : Array.from({ length: run.length - 1 }, (_, at) => run.slice(at, at + 2)),
  );
}

const PEERS: Record<string, (passages: readonly Passage[]) => Search> = {
  fts5(passages) {
    const database = new sqlite.Database();
    database.exec("create virtual table passages using fts5(title, text, content = '', tokenize = porter); begin");
    const insert = database.prepare("insert into passages (rowid, title, text) values (?, ?, ?)");
    for (const [id, { title, text }] of passages.entries()) {
      insert.run([id, tokenize(title).join(" "), tokenize(text).join(" ")]);
    }
    database.exec("commit");
    const select = database.prepare("select rowid from passages(?) order by bm25(passages, 3, 1) limit 10");
    return (query) => {
      const anyTerm = [...new Set(tokenize(query))].map((term) => `"${term}"`).join(" OR ");
      return select.all(anyTerm).map(({ rowid }) => Number(rowid));
    };
  },
  minisearch(passages) {
    const index = new MiniSearch({ fields: ["title", "text"], tokenize, searchOptions: { boost: { title: 3 } } });
    for (const [id, each] of passages.entries()) {
      index.add({ id, ...each });
      if (performance.now() - startedAt > Number(patienceMs)) process.exit();
    }
    return (query) =>
      index
        .search(query)
        .slice(0, 10)
        .map(({ id }) => id);
  },
};

const [name = "", size, patienceMs] = process.argv.slice(2);
const passages = Array.from({ length: Number(size) }, (_, number) => passage(number));
const [startedAt, cpuBefore] = [performance.now(), cpuMs(process.pid)];
const search = PEERS[name]?.(passages) as Search;
const [indexMs, indexCpuMs] = [performance.now() - startedAt, cpuMs(process.pid) - cpuBefore];
const queries = await timeQueries(process.pid, passages.length, search);
console.log(JSON.stringify({ indexMs, indexCpuMs, ...queries, peakMb: memoryMb(process.pid, "peak") }));
