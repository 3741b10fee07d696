import * as z from "zod";
import { defineTool } from "../../src/tool/tool.ts";

/** A tool named `hold`, whose calls wait until the test lets them go and then give their `mark` back. */
export function heldTool() {
  const calls: { mark: string; signal: AbortSignal; release(): void }[] = [];
  const tool = defineTool({
    name: "hold",
    description: "Waits.",
    input: { mark: z.string().default("") },
    run: ({ mark }, { signal }) =>
      new Promise((resolve) => calls.push({ mark, signal, release: () => resolve({ mark }) })),
  });
  return { tool, calls };
}
