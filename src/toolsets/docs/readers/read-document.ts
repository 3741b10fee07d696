import { posix } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { findInside, readBytes } from "../../../files/folder.ts";
import { unreadable } from "../../../files/tables/sheet.ts";
import { decodeText } from "../../../files/text.ts";
import { abridge } from "../../../tool/abridge.ts";
import { isToolError } from "../../../tool/tool-error.ts";
import type { Document, FileVersion } from "../document.ts";
import type { Block } from "./block.ts";
import { type Format, formatOf, isBinary, READABLE } from "./formats.ts";
import { readJson } from "./json.ts";
import { readMarkdown } from "./markdown.ts";
import { toPassages } from "./passages.ts";

const MAX_TEXT_MEGABYTES = 20;
const MAX_BINARY_MEGABYTES = 100;
const MOST_STRAY_NULS = 3;

/** A file that cannot be read gives a document with a `problem` and no passages. */
export async function readDocument(folder: string, { source, stamp }: FileVersion): Promise<Document> {
  const { name } = posix.parse(source);
  try {
    const format = formatOf(source);
    if (!format || format === "unsupported") throw unreadable(`Its format is not read. Save it as ${READABLE}.`);
    const file = findInside(folder, source);
    const bytes = readBytes(file, isBinary(format) ? MAX_BINARY_MEGABYTES : MAX_TEXT_MEGABYTES);
    const blocks = (await readBlocks(format, bytes, source)).map(withoutControls);
    if (blocks.every(({ text }) => text.trim() === "")) throw unreadable("It has no text.");
    const heading = blocks.find(({ heading }) => heading?.name)?.heading;
    const title = heading && heading.level <= 1 ? abridge(heading.name, 200) : name;
    return { source, stamp, title, problem: "", passages: toPassages(blocks, name) };
  } catch (error) {
    const problem = isToolError(error) ? error.message : `It is damaged (${abridge(String(error), 100)}).`;
    return { source, stamp, title: name, problem, passages: [] };
  }
}

async function readBlocks(format: Exclude<Format, "unsupported">, bytes: Buffer, source: string): Promise<Block[]> {
  switch (format) {
    case "markdown":
      return readMarkdown(textOf(bytes));
    case "text":
      return [{ text: textOf(bytes), line: 1, verbatim: true }];
    case "json":
      return readJson(textOf(bytes));
    case "html":
      return (await import("./html.ts")).readHtml(textOf(bytes));
    case "delimited":
    case "xlsx":
      return (await import("./table.ts")).readTable(bytes, source);
    case "pdf":
      return (await import("./pdf.ts")).readPdf(bytes);
    case "docx":
      return (await import("./docx.ts")).readDocx(bytes);
  }
}

function textOf(bytes: Buffer): string {
  const text = decodeText(bytes);
  if (text.slice(0, 1000).split("\0").length > MOST_STRAY_NULS)
    throw unreadable("It is not text. If it should be, save it as UTF-8.");
  return text.replace(/\r\n?/g, "\n");
}

/** A terminal's colour codes would stick to the words beside them. */
function withoutControls(block: Block): Block {
  const { text, heading } = block;
  if (!text.includes("\x1b") && !text.includes("\0")) return block;
  const clean = (raw: string): string => stripVTControlCharacters(raw).replaceAll("\0", "");
  return { ...block, text: clean(text), heading: heading && { ...heading, name: clean(heading.name) } };
}
