import { unreadable } from "../../../files/tables/sheet.ts";
import { isRecord } from "../../../tool/json.ts";
import { type Block, countLineBreaks } from "./block.ts";
import { entryBlocks, type Field, namesAnswer, namesQuestion } from "./faq.ts";

const STRINGS = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/g;
const JSON_LINES = /^\s*\{.*\}[ \t]*\n\s*\{/;
const ASKS = /[?？]$|か。?$/;

/**
 * The entries of an FAQ, however deeply they are grouped. Unlike a table, an FAQ may nest lists in lists. JSON with no
 * entries is a program's settings, which may be secret, and is not read.
 */
export function readJson(text: string): Block[] {
  const entries = entriesIn(parse(text), []);
  if (entries.length === 0) throw unreadable('It holds no FAQ, such as [{"question": "…", "answer": "…"}].');
  const lines = linesOfStrings(text);
  let line = 1;
  return entries.flatMap((fields) => {
    const [, value = ""] = fields.find(([name]) => namesQuestion(name)) ?? fields.find(([, v]) => lines.has(v)) ?? [];
    line = lines.get(value)?.shift() ?? line;
    return entryBlocks(fields, line);
  });
}

function parse(text: string): unknown {
  try {
    return JSON.parse(JSON_LINES.test(text) ? `[${text.trim().replace(/\n\s*/g, ",")}]` : text);
  } catch (error) {
    throw unreadable(`It is not valid JSON${/ at position \d+/.exec(String(error))?.[0] ?? ""}.`);
  }
}

/** `group` has the fields of the objects around the value, such as a category's name. */
function entriesIn(value: unknown, group: readonly Field[], isListed = false): Field[][] {
  if (Array.isArray(value)) {
    const isRow = isListed && !value.some((item) => isRecord(item) || Array.isArray(item));
    return isRow ? [value.map((item) => ["", textOf(item)])] : value.flatMap((item) => entriesIn(item, group, true));
  }
  if (!isRecord(value)) return [];
  // schema.org's FAQPage calls the question its `name`.
  if (value["@type"] === "Question") return [fieldsOf({ question: value.name, answer: value.acceptedAnswer })];

  const texts = fieldsOf(Object.fromEntries(Object.entries(value).filter(([, member]) => typeof member === "string")));
  if (texts.some(([name]) => namesQuestion(name) || namesAnswer(name))) return [[...fieldsOf(value), ...group]];
  const keyed = texts.some(([name]) => ASKS.test(name)) ? texts.map(([q, a]) => [...fieldsOf({ q, a }), ...group]) : [];
  const inner = Object.values(value).flatMap((member) => entriesIn(member, isListed ? [...group, ...texts] : group));
  const entries = [...keyed, ...inner];
  return entries.length === 0 && isListed && texts.length > 1 ? [fieldsOf(value)] : entries;
}

function fieldsOf(record: Record<string, unknown>): Field[] {
  return Object.entries(record).flatMap(([name, value]) =>
    name.startsWith("@") ? [] : [[name, textOf(value)] as const],
  );
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join("\n");
  if (!isRecord(value)) return String(value ?? "").trim();
  const fields = fieldsOf(value);
  return fields.map(([name, text]) => (fields.length > 1 ? `${name}: ${text}` : text)).join("\n");
}

/** JSON.parse forgets where things were. */
function linesOfStrings(json: string): Map<string, number[]> {
  const lines = new Map<string, number[]>();
  let line = 1;
  let counted = 0;
  for (const { 0: literal, index } of json.matchAll(STRINGS)) {
    line += countLineBreaks(json.slice(counted, index));
    counted = index;
    const text = (JSON.parse(literal) as string).trim();
    if (!lines.get(text)?.push(line)) lines.set(text, [line]);
  }
  return lines;
}
