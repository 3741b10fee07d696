import type * as z from "zod";
import { abridge } from "../tool/abridge.ts";
import { isRecord } from "../tool/json.ts";
import type { Tool } from "../tool/tool.ts";
import { ToolError } from "../tool/tool-error.ts";
import { tidy } from "./tidy.ts";

const FAULTS_SHOWN = 5;
const NESTING_LIMIT = 64;

/** JSON can nest far deeper than a schema, a log or a worker can follow. */
export function checkNesting(value: unknown, depth = 0): void {
  if (typeof value !== "object" || value === null) return;
  if (depth > NESTING_LIMIT) throw invalid(`An argument may nest at most ${NESTING_LIMIT} levels deep.`);
  for (const item of Object.values(value)) checkNesting(item, depth + 1);
}

/** The arguments as the tool declared them, or a ToolError that says what to change. */
export function readArguments(tool: Tool, given: unknown): Record<string, unknown> {
  const raw = given ?? {};
  if (!isRecord(raw)) throw invalid(`The arguments must be an object. ${signature(tool)}`);
  const { shape } = tool.input;
  const tidied: Record<string, unknown> = {};
  for (const name of Object.keys(raw)) {
    if (!Object.hasOwn(shape, name)) throw invalid(`There is no argument "${abridge(name)}". ${signature(tool)}`);
    const value = raw[name];
    const absent = value === null || value === undefined || (value === "" && isOptional(shape[name]));
    if (!absent) tidied[name] = tidy(value, shape[name], name);
  }
  const parsed = tool.input.safeParse(tidied);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.slice(0, FAULTS_SHOWN).map((issue) => explain(issue, tidied));
  throw invalid(`${faults.join(" ")} ${signature(tool)}`);
}

function explain({ path, message }: z.core.$ZodIssue, given: Record<string, unknown>): string {
  const value = given[String(path[0])];
  if (value === undefined) return `${path.join(".")} is missing.`;
  return `${path.join(".")} (${abridge(JSON.stringify(value))}): ${message.replace(/^Invalid \w+: |\.$/g, "")}.`;
}

function signature({ name, input }: Tool): string {
  const names = Object.entries(input.shape).map(([key, schema]) => (isOptional(schema) ? `${key} (optional)` : key));
  return `${name} takes ${names.join(", ") || "no arguments"}.`;
}

function isOptional(schema: z.ZodType): boolean {
  return schema.safeParse(undefined).success;
}

function invalid(message: string): ToolError {
  return new ToolError("invalid_arguments", message);
}
