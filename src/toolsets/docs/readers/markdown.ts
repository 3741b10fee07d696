import MarkdownIt from "markdown-it";
import type { Block } from "./block.ts";

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\n((?:.*\n)*?)(?:\1|\.\.\.)[ \t]*(?:\n|$)/;
const TOML_TITLE = /^title\s*=\s*(["'])(.*)\1/m;
const EMBEDDED_DATA = /;base64,[\w+/=]{40,}/g;
const MARKUP = /[\\`*_[<&~]/;

// Passages quote the source as it is, so the parser only has to say where the headings are.
const outliner = new MarkdownIt({ html: true }).disable(["inline", "table"]);
const inlineParser = new MarkdownIt({ html: true });

export async function readMarkdown(source: string): Promise<Block[]> {
  const text = source.replace(EMBEDDED_DATA, ";base64,…");
  const starts = lineStarts(text);
  const blocks: Block[] = [];
  let done = 0;
  const takeUntil = (line: number, heading?: Block["heading"]): void => {
    const taken = text.slice(starts[done] ?? text.length, starts[line]);
    if (taken) blocks.push({ text: taken, line: done + 1, heading, verbatim: true });
    done = line;
  };

  const front = await readFrontMatter(text);
  if (front) takeUntil(starts.findLastIndex((start) => start < front.length) + 1, { level: 0, name: front.title });
  const skipped = done;
  const tokens = outliner.parse(text.slice(front?.length), {});
  for (const [at, { type, tag, map, level }] of tokens.entries()) {
    if (type !== "heading_open" || !map || level > 0) continue;
    takeUntil(skipped + map[0]);
    takeUntil(skipped + map[1], { level: Number(tag[1]), name: plain(tokens[at + 1]?.content ?? "") });
  }
  takeUntil(starts.length);
  return blocks;
}

async function readFrontMatter(text: string): Promise<{ length: number; title: string } | undefined> {
  const [whole, fence, fields = ""] = FRONT_MATTER.exec(text) ?? [];
  if (!whole) return undefined;
  if (fence === "+++") return { length: whole.length, title: TOML_TITLE.exec(fields)?.[2] ?? "" };
  const { isMap, parseDocument } = await import("yaml");
  const { contents } = parseDocument(fields, { schema: "failsafe" });
  // Anything but a map is text between two rules.
  if (!isMap(contents)) return undefined;
  const title: unknown = contents.get("title") ?? contents.get("Title");
  return { length: whole.length, title: typeof title === "string" ? title.trim() : "" };
}

function lineStarts(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return starts;
}

function plain(markdown: string): string {
  const words = MARKUP.test(markdown)
    ? (inlineParser.parseInline(markdown, {})[0]?.children ?? [])
        .map(({ type, content }) => (type === "html_inline" ? "" : type === "softbreak" ? " " : content))
        .join("")
    : markdown;
  return words.replace(/\s+/g, " ").trim();
}
