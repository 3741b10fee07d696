import type { Value } from "./value.ts";

/** What a built-in may know of the call, and say about its result. */
export interface Context {
  /** The time of the call, in milliseconds since the epoch. */
  readonly now: number;
  /** Adds a sentence to the answer's `warning`. A repeated one is said once. */
  warn(message: string): void;
  /** As `warn`, for an argument that looks like a slip. A formula's variable takes many values, so there it is silent. */
  doubt(message: string): void;
  /** Says that the result is not proved, and that at most this many digits of it may be printed. */
  estimated(digits: number): void;
}

/** How the evaluator hands over an argument, and what it hands over. */
interface Handed {
  /** Its value. Given a list, the function runs once for each item. */
  item: Value;
  /** Its value, even if that is a list. */
  whole: Value;
  /** The values of this and all later arguments. */
  rest: readonly Value[];
  /** Not yet evaluated. */
  deferred: () => Value;
  /** As a function of the `variable` parameter. An equation gives its left side minus its right. */
  formula: (x: Value) => Value;
  /** The name that a formula's variable goes by. */
  variable: string;
  /** Several such names, for which the formula takes a list of values. */
  variables: readonly string[];
  /** Its value, or the text "inf" or "-inf". */
  limit: Value;
}

export type Manner = keyof Handed;

export interface Parameter<T, M extends Manner = Manner> {
  readonly manner: M;
  /** Present where the argument may be left out. */
  readonly absent?: { readonly value: T };
  /** Checks the argument. `subject` names it for an error message. */
  read(given: Handed[M], subject: string): T;
}

type Arguments<P> = { readonly [Name in keyof P]: P[Name] extends Parameter<infer T> ? T : never };

interface Declaration<P> {
  readonly name: string;
  /** Other names. One in lower case matches in any letter case; `np.std` matches only with that prefix. */
  readonly aliases?: readonly string[];
  readonly parameters: P;
  readonly help: string;
  /** An expression and its result as shown, without the leading = or ≈. It is run as a test. */
  readonly example: readonly [expression: string, result: string];
  evaluate(args: Arguments<P>, context: Context): Value;
}

export interface Builtin extends Omit<Declaration<Record<string, Parameter<unknown>>>, "parameters"> {
  readonly parameters: readonly NamedParameter[];
}

export interface NamedParameter {
  readonly name: string;
  /** "places in round()" */
  readonly subject: string;
  readonly type: Parameter<unknown>;
}

/** Declares a function of the language. Help, the reference page, suggestions and a test all come from this. */
export function builtin<P extends Record<string, Parameter<unknown>>>(declaration: Declaration<P>): Builtin {
  const parameters = Object.entries(declaration.parameters).map(([name, type]) => ({
    name,
    subject: `${name} in ${declaration.name}()`,
    type,
  }));
  return { ...declaration, parameters };
}

/** "round(x[, places])" */
export function signature({ name, parameters }: Builtin): string {
  const parts = parameters.map((parameter, index) => {
    const written = `${index === 0 ? "" : ", "}${parameter.name}${parameter.type.manner === "rest" ? "…" : ""}`;
    return parameter.type.absent ? `[${written}]` : written;
  });
  return `${name}(${parts.join("")})`;
}
