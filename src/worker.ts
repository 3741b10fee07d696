import { type MessagePort, parentPort } from "node:worker_threads";
import { serveTasks } from "./runtime/workers/serve-tasks.ts";
import { loadToolset } from "./toolsets/index.ts";

serveTasks(parentPort as MessagePort, loadToolset);
