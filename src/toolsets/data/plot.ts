import * as z from "zod";
import { numeral } from "../../tool/numeral.ts";
import { reply } from "../../tool/reply.ts";
import type { Task } from "../../tool/task.ts";
import { defineTool, READS_LOCALLY } from "../../tool/tool.ts";
import type { Picture } from "./plot/draw.ts";
import type { PlotRequest } from "./plot/request.ts";

export const drawing: Task<PlotRequest, Picture> = {
  name: "data/plot",
  place: "worker",
  // Without a file, the worker that has the rasteriser loaded.
  affinity: ({ file }) => file ?? "plot",
  run: async (request, timeLimitMs) => (await import("./plot/draw.ts")).draw(request, timeLimitMs),
};

const text = z.string().optional();

export const plot = defineTool({
  name: "plot",
  title: "Plot",
  description:
    "Draws a chart and describes it: expressions of x from x_min to x_max, or a table given as in analyze_table, " +
    'with columns x and y. y may be ["sum(amount)"], for each x; group_by makes a series of each group. Not 3D or pie.',
  input: {
    expressions: z.array(z.string()).optional(),
    x_min: numeral().optional(),
    x_max: numeral().optional(),
    y_min: numeral().optional(),
    y_max: numeral().optional(),
    file: text,
    csv: text,
    sheet: text,
    kind: z.enum(["line", "scatter", "bar", "histogram"]).optional(),
    x: text,
    y: z.array(z.string()).optional(),
    where: text,
    group_by: text,
    locale: text,
    title: text,
    x_label: text,
    y_label: text,
    log: z.enum(["x", "y", "xy"]).optional(),
    format: z.enum(["png", "svg"]).optional(),
  },
  output: z.object({
    description: z.string().describe("What the picture shows"),
    notes: z.array(z.string()).optional(),
  }),
  annotations: READS_LOCALLY,
  example: { expressions: ["sin(x)", "tan(x)"], x_min: -5, x_max: 5, title: "Sine and tangent" },
  async run(input, { compute, settings, now }) {
    const { description, notes, image } = await compute(drawing, { ...input, folder: settings.dataFolder, now: now() });
    return reply({ description, ...(notes.length > 0 && { notes }) }, [description, ...notes].join("\n"), [image]);
  },
});
