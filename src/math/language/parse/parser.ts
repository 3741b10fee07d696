import { charge } from "../../budget.ts";
import { MathError, type Place } from "../../errors.ts";
import type { Builtin } from "../../functions/builtin.ts";
import { findBuiltins } from "../../functions/registry.ts";
import { isUnitName } from "../../units/lookup.ts";
import type { Remarks } from "../read/remarks.ts";
import { type Lexicon, type Token, tokenize } from "../read/tokens.ts";
import type { Format, Reading } from "../syntax.ts";

export const MAX_DEPTH = 300;

export interface ParseOptions {
  /** The names that will have values. */
  readonly variables?: Iterable<string>;
  /** Whether `name` will have a value, where that takes more than a look in `variables`. */
  readonly isVariable?: (name: string) => boolean;
  /** Further functions, which hide built-ins of the same name. */
  readonly builtins?: readonly Builtin[];
  /** Set for a condition, in which `a = b` compares and never assigns. */
  readonly isCondition?: boolean;
}

/** The state of one parse: the tokens, the names declared so far, and what has been assumed. */
export class Parser implements Lexicon, Remarks {
  reading: Reading = "plain";
  readonly warnings: string[] = [];
  currency: string | undefined;
  readonly tokens: Token[];
  hasLoops = false;
  /** With np.array, * and ** go item by item, on matrices too. */
  hasArrays = false;
  /** Whether the text only multiplies and adds money, numbers and spans of time. It is found when first needed. */
  isBill: boolean | undefined;
  index = 0;
  depth = 0;
  /** Inside |…|, a bar closes. */
  inBars = false;
  format: Format | undefined;

  readonly variables: Set<string>;
  /** The variables of enclosing formulas, and the parameters of the function being defined. */
  readonly bound: string[] = [];
  /** The user's functions, with their numbers of parameters. */
  readonly functions = new Map<string, number>();
  /** Variables whose value was written as a percentage. */
  readonly percentages = new Set<string>();
  /** Where in the source each name is last given a value. It is found for the first definition of a function. */
  lastAssignments: ReadonlyMap<string, number> | undefined;

  usesUnits = false;
  /** Refusals that depend on `usesUnits`, which is known only at the end. */
  refusalWithUnits: (() => MathError) | undefined;
  refusalWithoutUnits: (() => MathError) | undefined;

  readonly source: string;
  readonly options: ParseOptions;

  constructor(source: string, options: ParseOptions) {
    this.source = source;
    this.options = options;
    this.variables = new Set(options.variables);
    this.tokens = tokenize(source, this, this);
    for (const { key } of this.tokens) {
      if (key === "for") this.hasLoops = true;
      else if (key === "np.array" || key === "numpy.array") this.hasArrays = true;
    }
  }

  /** The token at this offset from the current one. The `end` token stands for all outside the text. */
  peek(offset = 0): Token {
    const { tokens } = this;
    const index = this.index + offset;
    // Reading outside an array is slow.
    return tokens[index >= 0 && index < tokens.length ? index : tokens.length - 1] as Token;
  }

  next(): Token {
    const token = this.peek();
    if (token.kind !== "end") this.index++;
    return token;
  }

  accept(key: string): boolean {
    if (this.peek().key !== key) return false;
    this.index++;
    return true;
  }

  /** Visits the tokens from the current one on, without taking them, while `visit` returns true. */
  scanAhead(visit: (token: Token, offset: number) => boolean): void {
    let offset = 0;
    while (this.peek(offset).kind !== "end" && visit(this.peek(offset), offset)) offset++;
    charge(30 * offset);
  }

  /** Whether the text starts with =, as a spreadsheet's formula does. */
  get isCell(): boolean {
    return this.tokens[0]?.key === "=";
  }

  /** Where the last token taken ends. */
  get end(): number {
    return this.peek(-1).end;
  }

  /** The source of a token or a node, shortened for a message. */
  written({ start, end }: Place): string {
    const text = this.source.slice(start, end).trim();
    return text.length > 60 ? `${text.slice(0, 30)}…${text.slice(-20)}` : text;
  }

  /** Counts one more level of nesting. The caller restores `depth`. */
  descend(): void {
    if (++this.depth <= MAX_DEPTH) return;
    const message = `The expression nests more than ${MAX_DEPTH} levels deep. Name its parts: a = …; b = ….`;
    throw new MathError("too_deep", message, this.peek());
  }

  nested<T>(parse: () => T): T {
    this.descend();
    const parsed = parse();
    this.depth--;
    return parsed;
  }

  withBound<T>(names: readonly string[], parse: () => T): T {
    const outer = this.bound.length;
    for (const name of names) this.bound.push(name);
    const parsed = parse();
    this.bound.length = outer;
    return parsed;
  }

  isVariable(name: string): boolean {
    return this.variables.has(name) || this.bound.includes(name) || this.options.isVariable?.(name) === true;
  }

  /** The built-ins of this name: two for `sum`, which takes a list or a formula. */
  builtins(name: string): readonly Builtin[] | undefined {
    const key = name.toLowerCase();
    const own = this.options.builtins?.filter((extra) => extra.name === key || extra.aliases?.includes(key));
    return own?.length ? own : findBuiltins(name);
  }

  isFunction(name: string): boolean {
    return (
      this.functions.has(name) || (this.builtins(name) !== undefined && !(name.length === 1 && this.isVariable(name)))
    );
  }

  isKnown(name: string): boolean {
    return this.isVariable(name) || this.isFunction(name) || isUnitName(name);
  }
}

export function syntaxError(message: string, place: Place): MathError {
  return new MathError("syntax_error", message, { start: place.start, end: place.end });
}

/** The refusal of what reasonable people read differently. The message offers each reading. */
export function ambiguous(message: string, place: Place): MathError {
  return new MathError("ambiguous", message, { start: place.start, end: place.end });
}
