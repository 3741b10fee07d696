import { type Answer, calculate as run } from "./math/calculate.ts";

export interface CalculateOptions {
  /** Significant digits, from 1 to 10,000. The default is 15. */
  readonly digits?: number;
  /** The default is 5,000. */
  readonly timeLimitMs?: number;
}

export interface CalculateResult extends Answer {
  /** The whole answer for people: `0.1 + 0.2 = 0.3`. */
  readonly text: string;
}

/**
 * Evaluates an expression, on this thread. Every digit of the result is correct.
 *
 * @throws An error with a stable `code`, whose message shows the place and what to write.
 */
export function calculate(expression: string, { digits, timeLimitMs }: CalculateOptions = {}): CalculateResult {
  if (typeof expression !== "string")
    throw new TypeError('calculate takes the expression as a string, such as "1 + 2".');
  const { answer, text } = run(expression, { digits, timeLimitMs, isFinal: true });
  return Object.assign(answer, { text });
}
