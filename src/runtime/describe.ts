import * as z from "zod";
import { isRecord } from "../tool/json.ts";
import type { Tool } from "../tool/tool.ts";
import type { ToolDescription } from "./runtime.ts";

// Each of these makes some widely used client reject the whole tool list.
const UNPORTABLE = ["$ref", "anyOf", "oneOf", "allOf", "not", "prefixItems"];

/** Throws if the input cannot be written as a schema that every client accepts. */
export function describeTool(tool: Tool): ToolDescription {
  const { name, title, description, annotations, example } = tool;
  const inputSchema = z.toJSONSchema(tool.input, { io: "input" });
  const outputSchema = z.toJSONSchema(tool.output ?? z.object({}), { io: "input", unrepresentable: "any" });
  delete inputSchema.$schema;
  delete outputSchema.$schema;
  makePortable(inputSchema, name);
  return {
    name,
    title,
    description,
    inputSchema: { ...inputSchema, type: "object" },
    outputSchema: { ...outputSchema, type: "object" },
    annotations,
    example,
    usesNotebook: tool.notebook !== undefined,
  } as ToolDescription;
}

/** Rewrites what has a portable spelling. The call still checks the original, so a looser bound here is harmless. */
function makePortable(schema: Record<string, unknown>, path: string): void {
  const unportable = UNPORTABLE.find((keyword) => keyword in schema);
  if (unportable || typeof schema.type !== "string") {
    throw new Error(
      `${path} has no single plain type${unportable ? ` (its schema needs ${unportable})` : ""}, which some clients reject. ` +
        "Use a string, number, boolean, enum, array or object; write .optional() for .nullable().",
    );
  }
  if ("const" in schema) schema.enum = [schema.const];
  schema.minimum = schema.exclusiveMinimum ?? schema.minimum;
  schema.maximum = schema.exclusiveMaximum ?? schema.maximum;
  if (schema.minimum === undefined || schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
  if (schema.maximum === undefined || schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
  for (const keyword of ["const", "exclusiveMinimum", "exclusiveMaximum", "propertyNames"]) delete schema[keyword];

  if (isRecord(schema.items)) makePortable(schema.items, `${path}[]`);
  if (isRecord(schema.additionalProperties) && Object.keys(schema.additionalProperties).length > 0) {
    makePortable(schema.additionalProperties, `${path}.*`);
  }
  for (const [name, property] of Object.entries(schema.properties ?? {})) makePortable(property, `${path}.${name}`);
}
