import { extname } from "node:path";
import { parseArgs } from "node:util";
import { createApp } from "../app.ts";
import { readConfig, TOOL_FLAGS, UsageError } from "../config.ts";
import type { ToolDescription } from "../runtime/runtime.ts";
import type { ExitCode } from "./command.ts";
import { report } from "./report.ts";
import { saveImages } from "./save-images.ts";

const FLAGS = { ...TOOL_FLAGS, json: { type: "boolean" }, output: { type: "string", short: "o" } } as const;

export async function run(args: string[]): Promise<ExitCode> {
  const { values: flags, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const [name, ...pairs] = positionals;
  if (!name) throw new UsageError("Name a tool, as in `sangi call add a=1 b=2`. `sangi tools` lists them.");
  const runtime = await createApp(readConfig(flags));
  const tool = (await runtime.list()).find((listed) => listed.name === name);

  const outcome = await runtime.call(name, { ...formatOf(flags.output, tool), ...readPairs(pairs) });
  const code = report(outcome, flags.json);
  if (outcome.ok) saveImages(name, [...outcome.images, ...(outcome.files ?? [])], flags.output);
  return code;
}

/** Values stay text, and the pipeline gives them their types. A key given twice makes a list. */
function readPairs(pairs: readonly string[]): Record<string, string | string[]> {
  const values = new Map<string, string | string[]>();
  for (const pair of pairs) {
    const [, key, value = ""] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!key)
      throw new UsageError(`Write each argument as key=value, and quote a value that has spaces. Got "${pair}".`);
    const earlier = values.get(key);
    values.set(key, earlier === undefined ? value : [earlier, value].flat());
  }
  return Object.fromEntries(values);
}

/** `-o chart.svg` asks for SVG, where the tool offers a choice. */
function formatOf(file: string | undefined, tool: ToolDescription | undefined): { format?: string } {
  return file && extname(file) && tool?.inputSchema.properties?.format ? { format: extname(file).slice(1) } : {};
}
