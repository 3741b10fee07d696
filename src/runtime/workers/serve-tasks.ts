import type { MessagePort } from "node:worker_threads";
import { isToolError } from "../../tool/tool-error.ts";
import type { Toolset } from "../../tool/toolset.ts";
import type { TaskReply, TaskRequest } from "./workers.ts";

/** A task that watches the clock stops this much early, to give its own message and spare the worker. */
const MARGIN_MS = 200;

/** The worker's side: runs each task that arrives, and sends back what came of it. */
export function serveTasks(port: MessagePort, loadToolset: (name: string) => Promise<Toolset>): void {
  const send = (reply: TaskReply): void => port.postMessage(reply);
  port.on("message", async ({ id, task: name, input, endsAt }: TaskRequest) => {
    try {
      const { tasks } = await loadToolset(name.slice(0, name.indexOf("/")));
      const task = tasks?.find((candidate) => candidate.name === name);
      if (!task) throw new Error(`${name} is not among its toolset's tasks.`);
      send({ id, kind: "output", output: await task.run(input, endsAt - Date.now() - MARGIN_MS) });
    } catch (error) {
      send(
        isToolError(error)
          ? { id, kind: "refusal", code: error.code, message: error.message }
          : { id, kind: "crash", error },
      );
    }
  });
}
