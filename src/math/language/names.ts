// Questions about names that the server asks before, or without, calculating.
import { MathError } from "../errors.ts";
import { CLOCK_CONSTANTS, findConstant } from "../functions/constants.ts";
import { KEYWORDS } from "./parse/keywords.ts";
import { MAX_LENGTH } from "./parse/program.ts";
import { type Lexicon, type Token, tokenize } from "./read/tokens.ts";

export interface Scan {
  /** Every name that the source may read, and perhaps others. */
  readonly names: ReadonlySet<string>;
  /** False only where the result cannot depend on the time. */
  readonly readsClock: boolean;
}

const MAX_NAME_LENGTH = 64;
const MAY_NAME = /[^\d\s!-/:-@[\]^{-~]/;
const CLOCK_FUNCTIONS = /^(age|年齢)$/;

const LEXICON: Lexicon = { isVariable: () => false, isFunction: () => true, isKnown: () => true };

function tokensOf(source: string): readonly Token[] {
  try {
    return tokenize(source, LEXICON, { reading: "plain", warnings: [] });
  } catch (error) {
    // Calculating is going to fail in the same way, before it reads anything.
    if (error instanceof MathError) return [];
    throw error;
  }
}

export function scan(source: string): Scan {
  const names = new Set<string>();
  let readsClock = false;
  const tokens = source.length <= MAX_LENGTH && MAY_NAME.test(source) ? tokensOf(source) : [];
  for (const { kind, text, key } of tokens) {
    if (kind !== "name" && kind !== "quoted name") continue;
    names.add(text);
    const constant = findConstant(text);
    readsClock ||= CLOCK_FUNCTIONS.test(key) || (constant !== undefined && CLOCK_CONSTANTS.includes(constant));
  }
  return { names, readsClock };
}

/** The name as expressions will spell it, or a MathError if they could not use it. */
export function checkVariableName(name: string): string {
  const normal = name.trim().normalize("NFKC");
  const [token, after] = normal.length <= MAX_NAME_LENGTH ? tokensOf(normal) : [];
  if (token?.kind !== "name" || after?.kind !== "end" || token.text !== normal || /[.°]/.test(normal)) {
    const message = `A name is one word of at most ${MAX_NAME_LENGTH} letters, digits and _, and starts with a letter: tax_rate or 税率.`;
    throw new MathError("invalid_name", message);
  }
  if (normal === "ans" || KEYWORDS.has(token.key) || findConstant(normal)) {
    throw new MathError(
      "invalid_name",
      `${normal} already has a meaning in expressions. Pick another name, such as my_${normal}.`,
    );
  }
  return normal;
}
