import type * as z from "zod";
import { numeral } from "../../tool/numeral.ts";
import { defineTool, READS_LOCALLY, type Tool } from "../../tool/tool.ts";
import { accessFor, answer, evaluateAndRecord } from "./evaluate.ts";

interface Operation {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly example: Record<string, number>;
  /** The operation in the calculator's language, which is also how its reply reads. */
  spell(operands: Record<string, string>): string;
}

// With none of these an operand cannot reach outside its brackets, or make `100 + 10%` of the sum.
const operand = numeral()
  .trim()
  .regex(/^[^()[\]{};#=%|\\\n（）［］｛｝；＃＝％｜]+$/u, "must be a number; use calculate for an expression")
  .transform((text) => (/^(?:[\d.]+|[a-z]+)$/i.test(text) ? text : `(${text})`));

function operation({ spell, ...declaration }: Operation): Tool {
  const input: Record<string, z.ZodType<string>> = Object.fromEntries(
    Object.keys(declaration.example).map((name) => [name, operand]),
  );
  return defineTool({
    ...declaration,
    input,
    output: answer,
    annotations: READS_LOCALLY,
    notebook: (operands) => accessFor(spell(operands)),
    run: (operands, context) => evaluateAndRecord(spell(operands), undefined, context),
  });
}

export const arithmetic: readonly Tool[] = [
  operation({
    name: "add",
    title: "Add",
    description: "a + b, exactly. Send a number of over 15 digits as a string.",
    example: { a: 0.1, b: 0.2 },
    spell: ({ a, b }) => `${a} + ${b}`,
  }),
  operation({
    name: "subtract",
    title: "Subtract",
    description: "a - b, exactly.",
    example: { a: 5, b: 2 },
    spell: ({ a, b }) => `${a} - ${b}`,
  }),
  operation({
    name: "multiply",
    title: "Multiply",
    description: "a × b, exactly.",
    example: { a: 6, b: 7 },
    spell: ({ a, b }) => `${a} × ${b}`,
  }),
  operation({
    name: "divide",
    title: "Divide",
    description: "a ÷ b, with the exact fraction.",
    example: { a: 1, b: 3 },
    spell: ({ a, b }) => `${a} ÷ ${b}`,
  }),
  operation({
    name: "power",
    title: "Power",
    description: "base^exponent. Real results only.",
    example: { base: 2, exponent: 100 },
    spell: ({ base, exponent }) => `${base}^${exponent}`,
  }),
  operation({
    name: "sqrt",
    title: "Square root",
    description: "Square root of a number that is not negative.",
    example: { number: 144 },
    spell: ({ number }) => `√${number}`,
  }),
];
