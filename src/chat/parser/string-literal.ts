import { CUT_OFF } from "./call.ts";
import type { Cursor, Reading } from "./cursor.ts";
import { Lexicon } from "./lexicon.ts";

interface Quoting {
  readonly close: string;
  /** The characters that need no second look. Absent where there are no escapes. */
  readonly plain?: RegExp;
}

const DOUBLE = /[^"\\]*/y;
const SINGLE = /[^'\\]*/y;

const QUOTES = new Lexicon<Quoting>([
  ['"', { close: '"', plain: DOUBLE }],
  ["'", { close: "'", plain: SINGLE }],
  ['"""', { close: '"""', plain: DOUBLE }],
  ["'''", { close: "'''", plain: SINGLE }],
  ['r"', { close: '"' }],
  ["r'", { close: "'" }],
  ["“", { close: "”" }],
  // FunctionGemma's, then Gemma 4's.
  ["<escape>", { close: "<escape>" }],
  ['<|"|>', { close: '<|"|>' }],
]);

const ESCAPES: Readonly<Record<string, string>> = {
  n: "\n",
  t: "\t",
  r: "\r",
  b: "\b",
  f: "\f",
  "\n": "",
  "\\": "\\",
  "/": "/",
  '"': '"',
  "'": "'",
  // Some models escape every underscore, as if for Markdown.
  _: "_",
};
const HEX_DIGITS: Readonly<Record<string, number>> = { x: 2, u: 4, U: 8 };
const LAST_CODE_POINT = 0x10ffff;

/** A string as JSON, Python or Gemma writes one, or undefined if none starts here. */
export function* readString(cursor: Cursor): Reading<string | undefined> {
  const quote = yield* cursor.acceptAny(QUOTES);
  if (!quote) return undefined;
  const { close, plain } = quote.meaning;
  let value = "";
  if (!plain) {
    if (yield* cursor.through(close, (text) => (value += text))) return value;
    throw CUT_OFF;
  }
  for (;;) {
    value += yield* cursor.run(plain);
    if (yield* cursor.accept(close)) return value;
    const character = yield* cursor.next();
    if (character === "") throw CUT_OFF;
    value += character === "\\" ? yield* readEscape(cursor) : character;
  }
}

/** An escape that means nothing keeps its backslash, as in Python, so that `\sqrt` arrives whole. */
function* readEscape(cursor: Cursor): Reading<string> {
  const letter = yield* cursor.next();
  const length = HEX_DIGITS[letter];
  if (length === undefined) return ESCAPES[letter] ?? `\\${letter}`;
  let digits = "";
  while (digits.length < length && /[\da-f]/i.test(yield* cursor.peek())) digits += yield* cursor.next();
  const codePoint = Number.parseInt(digits, 16);
  const isWhole = digits.length === length && codePoint <= LAST_CODE_POINT;
  return isWhole ? String.fromCodePoint(codePoint) : `\\${letter}${digits}`;
}
