// Scores search_docs on public retrieval sets, which are kept outside the project because of their licences.

import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SANGI } from "./built.ts";
import { readJsonLines } from "./json-lines.ts";
import { type LineClient, type Message, startLineClient } from "./line-client.ts";

const SETS = new URL("../../../shared/cases/retrieval/", import.meta.url);
const DEPTH = 10;

export const HAS_SETS = existsSync(SETS);
export const LEAST_NDCG = { jsquad: 0.945, jaquad: 0.9, squad: 0.89, "cdc-faq": 0.73 };

/** A server for the documents in `scratch`/docs, with its cache beside them. */
export async function serveDocs(scratch: string): Promise<LineClient> {
  const client = startLineClient([SANGI, "serve", "--docs", join(scratch, "docs")], { XDG_CACHE_HOME: scratch });
  await client.initialize();
  return client;
}

/** Asks until the answer comes from a complete index. */
export async function searchDocs(client: LineClient, query: string): Promise<Message[]> {
  const { results, note } = (await client.call("search_docs", { query, limit: DEPTH })).structuredContent;
  return note?.includes("under way") ? searchDocs(client, query) : results;
}

export async function scoreSet(set: string): Promise<{ passages: number; queries: number; ndcg: number }> {
  const [corpus, queries] = [records(`${set}/corpus.jsonl`), records(`${set}/queries.jsonl`)];
  const scratch = mkdtempSync(join(tmpdir(), "sangi-"));
  mkdirSync(join(scratch, "docs"));
  for (const { id, title, text } of corpus) writeFileSync(join(scratch, "docs", `${id}.md`), `# ${title}\n\n${text}\n`);
  const client = await serveDocs(scratch);
  try {
    let sum = 0;
    for (const { query, relevant } of queries) {
      const ranked = (await searchDocs(client, query)).map(({ source }) => source.replace(/\.md$/, ""));
      sum += ndcg(ranked, relevant);
    }
    return { passages: corpus.length, queries: queries.length, ndcg: sum / queries.length };
  } finally {
    await client.stop();
    rmSync(scratch, { recursive: true });
  }
}

function records(file: string): Message[] {
  return readJsonLines(new URL(file, SETS));
}

/** A document that is given twice takes two places, and earns only the first. */
function ndcg(ranked: readonly string[], relevant: readonly string[]): number {
  const gain = (ranks: number[]) => ranks.reduce((sum, rank) => (rank < 0 ? sum : sum + 1 / Math.log2(rank + 2)), 0);
  return gain(relevant.map((id) => ranked.indexOf(id))) / gain([...relevant.slice(0, DEPTH).keys()]);
}
