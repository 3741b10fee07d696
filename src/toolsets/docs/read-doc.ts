import * as z from "zod";
import { type Reply, reply } from "../../tool/reply.ts";
import { defineTool, READS_LOCALLY } from "../../tool/tool.ts";
import { ToolError } from "../../tool/tool-error.ts";
import { CONTENT_LENGTH, cite, jsonLength, place } from "./citation.ts";
import type { Document } from "./document.ts";
import type { Library } from "./library/library.ts";
import { libraryOf } from "./library/open.ts";
import { countLineBreaks } from "./readers/block.ts";

interface Start {
  readonly passage?: number;
  readonly line?: number;
  readonly page?: number;
}

const ordinal = z.number().int().min(1).optional();
const output = z.object({ ...place, title: z.string(), text: z.string(), next_passage: z.number().optional() });

type Page = Reply<z.input<typeof output>>;

export const readDoc = defineTool({
  name: "read_doc",
  title: "Read a document",
  description:
    "Reads on from a search_docs hit: give its source and its passage, line or page. " +
    "With no source, lists the documents and any skipped files.",
  input: { source: z.string().optional(), passage: ordinal, line: ordinal, page: ordinal },
  output,
  annotations: READS_LOCALLY,
  example: {},
  async run({ source, ...start }, context) {
    const library = await libraryOf(context);
    const lag = await library.catchUp();
    const document = source === undefined || source === "." ? contents(library, lag) : library.document(source, lag);
    return pageOf(document, startOf(document, start));
  },
});

/** The folder as a document, with a passage for each file. */
function contents(library: Library, lag: string | undefined): Document {
  const documents = library.list();
  const skipped = library.skipped();
  const lines = [
    `Documents: ${documents.length}. Skipped: ${skipped.length}.${lag ? ` ${lag}` : ""}`,
    ...skipped.map(({ source, reason }) => `Skipped ${source}: ${reason}`),
    ...documents.map(({ source, title }) => `${source}: ${title}`),
  ];
  const passages = lines.map((text, at) => ({ title: "", text: `${text}\n`, bodyStart: 0, line: at + 1 }));
  return { source: ".", stamp: "", title: "Contents", problem: "", passages };
}

/** The index of the passage to start at. */
function startOf({ source, passages }: Document, { passage, line, page }: Start): number {
  const last = passages.at(-1);
  const refuse = (why: string): never => {
    throw new ToolError("out_of_range", `${source} ${why}`);
  };
  if (passage)
    return passage <= Math.max(passages.length, 1) ? passage - 1 : refuse(`ends at passage ${passages.length}.`);
  if (page) {
    if (!last?.page)
      return page === 1 ? 0 : refuse("has no pages. Give a line, or the last reply's next_passage as passage.");
    const at = passages.findIndex((each) => (each.page ?? 0) >= page);
    return at >= 0 ? at : refuse(`has no text after page ${last.page}.`);
  }
  if (!line || line === 1) return 0;
  if (!last?.line) return refuse("has no lines. Give a page or a passage.");
  if (line > last.line + countLineBreaks(last.text)) return refuse(`ends before line ${line}.`);
  // A heading's line belongs to the passage under it, and several passages may start on one long line.
  const exact = passages.findIndex((each) => each.line === line);
  if (exact >= 0) return exact;
  const before = passages.findLastIndex((each) => (each.line ?? 0) < line);
  const next = passages[before + 1];
  const isInLead = next?.line && line >= next.line - countLineBreaks(next.text.slice(0, next.bodyStart));
  return isInLead ? before + 1 : Math.max(before, 0);
}

function pageOf({ source, title, passages }: Document, start: number): Page {
  const { line = 1, page } = passages[start] ?? {};
  let text = "";
  let end = start;
  for (let room = CONTENT_LENGTH, current = page; end < passages.length; end++) {
    const passage = passages[end] as Document["passages"][number];
    const more = passage.page === current ? passage.text : `[page ${passage.page}]\n${passage.text}`;
    room -= jsonLength(more);
    if (room < 0 && end > start) break;
    text += more;
    current = passage.page;
  }
  const from = { source, ...(page ? { page } : { line }), passage: start + 1 };
  const goesOn = end < passages.length;
  const closing = goesOn ? `[Continues: call read_doc with passage ${end + 1} (of ${passages.length}).]` : "[End.]";
  return reply(
    { ...from, title, text, ...(goesOn && { next_passage: end + 1 }) },
    `${title} (${cite(from)})\n\n${text.trimEnd()}\n\n${closing}`,
  );
}
