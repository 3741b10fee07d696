import { parseArgs } from "node:util";
import { createApp } from "../app.ts";
import { readConfig, TOOL_FLAGS, UsageError } from "../config.ts";
import { unknownTool } from "../runtime/registry.ts";
import type { JsonSchema, ToolDescription } from "../runtime/runtime.ts";
import { EXIT, type ExitCode, print } from "./command.ts";
import { quote } from "./shell.ts";

const FLAGS = { ...TOOL_FLAGS, json: { type: "boolean" } } as const;

export async function run(args: string[]): Promise<ExitCode> {
  const { values: flags, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const tools = await (await createApp(readConfig(flags))).list();
  const [name] = positionals;
  const named = tools.find((tool) => tool.name === name);
  if (name && !named) throw new UsageError(unknownTool(name, tools).message);

  if (flags.json) print(JSON.stringify(named ?? tools, null, 2));
  else print(named ? detail(named) : columns(tools.map((tool) => [tool.name, tool.title])));
  return EXIT.ok;
}

function detail(tool: ToolDescription): string {
  const { properties = {}, required = [] } = tool.inputSchema;
  const rows = Object.entries(properties).map(
    ([name, schema]): Row => [`  ${name}`, describeArgument(schema, required.includes(name))],
  );
  return [`${tool.name}: ${tool.description}`, columns(rows), exampleCommand(tool)].filter(Boolean).join("\n\n");
}

/** One line on an argument: its type or choices, whether it is needed, and its description. */
export function describeArgument(schema: JsonSchema, isRequired: boolean): string {
  const need = isRequired ? "required" : schema.default === undefined ? "optional" : `default ${schema.default}`;
  return `${schema.enum?.join(" / ") ?? schema.type}, ${need}${schema.description ? `. ${schema.description}` : ""}`;
}

/** The tool's example as a line for a shell. */
export function exampleCommand({ name, example }: ToolDescription): string | undefined {
  if (!example) return undefined;
  const pairs = Object.entries(example).map(
    ([key, value]) => `${key}=${quote(typeof value === "string" ? value : JSON.stringify(value))}`,
  );
  return ["sangi call", name, ...pairs].join(" ");
}

type Row = readonly [string, string];

function columns(rows: readonly Row[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `${left.padEnd(width)}  ${right}`).join("\n");
}
