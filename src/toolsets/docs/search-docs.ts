import * as z from "zod";
import { abridge } from "../../tool/abridge.ts";
import type { Context } from "../../tool/context.ts";
import { type Reply, reply } from "../../tool/reply.ts";
import { defineTool, READS_LOCALLY } from "../../tool/tool.ts";
import { ToolError } from "../../tool/tool-error.ts";
import { CONTENT_LENGTH, cite, jsonLength, place, skippedFiles } from "./citation.ts";
import { excerpt } from "./excerpt.ts";
import { libraryOf } from "./library/open.ts";
import { READABLE } from "./readers/formats.ts";
import type { Findings, Hit } from "./search/search.ts";

const QUERY_LENGTH = 1000;
const SKIPPED_SHOWN = 5;
const ABSENT_WORDS_SHOWN = 8;
const EXCERPT_LENGTH = 1200;
const SHORTEST_EXCERPT = 80;

const result = z.object({ ...place, title: z.string(), text: z.string() });
const output = z.object({ results: z.array(result), note: z.string().optional(), skipped: skippedFiles.optional() });

export const searchDocs = defineTool({
  name: "search_docs",
  title: "Search the documents",
  description:
    "Finds passages in the user's documents. Answer from them and cite the source. It matches words, not meaning: " +
    "use the documents' language, and retry with synonyms before giving up.",
  input: {
    query: z.string().describe("A question or keywords"),
    limit: z.number().int().min(1).max(20).default(5),
  },
  output,
  annotations: READS_LOCALLY,
  example: { query: "refund policy" },
  run: ({ query, limit }, context) => answer(query, limit, context),
});

async function answer(query: string, limit: number, context: Context): Promise<Reply<z.input<typeof output>>> {
  if (!/[\p{L}\p{N}]/u.test(query.normalize("NFKC")) || query.length > QUERY_LENGTH) {
    throw new ToolError("invalid_arguments", `query must have a word in it, and at most ${QUERY_LENGTH} characters.`);
  }
  const library = await libraryOf(context);
  const lag = await library.catchUp();
  const findings = library.search(query, limit);
  const allSkipped = library.skipped();
  const skipped = allSkipped.slice(0, SKIPPED_SHOWN);
  const unshown = allSkipped.length - skipped.length;
  const note = [
    lag,
    library.isEmpty && !lag ? `The folder has no readable document (${READABLE}).` : verdict(findings, lag),
    unshown > 0 && `${unshown} more files were skipped: read_doc with no source lists them.`,
  ]
    .filter(Boolean)
    .join(" ");
  const results = fit(findings.hits, CONTENT_LENGTH - jsonLength(skipped));

  const text = [
    note,
    ...results.map((each, at) => `[${at + 1}] ${each.title} (${cite(each)})\n${each.text}`),
    skipped.map(({ source, reason }) => `Skipped ${source}: ${reason}`).join("\n"),
  ];
  const data = { results, ...(note && { note }), ...(skipped.length > 0 && { skipped }) };
  return reply(data, text.filter(Boolean).join("\n\n"));
}

function verdict({ hits, isPartial, absentWords }: Findings, lag: string | undefined): string | undefined {
  if (hits.length > 0 && !isPartial) return undefined;
  if (lag && hits.length === 0) return "Nothing relevant has been found so far.";
  const words = absentWords.slice(0, ABSENT_WORDS_SHOWN).map((word) => abridge(word, 30));
  const absent = words.length > 0 && !lag ? ` No document has: ${words.join(", ")}.` : "";
  return hits.length === 0
    ? `No relevant passage was found.${absent} Try other words, or say that the documents do not cover this.`
    : `These match only a part of the query, and may not answer it.${absent}`;
}

/** Shortens the longest excerpts until all fit. */
function fit(hits: readonly Hit[], room: number): z.input<typeof result>[] {
  for (let length = EXCERPT_LENGTH; ; length = Math.floor(length * 0.85)) {
    const results = hits.map((hit) => {
      const { source, title, line, page, passage } = hit;
      return {
        source,
        title: abridge(title, length),
        text: excerpt(hit, length),
        ...(page ? { page } : { line }),
        passage,
      };
    });
    if (length < SHORTEST_EXCERPT || jsonLength(results) <= room) return results;
  }
}
