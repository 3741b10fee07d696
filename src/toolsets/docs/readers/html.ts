import { Parser } from "htmlparser2";
import { type Block, countLineBreaks, headingBlock } from "./block.ts";

const words = (list: string): ReadonlySet<string> => new Set(list.split(" "));

/** What a visitor does not read as the page's text. Readings above kanji would split the words under them. */
const UNREAD = words("script style template noscript svg nav select iframe rt rp");
const PARAGRAPHS = words(
  "p div section article main header footer aside blockquote figure figcaption address form ul ol dl dd details table caption pre hr body",
);
const LINES = words("li tr");
const CELLS = words("td th");
/** Unmarked, an old price would read as a true one. */
const STRUCK_OUT = words("s del strike");
/** The questions of an FAQ page, which rank below every true heading. */
const QUESTION_LEVEL = 7;
const PERMALINK_SIGN = / ?¶$| #$/;
const LEVELS = new Map([
  ...["title", "h1", "h2", "h3", "h4", "h5", "h6"].map((tag, level) => [tag, level] as const),
  ["summary", QUESTION_LEVEL],
  ["dt", QUESTION_LEVEL],
]);

/** The page's text, with headings, lists and table rows written as Markdown writes them. */
export function readHtml(html: string): Block[] {
  const blocks: Block[] = [];
  /** The open elements that decide what becomes of text. Each notes its depth, to know its own closing tag. */
  const open: { unread?: number; heading?: number; row?: number; pre?: number } = {};
  let depth = 0;
  let text = "";
  let started = false;
  let isRaised = false;
  let bullet = "";
  /** For each open list, the number of its next item if it is numbered. */
  const lists: (number | undefined)[] = [];
  let line = 1;
  let counted = 0;

  function add(more: string): void {
    if (!started && more.trim() !== "") {
      started = true;
      const start = parser.startIndex + more.length - more.trimStart().length;
      line += countLineBreaks(html.slice(counted, start));
      counted = Math.max(counted, start);
    }
    // Unmarked, 10² would read as 102.
    if (isRaised && /^[-−]?\d/.test(more)) text += "^";
    isRaised = false;
    text += open.pre ? more : more.replace(/[ \t\n]+/g, " ");
  }

  function take(): string {
    const taken = open.pre ? text.replace(/^\n/, "").trimEnd() : collapseSpaces(text);
    const hadText = started;
    text = "";
    started = false;
    return hadText ? taken : "";
  }

  function nextBullet(): string {
    const number = lists.at(-1);
    if (number === undefined) return "- ";
    lists[lists.length - 1] = number + 1;
    return `${number}. `;
  }

  function breakAt(tag: string): void {
    if (!PARAGRAPHS.has(tag) && !LINES.has(tag) && !LEVELS.has(tag)) return;
    if (open.heading || open.row) {
      text += " ";
      return;
    }
    const taken = take();
    if (taken) {
      blocks.push({ text: `${bullet}${taken}\n`, line });
      bullet = "";
    }
    const endsInOneBreak = /[^\n]\n$/.test(blocks.at(-1)?.text.slice(-2) ?? "");
    if (endsInOneBreak && !LINES.has(tag)) blocks.push({ text: "\n", line });
  }

  function onopentag(tag: string, attributes: Record<string, string>): void {
    depth++;
    if (UNREAD.has(tag)) open.unread ??= depth;
    if (open.unread) return;
    // A table that holds headings only lays the page out.
    if (LEVELS.has(tag)) open.row = undefined;
    breakAt(tag);
    if (LEVELS.has(tag)) open.heading ??= depth;
    else if (tag === "tr") open.row ??= depth;
    else if (tag === "pre") open.pre ??= depth;
    else if (tag === "ul" || tag === "ol") lists.push(tag === "ol" ? Number(attributes.start) || 1 : undefined);
    else if (tag === "li" && !open.row) bullet = nextBullet();
    else if (tag === "sup") isRaised = true;
    else if (STRUCK_OUT.has(tag)) text += "~~";
    else if (tag === "br") text += "\n";
    else if (tag === "img") add(attributes.alt ?? "");
    else if (CELLS.has(tag)) text += " | ";
  }

  function onclosetag(tag: string): void {
    const closed = depth--;
    if (open.unread) {
      if (open.unread === closed) open.unread = undefined;
      return;
    }
    if (STRUCK_OUT.has(tag)) text += "~~";
    if (tag === "ul" || tag === "ol") lists.pop();
    if (open.row === closed) open.row = undefined;
    if (open.heading === closed) {
      open.heading = undefined;
      const name = take().replace(PERMALINK_SIGN, "").replace(/\s+/g, " ");
      if (name) blocks.push(headingBlock(LEVELS.get(tag) as number, name, { line }));
    }
    breakAt(tag);
    if (open.pre === closed) open.pre = undefined;
    if (tag === "details" || tag === "dl") blocks.push({ text: "", heading: { level: QUESTION_LEVEL, name: "" } });
  }

  const parser: Parser = new Parser({ onopentag, onclosetag, ontext: (more) => open.unread || add(more) });
  parser.end(html);
  breakAt("body");
  return blocks;
}

function collapseSpaces(text: string): string {
  return text
    .replace(/ {2,}/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .trim();
}
