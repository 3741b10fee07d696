import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { createJiti } from "jiti";
import { describeTool } from "../runtime/describe.ts";
import type { ToolDescription } from "../runtime/runtime.ts";
import { isRecord } from "../tool/json.ts";
import type { Tool } from "../tool/tool.ts";

/** What the strictest of the model providers accepts. */
const NAME = /^[A-Za-z_][\w-]{0,63}$/;

export interface OwnTool {
  readonly tool: Tool;
  readonly description: ToolDescription;
}

/** The tools that a module exports. Whatever it throws is worded for the module's author. */
export async function readModule(file: string, library: string): Promise<OwnTool[]> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Error("There is no such file.");
  if (!isUtf8(readFileSync(file))) throw new Error("It is not in UTF-8. Save it with that encoding.");
  // No cache: its default place is a temporary folder that other users can write code to.
  const virtualModules = { "sangi-mcp": await import(library) };
  const loader = createJiti(file, { virtualModules, fsCache: false, interopDefault: true });
  const exports = await loader.import(file).catch((error) => Promise.reject(new Error(describeFault(error, file))));

  const declared = [...new Set(declarationsIn(exports, 2))];
  if (declared.length === 0) throw new Error("It exports no tools. Write: export const greet = defineTool({ … });");
  return declared.map((declaration) => {
    const tool = checked(declaration);
    return { tool, description: describe(tool) };
  });
}

/** A tool may be exported by name or by default, alone or in an array or an object. */
function declarationsIn(value: unknown, depth: number): Record<string, unknown>[] {
  if (isRecord(value) && "input" in value && "annotations" in value) return [value];
  if (isRecord(value) && typeof value.name === "string" && typeof value.run === "function") return [value];
  if (depth < 0 || typeof value !== "object" || value === null) return [];
  return Object.values(value).flatMap((item) => declarationsIn(item, depth - 1));
}

function checked(declaration: Record<string, unknown>): Tool {
  const fault = faultIn(declaration);
  if (fault) throw new Error(`The tool ${JSON.stringify(declaration.name ?? "")} ${fault}`);
  return declaration as unknown as Tool;
}

function faultIn({ name, description, run, input, output, notebook }: Record<string, unknown>): string | undefined {
  if (!isObjectSchema(input)) return "must be made with defineTool({ … }), from sangi-mcp.";
  if (typeof name !== "string" || !NAME.test(name)) {
    return "needs a name of up to 64 ASCII letters, digits, _ and -, with no digit or - first. Its title may be anything.";
  }
  if (typeof description !== "string" || !description.trim()) return "needs a description: models choose tools by it.";
  if (typeof run !== "function") return "needs a run function.";
  if (notebook !== undefined) return "declares notebook, which only the built-in tools can use.";
  if (output !== undefined && !isObjectSchema(output)) return "needs z.object({ … }) as its output, or none.";
  const { shape } = input.def;
  if (isObjectSchema(shape)) return "needs its input bare: { a: … }, with no z.object().";
  const foreign = Object.keys(shape).find((key) => !isRecord(shape[key]) || !("_zod" in shape[key]));
  return foreign && `needs a zod 4 schema for its argument ${foreign}. Use the z that sangi-mcp exports.`;
}

function isObjectSchema(value: unknown): value is { def: { shape: Record<string, unknown> } } {
  return isRecord(value) && isRecord(value.def) && value.def.type === "object";
}

function describe(tool: Tool): ToolDescription {
  try {
    const description = describeTool(tool);
    // It would promise a proxy that the header and the body agree, which we do not check.
    if (JSON.stringify(description).includes('"x-mcp-header":')) throw new Error("x-mcp-header is not supported.");
    return description;
  } catch (error) {
    throw new Error(`The tool "${tool.name}" has a schema that cannot be offered. ${(error as Error).message}`);
  }
}

/** The error and its place in the module, without the loader's own frames. */
function describeFault(error: unknown, file: string): string {
  if (!(error instanceof Error)) return String(error);
  const message = error.message.replace(/\nRequire stack:.*/s, ". Install it beside the module, or correct the path.");
  const frame = error.stack?.split("\n").find((line) => /^\s+at /.test(line) && line.includes(file));
  return frame ? `${message}\n${frame}` : message;
}
