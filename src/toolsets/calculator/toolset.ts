import type { Toolset } from "../../tool/toolset.ts";
import { arithmetic } from "./arithmetic.ts";
import { calculate } from "./calculate.ts";
import { evaluation } from "./evaluate.ts";
import { clearHistory, getCalculationHistory } from "./history.ts";
import { memoryRecall, memoryStore } from "./memory.ts";

export const toolset: Toolset = {
  tools: [calculate, ...arithmetic, getCalculationHistory, clearHistory, memoryStore, memoryRecall],
  tasks: [evaluation],
};
