import type { Toolset } from "../../tool/toolset.ts";
import { analysis, analyzeTable } from "./analyze-table.ts";
import { drawing, plot } from "./plot.ts";

export const toolset: Toolset = { tools: [analyzeTable, plot], tasks: [analysis, drawing] };
