import { wasRounded } from "../../runtime/exact-json.ts";
import { abridge } from "../../tool/abridge.ts";
import type { Json } from "../../tool/json.ts";
import { type Arguments, CUT_OFF, Unreadable } from "./call.ts";
import { type Cursor, type Reading, readWhole } from "./cursor.ts";
import { readString } from "./string-literal.ts";

export const SPACE = /\s*/y;
export const BLANKS = /[ \t]*/y;
export const REST_OF_LINE = /[^\n]*/y;
const WORD = /[\w.+\-\\\u00aa-\u2000\u3040-\u9fff]*/y;
const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const CONSTANTS = new Map<string, Json>(Object.entries({ true: true, false: false, null: null, none: null }));
const DEPTH_LIMIT = 64;
const SAFE_DIGITS = 15;

const NOT_PLAIN = "Write each value as a number, or as text in quotes. Nothing in a call is evaluated.";

/** A value as JSON or Python writes one. Nothing is evaluated: `1/6` and `Kobe` are unreadable. */
export function* readLiteral(cursor: Cursor, depth = 0): Reading<Json> {
  if (depth > DEPTH_LIMIT) throw new Unreadable(`A value is nested more than ${DEPTH_LIMIT} deep.`);
  const first = yield* cursor.peek();
  if (first === "{") return yield* readObject(cursor, depth);
  if (first === "[" || first === "(") return yield* readList(cursor, first === "[" ? "]" : ")", depth);
  return (yield* readString(cursor)) ?? meaningOf(yield* readWord(cursor));
}

/** The value of a text that is one literal, or undefined. */
export function parseLiteral(text: string): Json | undefined {
  try {
    return readWhole(text.trim(), function* (cursor) {
      const value = yield* readLiteral(cursor);
      return (yield* cursor.peek()) === "" ? value : undefined;
    });
  } catch (thrown) {
    if (thrown instanceof Unreadable) return undefined;
    throw thrown;
  }
}

export function* readObject(cursor: Cursor, depth = 0): Reading<Arguments> {
  const entries = new Map<string, Json>();
  cursor.advance(1);
  while (yield* hasItem(cursor, "}", entries.size)) {
    const key = (yield* readString(cursor)) ?? (yield* readWord(cursor));
    yield* skipGap(cursor);
    if (!(yield* cursor.accept(":"))) throw yield* stumble(cursor);
    yield* skipGap(cursor);
    setOnce(entries, key, yield* readLiteral(cursor, depth + 1));
  }
  return Object.fromEntries(entries);
}

function* readList(cursor: Cursor, close: string, depth: number): Reading<Json[]> {
  const items: Json[] = [];
  cursor.advance(1);
  while (yield* hasItem(cursor, close, items.length)) items.push(yield* readLiteral(cursor, depth + 1));
  return items;
}

/** Moves to the next item between brackets, or past the closing bracket. A comma may follow the last item. */
export function* hasItem(cursor: Cursor, close: string, itemsRead: number): Reading<boolean> {
  let next = yield* skipGap(cursor);
  if (itemsRead > 0 && next !== close) {
    if (next !== ",") throw yield* stumble(cursor);
    cursor.advance(1);
    next = yield* skipGap(cursor);
  }
  if (next === close) cursor.advance(1);
  return next !== close;
}

/** Passes white space and comments, and gives the character after them. */
export function* skipGap(cursor: Cursor): Reading<string> {
  for (;;) {
    cursor.skip(SPACE);
    const next = yield* cursor.peek();
    if (next === "#" || (next === "/" && (yield* cursor.sees("// ")))) yield* cursor.run(REST_OF_LINE);
    else if (next === "" || next.trim() !== "") return next;
  }
}

/** A bare key, a number or a constant. */
export function* readWord(cursor: Cursor): Reading<string> {
  const word = yield* cursor.run(WORD);
  if (word === "") throw yield* stumble(cursor);
  return word.replaceAll("\\_", "_");
}

export function meaningOf(word: string): Json {
  const digits = word.replace(/(?<=\d)_(?=\d)/g, "");
  if (NUMBER.test(digits)) return exactNumber(digits);
  const constant = CONSTANTS.get(word.toLowerCase());
  if (constant === undefined) throw new Unreadable(`${abridge(word)} is not a value. ${NOT_PLAIN}`);
  return constant;
}

/** Keeping either of two values would be a guess. */
export function setOnce(entries: Map<string, Json>, key: string, value: Json): void {
  if (entries.has(key)) throw new Unreadable(`${abridge(key)} is given twice.`);
  entries.set(key, value);
}

/** A number that a double would change stays text, which every tool accepts. */
function exactNumber(text: string): number | string {
  const value = Number(text);
  if (String(value) === text) return wasRounded(value) ? text : value;
  const significant = /[1-9](?:\d*[1-9])?/.exec(text.replace(/e.*|\./gi, ""))?.[0] ?? "";
  const isInRange = significant === "" || (Math.abs(value) > 1e-300 && Number.isFinite(value));
  return significant.length <= SAFE_DIGITS && isInRange ? value : text;
}

function* stumble(cursor: Cursor): Reading<Unreadable> {
  const next = yield* cursor.peek();
  return next === "" ? CUT_OFF : new Unreadable(`${JSON.stringify(next)} was not expected. ${NOT_PLAIN}`);
}
