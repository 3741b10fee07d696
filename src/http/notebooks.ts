import type { CallOptions, Outcome, Runtime, ToolDescription } from "../runtime/runtime.ts";
import { isRecord } from "../tool/json.ts";
import type { Caller, TeamNotebooks } from "../tool/team-store.ts";
import { isToolError } from "../tool/tool-error.ts";
import { OPEN_NOTEBOOK } from "./open-notebook.ts";

const NOTEBOOK_ARGUMENT = { type: "string", description: "From open_notebook" };
const MAY_LACK_NOTEBOOK: ReadonlySet<string> = new Set(["unknown_name", "invalid_arguments"]);
const NO_NOTEBOOK = "For ans and stored names, every call also takes notebook, from open_notebook. This one had none.";

/** The runtime as MCP and REST show it: each tool that uses a notebook takes the handle of one as an argument. */
export async function withNotebookArgument(runtime: Runtime, notebooks: TeamNotebooks): Promise<Runtime> {
  const takers = new Set((await runtime.list()).filter((tool) => tool.usesNotebook).map((tool) => tool.name));
  return {
    resources: runtime.resources,
    list: async () => (await runtime.list()).map((tool) => (tool.usesNotebook ? addArgument(tool) : tool)),
    call: (name, input, options = {}) => {
      if (!takers.has(name) || !isRecord(input)) return runtime.call(name, input, options);
      const { notebook: handle, ...rest } = input;
      if (handle === undefined || handle === null || handle === "") {
        return runtime.call(name, rest, options).then(pointToNotebook);
      }
      const key = notebooks.keyOf(options.caller, typeof handle === "string" ? handle.trim() : "");
      return runtime.call(name, rest, inNotebook(options, key));
    },
  };
}

/** The tools know nothing of the argument, so their own messages cannot say that it is what a call lacks. */
function pointToNotebook(outcome: Outcome): Outcome {
  if (outcome.ok || !MAY_LACK_NOTEBOOK.has(outcome.code)) return outcome;
  return { ...outcome, message: `${outcome.message}\n${NO_NOTEBOOK}` };
}

function addArgument(tool: ToolDescription): ToolDescription {
  const properties = { ...tool.inputSchema.properties, notebook: NOTEBOOK_ARGUMENT };
  return { ...tool, inputSchema: { ...tool.inputSchema, properties } };
}

/** The signal is named because it may be a getter, which a spread leaves out. */
function inNotebook(options: CallOptions, notebook: string): CallOptions {
  return { ...options, signal: options.signal, notebook };
}

/** The runtime as chat shows it: a turn is given its notebook, so the model has none to open. */
export function withoutOpenNotebook(runtime: Runtime): Runtime {
  return { ...runtime, list: async () => (await runtime.list()).filter(({ name }) => name !== OPEN_NOTEBOOK) };
}

/** The notebook of this handle if it is live and the caller's, and otherwise a new one. */
export async function resumeOrOpen(
  notebooks: TeamNotebooks,
  caller: Caller,
  known: string | undefined,
): Promise<{ handle: string; key: string }> {
  const handle =
    known && (await isLive(notebooks, notebooks.keyOf(caller, known))) ? known : await notebooks.open(caller);
  return { handle, key: notebooks.keyOf(caller, handle) };
}

async function isLive(notebooks: TeamNotebooks, key: string): Promise<boolean> {
  try {
    await notebooks.begin(key);
    return true;
  } catch (error) {
    if (isToolError(error) && error.code === "unknown_notebook") return false;
    throw error;
  }
}
