import { charge } from "../../budget.ts";
import { MathError, type Place } from "../../errors.ts";
import { DateLiterals } from "./date-literals.ts";
import { noteSpelling, type Remarks } from "./remarks.ts";
import { QUOTED, respell } from "./respell.ts";

export interface Token extends Place {
  readonly kind: "number" | "date" | "text" | "name" | "quoted name" | "symbol" | "end";
  /** A number without its separators; text without its quotes. */
  readonly text: string;
  /** What the grammar matches: a symbol, or a name in lower case. Empty for the other kinds. */
  readonly key: string;
  /** Whether white space comes before it. */
  readonly spaced: boolean;
}

/** What the tokenizer must know of names. */
export interface Lexicon {
  isVariable(name: string): boolean;
  isFunction(name: string): boolean;
  /** True for a variable, a function or a unit. */
  isKnown(name: string): boolean;
}

const RADIX = /0(?:x[\da-f]+(?:_[\da-f]+)*|b[01]+(?:_[01]+)*|o[0-7]+(?:_[0-7]+)*)/iy;
const TAIL = String.raw`(?:\.(?!\.)(?:\d+(?:_\d+)*)?)?(?:[eE][+-]?\d+)?`;
const DECIMAL = new RegExp(String.raw`(?:\d+(?:_\d+)*)?${TAIL}`, "y");
const GROUPED = new RegExp(String.raw`[1-9]\d{0,2}(?:,\d{3})+(?!\d)${TAIL}`, "y");
/** 1 000 and 1 234 567. In 12 345 an operator may be missing. */
const SPACED = new RegExp(String.raw`[1-9]\d{0,2}(?: 0\d\d| \d{3} \d{3})(?: \d{3})*(?!\d)${TAIL}`, "y");
/** Names are bounded because 1h1h1h… is searched again after each number. */
const ASCII_NAME = /[A-Za-z_]\w{0,199}(?:\.[A-Za-z_]\w*)*(?![^\0-\x7f]|\w)/y;
const NAME = /Δ?°(?:[CFKR](?!\p{L}))?|[℃℉\u3300-\u33ff]|[\p{L}_][\p{L}\p{M}\d_]{0,199}(?:\.[A-Za-z_]\w*)*/uy;
const SYMBOL = /\*\*|\/\/|<<|>>|<=|>=|<>|===?|!==?|&&|->|\.[.*^]|:=|\\[a-z]+_?|[-+*/^%!=<>&|~@()[\]{},;?×÷·√∛∜⌊⌋⌈⌉]/y;
/** The commonest, which start no longer symbol and so need no search. */
const LONE_SYMBOLS = "()+^,";
const TEXT = new RegExp(QUOTED, "y");
const COMMENT = /#.*/y;

/** A line that ends with one of these goes on, and so does one that the next line's first symbol needs. */
const CONTINUES_LINE = /^[-+*/^×÷·=,;&<>]/;
const CONTINUES_LAST_LINE = /[+*/^×÷·]|- /y;

function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
  pattern.lastIndex = index;
  return pattern.test(text) ? text.slice(index, pattern.lastIndex) : undefined;
}

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

class Tokenizer {
  readonly #source: string;
  readonly #text: string;
  readonly #origins: readonly number[] | undefined;
  readonly #lexicon: Lexicon;
  readonly #remarks: Remarks;
  readonly #tokens: Token[] = [];
  /** For each open bracket, whether a comma inside it separates items and so cannot group thousands. */
  readonly #brackets: boolean[] = [];
  #dates: DateLiterals | undefined;
  #names: Set<string> | undefined;
  #index = 0;
  #spaced = false;

  constructor(source: string, lexicon: Lexicon, remarks: Remarks) {
    const { text, origins } = respell(source, remarks, (name) => lexicon.isVariable(name));
    this.#source = source;
    this.#text = text;
    this.#origins = origins;
    this.#lexicon = lexicon;
    this.#remarks = remarks;
  }

  run(): Token[] {
    const text = this.#text;
    let onNewLine = false;
    while (this.#index < text.length) {
      const code = text.charCodeAt(this.#index);
      if (code <= 32 || code === 35 || (code > 127 && /\s/.test(text.charAt(this.#index)))) {
        onNewLine ||= code === 10 || code === 13;
        this.#index += code === 35 ? (matchAt(COMMENT, text, this.#index)?.length ?? 1) : 1;
        this.#spaced = true;
        continue;
      }
      if (onNewLine && this.#endsStatement()) this.#push("symbol", ";", 0, ";");
      onNewLine = false;
      if (isDigit(code) || (code === 46 && isDigit(text.charCodeAt(this.#index + 1)))) this.#number();
      else if (!this.#symbol() && !this.#name() && !this.#quoted()) throw this.#strayCharacter();
    }
    this.#push("end", "", 0);
    return this.#tokens;
  }

  #place(length: number): Place {
    const origins = this.#origins;
    const index = this.#index;
    if (!origins) return { start: index, end: index + length };
    const start = origins[index] ?? 0;
    if (length === 0) return { start, end: start };
    // All that one spelling became shares its origin, and ends where the next origin begins.
    let after = index + length;
    while (origins[after] === origins[index + length - 1]) after++;
    return { start, end: origins[after] ?? this.#source.length };
  }

  #push(kind: Token["kind"], text: string, length: number, key = ""): void {
    const { start, end } = this.#place(length);
    this.#tokens.push({ kind, text, key, spaced: this.#spaced, start, end });
    this.#index += length;
    this.#spaced = false;
  }

  #endsStatement(): boolean {
    const last = this.#tokens.at(-1);
    if (!last || this.#brackets.length > 0 || CONTINUES_LINE.test(last.key)) return false;
    return !matchAt(CONTINUES_LAST_LINE, this.#text, this.#index);
  }

  #date(): boolean {
    this.#dates ??= new DateLiterals(this.#text, this.#remarks);
    const date = this.#dates.at(this.#index);
    if (date) this.#push("date", date, date.length);
    return date !== undefined;
  }

  #number(): void {
    const text = this.#text;
    const index = this.#index;
    let written = (text[index] === "0" && matchAt(RADIX, text, index)) || matchAt(DECIMAL, text, index) || "";
    const next = text[index + written.length];
    if ((next === "/" || (written.length === 4 && (next === "-" || next === "年"))) && this.#date()) return;
    const mayGroup = (next === "," || next === " ") && isDigit(text.charCodeAt(index + written.length + 1));
    if (mayGroup && !this.#brackets.at(-1)) written = matchAt(next === "," ? GROUPED : SPACED, text, index) ?? written;
    const digits = mayGroup || written.includes("_") ? written.replace(/[,_ ]/g, "") : written;
    if (digits !== written) noteSpelling(this.#remarks);
    this.#push("number", digits, written.length);
  }

  #symbol(): boolean {
    const first = this.#text.charAt(this.#index);
    const symbol = LONE_SYMBOLS.includes(first) ? first : matchAt(SYMBOL, this.#text, this.#index);
    if (!symbol) return false;
    if (symbol === "(" || symbol === "[" || symbol === "{") this.#brackets.push(this.#holdsItems(symbol));
    else if (symbol === ")" || symbol === "]" || symbol === "}") this.#brackets.pop();
    this.#push("symbol", symbol, symbol.length, symbol);
    return true;
  }

  #holdsItems(bracket: string): boolean {
    if (bracket === "[" || this.#brackets.at(-1)) return true;
    const last = this.#tokens.at(-1);
    return bracket === "(" && last?.kind === "name" && (!this.#spaced || this.#lexicon.isFunction(last.text));
  }

  #name(): boolean {
    let written = matchAt(ASCII_NAME, this.#text, this.#index);
    const isAscii = written !== undefined;
    if (!isAscii && this.#date()) return true;
    written ??= matchAt(NAME, this.#text, this.#index);
    if (!written) return false;
    const digit = written.search(/\d/);
    if (digit > 0) written = this.#uncoupled(written, digit);
    const name = isAscii ? written : written.normalize("NFKC");
    this.#push("name", name, written.length, name.toLowerCase());
    return true;
  }

  /** After a number, digits in an unknown name start the next number: 5ft11in, 1時間30分, 12x8. */
  #uncoupled(name: string, digit: number): string {
    this.#names ??= new Set();
    const followsNumber = this.#tokens.at(-1)?.kind === "number" && !/^log_?\d+$/.test(name);
    if (followsNumber && !this.#names.has(name) && !this.#lexicon.isKnown(name)) return name.slice(0, digit);
    this.#names.add(name);
    return name;
  }

  #quoted(): boolean {
    const quoted = matchAt(TEXT, this.#text, this.#index);
    if (!quoted) return false;
    // From the source, because text must keep its full-width characters, unless a rule wrote it.
    const { start, end } = this.#place(quoted.length);
    const isRespelled = this.#origins?.[this.#index + 1] === start;
    const inside = (isRespelled ? quoted : this.#source.slice(start, end)).slice(1, -1).replace(/\\(["'\\])/g, "$1");
    this.#push(quoted.startsWith("`") ? "quoted name" : "text", inside, quoted.length);
    return true;
  }

  #strayCharacter(): MathError {
    const character = String.fromCodePoint(this.#text.codePointAt(this.#index) ?? 0);
    const isPrime = character === "'" && this.#tokens.at(-1)?.kind === "name" && !this.#spaced;
    const message =
      !isPrime && /["'`“‘「]/.test(character)
        ? `This ${character} is never closed.`
        : `${JSON.stringify(character)} has no meaning here. ${STRAY_ADVICE[character] ?? "Write only the expression."}`;
    return new MathError("syntax_error", message, this.#place(character.length));
  }
}

const STRAY_ADVICE: Readonly<Record<string, string>> = {
  ":": "Write a ratio as a/b, a choice as if(condition, a, b), and a time as 9:05.",
  "・": "Write 3.14, 3 * 14 or 3 / 14.",
  "'": "For a derivative, write derivative(f, x, at); for a matrix, transpose(A).",
  "±": "Write both values as a list: [a + b, a - b].",
  ".": "Write a function as name(x), a number with one point, and 1 + 2 + ... + 9 as sum(k, k, 1, 9).",
  "∫": "Write integrate(f, x, from, to).",
  "∑": "Write sum(term, k, from, to).",
};

export function tokenize(source: string, lexicon: Lexicon, remarks: Remarks): Token[] {
  charge(200 * source.length);
  return new Tokenizer(source, lexicon, remarks).run();
}
