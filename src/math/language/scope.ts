import type { Context } from "../functions/builtin.ts";
import type { Value } from "../functions/value.ts";
import { warn } from "./read/remarks.ts";
import type { Statement } from "./syntax.ts";

/** What one evaluation knows and has to say. Make a new one for each attempt. */
export class Session implements Context {
  readonly now: number;
  /** The values of names that the program itself does not set. */
  readonly lookup: (name: string) => Value | undefined;
  readonly variables = new Map<string, Value>();
  readonly functions = new Map<string, Extract<Statement, { type: "definition" }>>();
  readonly warnings: string[] = [];
  /** Set where the result rests on an estimate, to the number of digits that may be printed. */
  estimatedDigits: number | undefined;
  /** How many formulas, as of sum() or solve(), are being evaluated. */
  openFormulas = 0;

  constructor(lookup: (name: string) => Value | undefined, now: number = Date.now()) {
    this.lookup = lookup;
    this.now = now;
  }

  warn(message: string): void {
    warn(this, message);
  }

  doubt(message: string): void {
    if (this.openFormulas === 0) warn(this, message);
  }

  estimated(digits: number): void {
    this.estimatedDigits = Math.min(digits, this.estimatedDigits ?? digits);
  }
}

/** A formula's variable or a function's parameter, and those around it. */
export interface Binding {
  readonly name: string;
  readonly value: Value;
  readonly outer: Binding | undefined;
}

export interface Scope {
  readonly session: Session;
  readonly bindings: Binding | undefined;
  /** How many calls of the user's functions enclose this one. */
  readonly calls: number;
}

export function scopeOf(session: Session): Scope {
  return { session, bindings: undefined, calls: 0 };
}

export function bind({ session, bindings, calls }: Scope, name: string, value: Value): Scope {
  return { session, bindings: { name, value, outer: bindings }, calls };
}

export function valueOfName({ session, bindings }: Scope, name: string): Value | undefined {
  for (let binding = bindings; binding; binding = binding.outer) {
    if (binding.name === name) return binding.value;
  }
  return session.variables.get(name) ?? session.lookup(name);
}
