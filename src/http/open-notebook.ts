import * as z from "zod";
import { reply } from "../tool/reply.ts";
import type { TeamNotebooks } from "../tool/team-store.ts";
import { defineTool, type Tool } from "../tool/tool.ts";

export const OPEN_NOTEBOOK = "open_notebook";

export function openNotebookTool(notebooks: TeamNotebooks): Tool {
  return defineTool({
    name: OPEN_NOTEBOOK,
    title: "Open a notebook",
    description:
      "Starts a private history and memory. Call it once, only if you need ans, stored names or the history, " +
      "and pass its handle as `notebook` to later calls.",
    output: z.object({ notebook: z.string() }),
    annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: false, openWorldHint: false },
    example: {},
    run: async (_input, { caller }) => {
      const notebook = await notebooks.open(caller);
      return reply({ notebook }, `Pass notebook "${notebook}" to each call that should use this history and memory.`);
    },
  });
}
