import { MathError } from "../../errors.ts";
import type { Reading } from "../syntax.ts";

/** A spelling, and how to write it plainly. */
export interface Rule {
  readonly pattern: RegExp;
  /** Text in which $1 and so on stand for the pattern's groups, or a function of the match. */
  readonly plain: string | ((match: RegExpExecArray) => string);
  /** "spelling" unless it is given. */
  readonly reading?: Reading;
  /** The currency that the match names, by its sign. */
  readonly currency?: (match: RegExpExecArray) => string;
}

/** One family of spellings. Compiling its rules takes milliseconds, so only text that shows its `hint` pays for that. */
export interface Spellings {
  /** Matches wherever one of the rules could. */
  readonly hint: RegExp;
  rules(): Rule[];
}

/** Digits with thousands commas or without. The lengths are bounded so that no pattern backtracks far. */
export const AMOUNT = String.raw`(?:[1-9]\d{0,2}(?:,\d{3}){1,9}(?!\d)|\d{1,40})(?:\.\d{1,40})?`;

export const NUMBER_START = String.raw`(?<![\d.])`;

export function rule(pattern: string, plain: Rule["plain"], extras: Omit<Rule, "pattern" | "plain"> = {}): Rule {
  return { pattern: new RegExp(pattern, "uy"), plain, ...extras };
}

/** A spelling that would pass for something else, and what to write instead. */
export function refused(pattern: string, message: (match: RegExpExecArray) => string): Rule {
  return rule(pattern, (match) => {
    throw new MathError("ambiguous", message(match));
  });
}

export const POWER_OF_FRACTION = "The power could be of the fraction or of its denominator. Write (a/b)^n or a/b^n.";

export const CONVENTION = { reading: "convention" } as const;

/** That − means - goes without saying. */
export const SELF_EVIDENT = { reading: "plain" } as const;
