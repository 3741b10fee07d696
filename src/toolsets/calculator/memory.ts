import * as z from "zod";
import { checkVariableName } from "../../math/calculate.ts";
import { abridge } from "../../tool/abridge.ts";
import type { Notebook } from "../../tool/notebook.ts";
import { type Reply, reply } from "../../tool/reply.ts";
import { defineTool, READS_LOCALLY } from "../../tool/tool.ts";
import { ToolError } from "../../tool/tool-error.ts";
import { accessFor, answer, evaluate } from "./evaluate.ts";
import { remember, rememberedIn, requireNotebook } from "./remembered.ts";

export const memoryStore = defineTool({
  name: "memory_store",
  title: "Store a value",
  description: "Keeps a value, unrounded, under a name that later expressions can use.",
  input: { name: z.string(), value: z.string().describe("A number or an expression, such as ans") },
  output: answer.extend({ name: z.string() }),
  annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: false },
  example: { name: "tax", value: "10%" },
  notebook: ({ name, value }) => accessFor(value, checkVariableName(name)),
  run: async (input, context) => {
    const notebook = requireNotebook(context);
    const name = checkVariableName(input.name);
    const { answer, text, shown, value } = await evaluate(input.value, undefined, context);
    if (value === undefined) throw new ToolError("not_storable", `${abridge(input.value)} gives no value to store.`);
    notebook.write({ values: { [name]: remember(value, shown) } });
    return reply({ name, ...answer }, `Stored as ${name}: ${text}`);
  },
});

export const memoryRecall = defineTool({
  name: "memory_recall",
  title: "Recall a value",
  description: "Gives a stored value. With no name, lists them all.",
  input: { name: z.string().optional() },
  output: answer.partial().extend({ name: z.string().optional(), stored: z.array(z.string()).optional() }),
  annotations: READS_LOCALLY,
  example: { name: "tax" },
  notebook: () => ({ reads: "everything" }),
  run: async (input, context) => {
    const notebook = requireNotebook(context);
    if (input.name === undefined) return listStored(notebook);
    const name = input.name.normalize("NFKC").trim();
    if (!notebook.values().has(name)) {
      const names = [...notebook.values().keys()].join(", ");
      throw new ToolError(
        "unknown_name",
        `Nothing is stored as "${abridge(name)}". ${names ? `The names in memory are ${names}.` : "Memory is empty."}`,
      );
    }
    const { answer, text } = await evaluate(name, undefined, context);
    return reply({ name, ...answer }, text);
  },
});

function listStored(notebook: Notebook): Reply<{ stored: string[] }> {
  const stored = [...rememberedIn(notebook)].map(([name, { shown }]) => `${name} ${shown}`);
  return reply({ stored }, stored.join("\n") || "Memory is empty.");
}
