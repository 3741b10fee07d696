import * as z from "zod";
import { reply } from "../../tool/reply.ts";
import type { Task } from "../../tool/task.ts";
import { defineTool, READS_LOCALLY } from "../../tool/tool.ts";
import type { Analysis, Question } from "./analyze.ts";

export const analysis: Task<Question, Analysis> = {
  name: "data/analyze",
  place: "worker",
  affinity: ({ file }) => file,
  run: async (question, timeLimitMs) => (await import("./analyze.ts")).analyze(question, timeLimitMs),
};

export const analyzeTable = defineTool({
  name: "analyze_table",
  title: "Analyze a table",
  description:
    "Exact totals and statistics of a CSV, XLSX or JSON table, as saved; total rows are left out. With no arguments it " +
    "lists the files; with no expression it describes the columns. Columns are names in calculate's language " +
    "(`unit price` in backticks).",
  input: {
    file: z.string().optional().describe("Path in the data folder"),
    csv: z.string().optional().describe("Or the table's text"),
    sheet: z.string().optional(),
    expression: z
      .string()
      .optional()
      .describe(
        "One or more: sum(price*qty), count(), median(x), count_distinct(id), regress(y, x, x^2). Bare columns list rows",
      ),
    where: z.string().optional().describe('region = "East" and date >= 2027-01-01 or contains(item, "pen")'),
    group_by: z.string().optional().describe("region, yearmonth(date)"),
    sort: z.enum(["asc", "desc"]).optional().describe("By the first result"),
    format: z.enum(["json", "csv"]).optional(),
    digits: z.int().min(1).max(1000).optional(),
    locale: z.string().optional().describe("As de-DE, if 1.234 or 1/2/2027 is ambiguous"),
  },
  output: z.object({
    result: z.unknown().describe("A value; values by name; a list of groups, rows, columns or files; or CSV text"),
    exact: z.boolean().optional().describe("Whether result is whole. If not, it is correctly rounded, or shortened."),
    fraction: z.string().optional(),
    unit: z.string().optional(),
    rows_used: z.int().optional(),
    rows_empty: z.int().optional().describe("Rows in which a needed cell was empty"),
    rows_total: z.int().optional().describe("Rows of data, before where"),
    sheet: z.string().optional(),
    sheets: z.array(z.string()).optional(),
    notes: z.array(z.string()).optional().describe("How the table was read, and what was left out"),
  }),
  annotations: READS_LOCALLY,
  example: { csv: "region,amount\nEast,1200.10\nWest,800\nEast,0.20", expression: "sum(amount)", group_by: "region" },
  async run(input, { compute, settings, now }) {
    const { data, text } = await compute(analysis, { ...input, folder: settings.dataFolder, now: now() });
    return reply(data, text);
  },
});
