import * as z from "zod";
import { type Answer, type Calculation, calculate, type StoredValue, scan } from "../../math/calculate.ts";
import type { Context } from "../../tool/context.ts";
import type { NotebookAccess } from "../../tool/notebook.ts";
import { type Reply, reply } from "../../tool/reply.ts";
import type { Task } from "../../tool/task.ts";
import { brief, remember, rememberedIn } from "./remembered.ts";

interface Question {
  readonly expression: string;
  readonly digits: number | undefined;
  readonly variables: Record<string, StoredValue>;
  readonly now: number;
}

export const evaluation: Task<Question, Calculation> = {
  name: "calculator/evaluate",
  place: "inline-first",
  cacheKey: ({ expression, digits, variables }) =>
    scan(expression).readsClock ? undefined : JSON.stringify([expression, digits, variables]),
  run: ({ expression, digits, variables, now }, timeLimitMs) =>
    calculate(expression, { digits, variables, now, timeLimitMs }),
};

export const answer = z.object({
  result: z
    .unknown()
    .describe("A number where that loses nothing, else a string. A list is an array, a date an ISO string."),
  exact: z.boolean().describe("Whether result is the whole value. If not, it is correctly rounded."),
  fraction: z.string().optional(),
  unit: z.string().optional(),
  read_as: z.string().optional().describe("How a spelling or a convention was interpreted"),
  warning: z.string().optional(),
});

/** The notebook access of a call that evaluates an expression and keeps its value under a name. */
export function accessFor(expression: string, name = "ans"): NotebookAccess {
  return { reads: scan(expression).names, writes: [name] };
}

export function evaluate(expression: string, digits: number | undefined, context: Context): Promise<Calculation> {
  const variables: Record<string, StoredValue> = Object.create(null);
  for (const [name, { value }] of rememberedIn(context.notebook)) variables[name] = value;
  return context.compute(evaluation, { expression, digits, variables, now: context.now() });
}

/** Evaluates, adds a line to the history, and makes the value `ans`. */
export async function evaluateAndRecord(
  expression: string,
  digits: number | undefined,
  context: Context,
): Promise<Reply<Answer>> {
  const { answer, text, shown, value } = await evaluate(expression, digits, context);
  if (value !== undefined) {
    context.notebook?.write({
      record: { expression: brief(expression), shown: brief(shown), time: context.now() },
      values: { ans: remember(value, shown) },
    });
  }
  return reply(answer, text);
}
