import { open } from "node:fs/promises";
import { basename, join, posix } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { abridge } from "../../tool/abridge.ts";
import { walk } from "./library/walk.ts";
import { formatOf } from "./readers/formats.ts";

const SAMPLED = 12;
const HEAD_BYTES = 2048;
const SENTENCE_BYTES = 330;
const NAME_LENGTH = 40;
const PATIENCE_MS = 200;
const TITLE = /^(?:# +|title: *["']?)(.+?)["'#\s]*$|<title>\s*([^<]+?)\s*</im;
const FRONT_PAGE = /^(?:readme|index)\.\w+$/i;

/**
 * What the folder is about, from its name and the titles of its first documents. A client lists the tools once, before
 * there is an index, so this takes its own quick look.
 */
export async function describeFolder(folder: string): Promise<string> {
  const titles = await Promise.race([sampleTitles(folder), pause(PATIENCE_MS, [], { ref: false })]);
  let sentence = `The folder ${quote(basename(folder))}`;
  for (const [at, title] of [...new Set(titles)].entries()) {
    const longer = `${sentence}${at === 0 ? " has" : ","} ${quote(title)}`;
    if (Buffer.byteLength(JSON.stringify(longer)) > SENTENCE_BYTES) return `${sentence} and more.`;
    sentence = longer;
  }
  return titles.length > 0 ? `${sentence}${titles.length < SAMPLED ? "" : " and more"}.` : `${sentence} is searched.`;
}

async function sampleTitles(folder: string): Promise<string[]> {
  const sources: string[] = [];
  for await (const batch of walk(folder)) {
    const readable = batch.filter(({ source, problem }) => !problem && formatOf(source) !== "unsupported");
    if (sources.push(...readable.map(({ source }) => source).sort()) >= SAMPLED) break;
  }
  sources.sort((a, b) => Number(FRONT_PAGE.test(b)) - Number(FRONT_PAGE.test(a)));
  return Promise.all(sources.slice(0, SAMPLED).map((source) => titleOf(folder, source)));
}

async function titleOf(folder: string, source: string): Promise<string> {
  const format = formatOf(source);
  const head = format === "markdown" || format === "html" ? await headOf(join(folder, source)).catch(() => "") : "";
  const title = TITLE.exec(head)?.slice(1).join("");
  // The file's name stands in for a title in another encoding: loading the decoder would delay the tool list.
  return title && !title.includes("\ufffd") ? title : posix.parse(source).name;
}

async function headOf(path: string): Promise<string> {
  const file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(HEAD_BYTES)).finally(() => file.close());
  return new TextDecoder().decode(buffer.subarray(0, bytesRead));
}

/** Quoted and on one line, so that a title cannot pass for a part of the description. */
function quote(name: string): string {
  return `“${abridge(name.replace(/[\s\p{C}“”"]+/gu, " ").trim(), NAME_LENGTH)}”`;
}
