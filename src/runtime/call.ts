import type { Services } from "../tool/context.ts";
import type { Notebook } from "../tool/notebook.ts";
import type { NotebookStore } from "../tool/notebook-pages.ts";
import type { Tool } from "../tool/tool.ts";
import { checkNesting, readArguments } from "./arguments.ts";
import { CallContext } from "./call-context.ts";
import { Computer } from "./computer.ts";
import { Deadline } from "./deadline.ts";
import { createRegistry, type ListedToolset } from "./registry.ts";
import { toFailure, toSuccess } from "./result.ts";
import type { CallOptions, Outcome, Runtime, Success } from "./runtime.ts";
import { Turns } from "./turns.ts";
import type { Workers } from "./workers/workers.ts";

export interface RuntimeParts extends Omit<Services, "compute"> {
  readonly toolsets: readonly ListedToolset[];
  readonly workers: Workers;
  readonly notebooks: NotebookStore;
  /** The notebook of calls that name none. Only for a process that has a single user. */
  readonly defaultNotebook?: string;
}

type Input = Record<string, unknown>;

/** The one pipeline: find the tool, read its arguments, run it within the limits, shape the result, log a line. */
export function createRuntime({ toolsets, workers, notebooks, defaultNotebook, ...shared }: RuntimeParts): Runtime {
  const computer = new Computer(workers);
  const services: Services = { ...shared, compute: (task, input) => computer.compute(task, input) };
  const registry = createRegistry(toolsets, services);
  const turns = new Turns(notebooks);
  const { log } = shared;

  async function call(name: string, given: unknown, options: CallOptions = {}): Promise<Outcome> {
    const started = performance.now();
    let tool: Tool | undefined;
    let outcome: Outcome;
    try {
      tool = await registry.find(name);
      checkNesting(given);
      log("debug", "arguments", { tool: name, arguments: given });
      outcome = await runInTurn(tool, readArguments(tool, given), options);
    } catch (error) {
      outcome = toFailure(error, name, log);
    }
    const ms = Math.round((performance.now() - started) * 100) / 100;
    log("info", "call", { tool: tool?.name, outcome: outcome.ok ? "ok" : outcome.code, ms, caller: options.caller });
    return outcome;
  }

  function runInTurn(tool: Tool, input: Input, options: CallOptions): Promise<Success> {
    const key = options.notebook ?? defaultNotebook;
    if (!tool.notebook || key === undefined) return run(tool, input, options);
    const access = tool.notebook(input);
    return options.preview
      ? turns.take(key, { reads: access.reads }, (notebook) => run(tool, input, options, { ...notebook, write() {} }))
      : turns.take(key, access, (notebook) => run(tool, input, options, notebook));
  }

  async function run(tool: Tool, input: Input, options: CallOptions, notebook?: Notebook): Promise<Success> {
    const deadline = new Deadline(options);
    try {
      const context = new CallContext(services, computer, { deadline, caller: options.caller }, notebook);
      const returned = tool.run(input, context);
      return toSuccess(tool, returned instanceof Promise ? await deadline.race(returned) : returned);
    } finally {
      deadline.release();
    }
  }

  return { list: registry.list, call, resources: registry.resources };
}
