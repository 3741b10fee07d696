import { existsSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { connectToSangi } from "../support/built.ts";
import type { Message } from "../support/line-client.ts";
import { scratchFolder } from "../support/scratch.ts";

const SETS = new URL("../../../shared/cases/retrieval/", import.meta.url);
const LEAST_NDCG = { jsquad: 0.945, jaquad: 0.9, squad: 0.89, "cdc-faq": 0.73 };
const DEPTH = 10;

function records(file: string): Message[] {
  const lines = readFileSync(new URL(file, SETS), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** A document that is given twice takes two places, and earns only the first. */
function ndcg(ranked: readonly string[], relevant: readonly string[]): number {
  const gain = (ranks: number[]) => ranks.reduce((sum, rank) => (rank < 0 ? sum : sum + 1 / Math.log2(rank + 2)), 0);
  return gain(relevant.map((id) => ranked.indexOf(id))) / gain([...relevant.slice(0, DEPTH).keys()]);
}

test.for(Object.entries(LEAST_NDCG))("nDCG@10 on %s is at least %d", async ([set, least], { skip }) => {
  skip(!existsSync(SETS), "the retrieval sets are not in ../shared");
  const files = records(`${set}/corpus.jsonl`).map(({ id, title, text }) => [`${id}.md`, `# ${title}\n\n${text}\n`]);
  const folder = scratchFolder(Object.fromEntries(files));
  const client = await connectToSangi(["--docs", folder], { XDG_CACHE_HOME: scratchFolder() });
  onTestFinished(() => client.close());

  async function search(query: string): Promise<string[]> {
    const reply: Message = await client.callTool({ name: "search_docs", arguments: { query, limit: DEPTH } });
    const { results, note } = reply.structuredContent;
    return note?.includes("under way") ? search(query) : results.map(({ source }: Message) => source.slice(0, -3));
  }

  const queries = records(`${set}/queries.jsonl`);
  let sum = 0;
  for (const { query, relevant } of queries) sum += ndcg(await search(query), relevant);
  console.log(`${set}: nDCG@10 ${(sum / queries.length).toFixed(4)}`);
  expect(sum / queries.length).toBeGreaterThanOrEqual(least);
});
