import { describeTool } from "./runtime/describe.ts";
import type { ToolsetSummary } from "./runtime/registry.ts";
import { loadToolset, toolsetNames } from "./toolsets/index.ts";

/** Every toolset's tools, by toolset. The build replaces this module with its result, so listing loads no toolset. */
export async function readCatalogue(): Promise<Record<string, ToolsetSummary>> {
  const catalogue: Record<string, ToolsetSummary> = {};
  for (const name of toolsetNames) {
    const { tools, needs, open } = await loadToolset(name);
    catalogue[name] = { tools: tools.map(describeTool), needs, opens: open !== undefined };
  }
  return catalogue;
}
