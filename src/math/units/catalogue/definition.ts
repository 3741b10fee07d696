/** One unit of the catalogue. Lists of names are separated by commas. */
export interface Definition {
  /** How results print it. */
  readonly symbol: string;
  /** A product of numbers, `pi` and powers of other units, such as "1/3 ft" or "kg m s^-2", with _ for a space in a name. Absent for a base unit. */
  readonly is?: string;
  /** Other short forms. Letter case counts, and they take short prefixes: `kohm`. */
  readonly symbols?: string;
  /** Words in lower case. They match in any case, take a plural -s, and take long prefixes: `Kilometres`. */
  readonly names?: string;
  /** "si" is quecto to quetta; "large" is kilo and up; "data" is kilo and up, and kibi and up. */
  readonly prefixes?: "si" | "large" | "data";
  /** How results print a count other than 1. */
  readonly plural?: string;
  /** The convention that was assumed, which the user is told. */
  readonly note?: string;
  /** The unit or constant that people often mean by this name. It is suggested where it would mend a mismatch. */
  readonly mistakenFor?: string;
  /** True where the name only abbreviates `is`, so that its parts cancel: mph × h is mi. */
  readonly abbreviates?: true;
  /** For a temperature scale: how many of its degrees its zero lies above absolute zero, and its unit of difference. */
  readonly scale?: { readonly zero: string; readonly difference: string };
  /** For a level in decibels: how many of them its reference power lies above a milliwatt. */
  readonly level?: number;
  /** For a span whose length depends on the date it starts from. */
  readonly months?: number;
}
