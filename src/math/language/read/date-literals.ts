// Where digits joined by - or / are a date, and where they are arithmetic.
import { dateLiteralAt } from "../../dates/parse.ts";
import { noteConvention, type Remarks, warn } from "./remarks.ts";

const YEAR = String.raw`(?:19|20)\d\d`;
const DAY = String.raw`(?:0?[1-9]|[12]\d|3[01])`;
const MONTH = "(?:0?[1-9]|1[0-2])";
const LOOSE = String.raw`(?<![\d./])(?:${YEAR}/${MONTH}/${DAY}|${YEAR}-${MONTH}-${DAY}|${DAY}/${DAY}/${YEAR})(?![\d./])`;

const LOOSE_HERE = new RegExp(LOOSE, "y");
const TWO_DATES = new RegExp(String.raw`(?:${LOOSE}|\d{4}-\d\d-\d\d)\s*[-,<>=]+\s*(?:${LOOSE}|\d{4}-\d\d-\d\d)`);
const DATE_WORDS = /day|week|month|year|date|now|\bage\b|[日週月年]/i;
const UNPADDED_ISO = /^(\d{4})-[1-9]\d-[1-9]\d$/;

export class DateLiterals {
  readonly #text: string;
  readonly #remarks: Remarks;
  #isAboutDates: boolean | undefined;

  constructor(text: string, remarks: Remarks) {
    this.#text = text;
    this.#remarks = remarks;
  }

  /** The date that starts at `index`, if any. */
  at(index: number): string | undefined {
    const strict = dateLiteralAt(this.#text, index);
    if (strict) return this.#mayBeSubtraction(strict, index) && !this.#aboutDates() ? undefined : strict;
    LOOSE_HERE.lastIndex = index;
    const loose = LOOSE_HERE.exec(this.#text)?.[0];
    if (!loose) return undefined;
    // Nobody pads a number that they divide by.
    if (/\b0/.test(loose) || this.#aboutDates()) {
      noteConvention(this.#remarks);
      return loose;
    }
    warn(this.#remarks, `${loose} was read as arithmetic. For the date, write date("${loose}").`);
    return undefined;
  }

  /** 5000-10-20 is not this era, and 2000-10-20*3 multiplies. */
  #mayBeSubtraction(literal: string, index: number): boolean {
    const year = Number(UNPADDED_ISO.exec(literal)?.[1]);
    const neighbours = `${this.#text[index - 1] ?? ""}${this.#text[index + literal.length] ?? ""}`;
    return year < 1800 || year > 2199 || (year > 0 && /[*/^×÷]/.test(neighbours));
  }

  #aboutDates(): boolean {
    this.#isAboutDates ??= DATE_WORDS.test(this.#text) || TWO_DATES.test(this.#text);
    return this.#isAboutDates;
  }
}
