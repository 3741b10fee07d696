import { pathToFileURL } from "node:url";
import * as z from "zod";
import { type Config, UsageError } from "../config.ts";
import type { ListedToolset } from "../runtime/registry.ts";
import type { ToolDescription } from "../runtime/runtime.ts";
import { builtPath } from "../tool/assets.ts";
import type { Log } from "../tool/context.ts";
import { reply } from "../tool/reply.ts";
import { defineTool, type Tool } from "../tool/tool.ts";
import { OwnModule } from "./own-module.ts";

/** A toolset for each module given with `--tools`. No tool may take a name that another has. */
export async function loadOwnToolsets(
  { toolFiles, settings, proxy }: Config,
  builtIn: readonly ListedToolset[],
  log: Log,
): Promise<ListedToolset[]> {
  const library = pathToFileURL(builtPath("library/index.js")).href;
  const modules = await Promise.all(
    [...new Set(toolFiles)].map(async (file) => {
      const module = new OwnModule({ file, library, settings, proxy }, log);
      return { file, module, descriptions: await module.load().catch((error) => refuse(file, error.message)) };
    }),
  );

  const owners = new Map(builtIn.flatMap(({ tools }) => tools.map(({ name }) => [name, "a built-in tool"])));
  return modules.map(({ file, module, descriptions }) => {
    for (const { name } of descriptions) {
      if (owners.has(name)) refuse(file, `The name "${name}" is taken by ${owners.get(name)}. Choose another.`);
      owners.set(name, `a tool in ${file}`);
    }
    const tools = descriptions.map((description) => standIn(description, module));
    return { tools: descriptions, opens: false, load: async () => ({ tools }) };
  });
}

function refuse(file: string, reason: string): never {
  throw new UsageError(`The tools in ${file} cannot be used. ${reason}`);
}

/** Goes through the pipeline in the tool's place. It knows the arguments' names; the thread checks their values. */
function standIn({ name, description, inputSchema }: ToolDescription, module: OwnModule): Tool {
  const { properties = {}, required = [] } = inputSchema;
  const present = z.custom((value) => value !== undefined);
  const input = Object.keys(properties).map((key) => [key, required.includes(key) ? present : present.optional()]);
  return defineTool({
    name,
    description,
    input: Object.fromEntries(input),
    run: async (given, context) => {
      const { data, text, images, files } = await module.call(name, given, context);
      return reply(JSON.parse(data), text, images, files);
    },
  });
}
