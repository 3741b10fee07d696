import * as z from "zod";
import { HISTORY_LIMIT } from "../../tool/notebook-pages.ts";
import { reply } from "../../tool/reply.ts";
import { defineTool, READS_LOCALLY } from "../../tool/tool.ts";
import { requireNotebook } from "./remembered.ts";

/** The room for entries in a reply's data. Its text repeats them. */
const LISTING_LIMIT = 12_000;

const entry = z.object({ expression: z.string(), answer: z.string(), time: z.string() });

export const getCalculationHistory = defineTool({
  name: "get_calculation_history",
  title: "Calculation history",
  description: "Lists the latest calculations, oldest first.",
  input: { limit: z.int().min(1).default(HISTORY_LIMIT) },
  output: z.object({ history: z.array(entry), count: z.int(), left_out: z.int().describe("Older entries not listed") }),
  annotations: READS_LOCALLY,
  example: { limit: 10 },
  notebook: () => ({ reads: "everything" }),
  run: ({ limit }, context) => {
    const all = requireNotebook(context).history();
    const history = all
      .slice(-limit)
      .map(({ expression, shown, time }) => ({ expression, answer: shown, time: new Date(time).toISOString() }));
    while (JSON.stringify(history).length > LISTING_LIMIT) history.shift();

    const leftOut = all.length - history.length;
    const lines = history.map(({ expression, answer }, index) => `${leftOut + index + 1}. ${expression} ${answer}`);
    if (leftOut > 0) lines.unshift(`(${leftOut} older left out)`);
    return reply({ history, count: history.length, left_out: leftOut }, lines.join("\n") || "The history is empty.");
  },
});

export const clearHistory = defineTool({
  name: "clear_history",
  title: "Clear the history",
  description: "Empties the calculation history. ans and stored names stay.",
  output: z.object({ cleared: z.int().describe("How many entries were removed") }),
  annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: true, openWorldHint: false },
  example: {},
  notebook: () => ({ reads: "everything" }),
  run: (_input, context) => {
    const notebook = requireNotebook(context);
    const cleared = notebook.history().length;
    notebook.write({ clearHistory: true });
    return reply({ cleared }, `Cleared ${cleared} ${cleared === 1 ? "entry" : "entries"} from the history.`);
  },
});
