// The engine's front door: from the text of an expression to an answer whose every digit is correct.
import { withBudget } from "./budget.ts";
import { MathError } from "./errors.ts";
import { type Answer, answerOf, explaining, textOf, withSign } from "./language/answer.ts";
import { run } from "./language/evaluate.ts";
import { parse } from "./language/parse/program.ts";
import { showingPlace } from "./language/places.ts";
import { presentAs } from "./language/present-format.ts";
import { lighten, type StoredValue, sessionWith, store } from "./language/stored-value.ts";
import type { Program } from "./language/syntax.ts";
import { DEFAULT_DIGITS, MAX_DIGITS, refine } from "./number/index.ts";

export { checkVariableName, scan } from "./language/names.ts";
export type { Answer, StoredValue };

export interface CalculateOptions {
  /** Significant digits: 15 by default, and at most 10,000. */
  digits?: number | undefined;
  /** `ans` and stored names, each the `value` of an earlier calculation. */
  variables?: Readonly<Record<string, StoredValue>> | undefined;
  /** The time for `today` and `now`, in milliseconds since the epoch. */
  now?: number | undefined;
  /** 5,000 by default. Past it, a MathError with the code "time_limit" is thrown. */
  timeLimitMs?: number | undefined;
  /** Spares the work of making `value`, where no later calculation will use it. */
  isFinal?: boolean | undefined;
}

export interface Calculation {
  answer: Answer;
  /** The right-hand side for people, with its sign: "= 0.3", "≈ 40.2648532569792 mi". */
  shown: string;
  /** Stands alone: "sqrt(2) ≈ 1.4142135623731", with any fraction, reading and warning. */
  text: string;
  /** The full value as plain JSON, to pass back in `variables`. Absent for help() and with `isFinal`. */
  value?: StoredValue | undefined;
}

const DEFAULT_TIME_LIMIT_MS = 5000;

/** Throws a MathError, whose message shows the place and says what to write. */
export function calculate(source: string, options: CalculateOptions = {}): Calculation {
  const { digits = DEFAULT_DIGITS, variables = {}, now = Date.now(), timeLimitMs = DEFAULT_TIME_LIMIT_MS } = options;
  if (!Number.isInteger(digits) || digits < 1 || digits > MAX_DIGITS) {
    throw new MathError("invalid_digits", `digits must be a whole number from 1 to ${MAX_DIGITS}.`);
  }
  const named: Record<string, StoredValue> = Object.create(null);
  const isVariable = (name: string): boolean => {
    const stored = Object.hasOwn(variables, name) ? variables[name] : undefined;
    if (stored) named[name] = stored;
    return stored !== undefined;
  };

  return showingPlace(source, () =>
    withBudget(timeLimitMs, () => {
      const program = parse(source, { isVariable });
      const wanted = program.format?.type === "digits" ? program.format.digits : digits;
      const { presented, warnings, stored } = refine(() => {
        const session = sessionWith(named, now);
        const value = explaining(program, () => run(program, session));
        return {
          presented: presentAs(value, program.format, Math.min(wanted, session.estimatedDigits ?? wanted)),
          warnings: session.warnings,
          stored: options.isFinal ? undefined : store(value, source, named, session),
        };
      }, wanted);
      const answer = answerOf(presented, program, warnings);
      if (asksForHelp(program)) return { answer, shown: presented.text, text: presented.text };
      const text = textOf(presented, answer, program);
      return { answer, shown: withSign(presented), text, value: stored && lighten(stored, timeLimitMs) };
    }),
  );
}

function asksForHelp({ statements }: Program): boolean {
  const last = statements.at(-1)?.value;
  return last?.type === "call" && last.builtin.name === "help";
}
