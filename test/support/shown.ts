import { type CalculateOptions, calculate } from "../../src/math/calculate.ts";
import { MathError } from "../../src/math/errors.ts";

/** The result as people see it, without its = or ≈. */
export function shown(source: string, options?: CalculateOptions): string {
  return calculate(source, options).shown.replace(/^[=≈] /, "");
}

/** The MathError with which the source is refused. */
export function refusal(source: string, options?: CalculateOptions): MathError {
  try {
    throw new Error(`${source.slice(0, 80)} was not refused: ${calculate(source, options).shown}`);
  } catch (error) {
    if (error instanceof MathError) return error;
    throw error;
  }
}
