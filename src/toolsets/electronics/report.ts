import * as z from "zod";
import {
  add,
  compare,
  decimal,
  divide,
  integer,
  multiply,
  ONE,
  type Real,
  refine,
  subtract,
} from "../../math/number/index.ts";
import { type Reply, reply } from "../../tool/reply.ts";
import { published } from "./values/notation.ts";

export const HUNDRED = integer(100);

/** A pick further than this from its goal gets a warning. */
const NOTABLE_MISS_PERCENT = 5;

/** What every electronics result ends with. */
export const verdict = { summary: z.string(), warning: z.string().nullable() };

export type Verdict = z.input<z.ZodObject<typeof verdict>>;

/** Works a design out at whatever precision it needs. The text leads with the sentences, and the numbers follow. */
export function report<Design extends Verdict>(design: () => Design): Reply<Design> {
  const data = refine(design);
  const { summary, warning, ...numbers } = data;
  return reply(data, [summary, ...(warning ? [`Warning: ${warning}`] : []), JSON.stringify(numbers)].join("\n"));
}

/** Each sentence that applies, or null. */
export function warningOf(sentences: readonly (string | false | undefined)[]): string | null {
  return sentences.filter(Boolean).join(" ") || null;
}

/** Decided exactly, so that a value on a limit is within it. */
export function isAbove(value: Real, limit: number): boolean {
  return compare(value, decimal(limit)) > 0;
}

export function isBelow(value: Real, limit: number): boolean {
  return compare(value, decimal(limit)) < 0;
}

/** The number of an argument such as `c_uf`, from the value in base units. */
export function inUnitsOf(value: Real, size: number): number {
  return published(divide(value, decimal(size)));
}

export function errorPercent(achieved: Real, goal: Real): number {
  return published(multiply(subtract(divide(achieved, goal), ONE), HUNDRED));
}

export function missWarning(error: number | undefined): string | false {
  return (
    Math.abs(error ?? 0) > NOTABLE_MISS_PERCENT &&
    `The pick misses the goal by more than ${NOTABLE_MISS_PERCENT}%: try a finer series, leave more parts free, or use a trimmer.`
  );
}

/** The least and the most that a part of this tolerance may be. */
export function spread(value: Real, percent: Real): [least: Real, most: Real] {
  const share = divide(percent, HUNDRED);
  return [multiply(value, subtract(ONE, share)), multiply(value, add(ONE, share))];
}
