import type { Toolset } from "../../tool/toolset.ts";

export const toolset: Toolset = { tools: [] };
