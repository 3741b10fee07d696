import { abridge } from "../tool/abridge.ts";
import type { Services, Settings } from "../tool/context.ts";
import { nearest } from "../tool/nearest.ts";
import type { Tool } from "../tool/tool.ts";
import { ToolError } from "../tool/tool-error.ts";
import type { OpenToolset, Resources, Toolset } from "../tool/toolset.ts";
import type { ToolDescription } from "./runtime.ts";

/** What is known of a toolset without loading it. */
export interface ToolsetSummary {
  readonly tools: readonly ToolDescription[];
  readonly needs?: keyof Settings;
  readonly opens: boolean;
}

export interface ListedToolset extends ToolsetSummary {
  load(): Promise<Toolset>;
}

export interface Registry {
  list(): Promise<readonly ToolDescription[]>;
  /** Loads the tool's toolset on first use, and waits until it is open. Calls get their tools in the order they asked. */
  find(name: string): Promise<Tool>;
  readonly resources?: Resources;
}

export function createRegistry(toolsets: readonly ListedToolset[], services: Services): Registry {
  const descriptions = toolsets.flatMap(({ tools }) => tools);
  const loaded = new Map<string, Promise<Toolset>>();
  const opened: Promise<OpenToolset[]> = Promise.all(
    toolsets.filter(({ opens }) => opens).map(async ({ load }) => (await load()).open?.(services) ?? {}),
  );

  function toolsetOf(name: string): Promise<Toolset> {
    const known = loaded.get(name);
    if (known) return known;
    const toolset = toolsets.find(({ tools }) => tools.some((tool) => tool.name === name));
    if (!toolset) return Promise.reject(unknownTool(name, descriptions));
    // All of a toolset's tools share one promise, so calls that wait for it go on in the order they arrived.
    const loading = toolset.opens ? opened.then(toolset.load) : toolset.load();
    for (const tool of toolset.tools) loaded.set(tool.name, loading);
    return loading;
  }

  async function find(name: string): Promise<Tool> {
    const { tools } = await toolsetOf(name);
    return tools.find((tool) => tool.name === name) as Tool;
  }

  async function list(): Promise<readonly ToolDescription[]> {
    const additions = await Promise.all((await opened).map((toolset) => toolset.describe?.()));
    const added = new Map(additions.flatMap((sentences) => Object.entries(sentences ?? {})));
    return descriptions.map((tool) =>
      added.has(tool.name) ? { ...tool, description: `${tool.description} ${added.get(tool.name)}` } : tool,
    );
  }

  const offered = async (): Promise<Resources | undefined> => (await opened).find((set) => set.resources)?.resources;
  const resources: Resources = {
    list: async () => (await offered())?.list() ?? [],
    read: async (uri) =>
      (await offered())?.read(uri) ??
      Promise.reject(new ToolError("not_found", `There is no resource ${abridge(uri)}.`)),
  };

  return { list, find, resources: toolsets.some(({ opens }) => opens) ? resources : undefined };
}

export function unknownTool(name: string, tools: readonly ToolDescription[]): ToolError {
  const guess = nearest(
    name,
    tools.map((tool) => tool.name),
  );
  return new ToolError("unknown_tool", `There is no tool "${abridge(name)}".${guess ? ` Did you mean ${guess}?` : ""}`);
}
