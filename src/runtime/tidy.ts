import type * as z from "zod";
import { ToolError } from "../tool/tool-error.ts";
import { parseExactJson, wasRounded } from "./exact-json.ts";

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** Undoes what clients and models do to a value's type. What cannot be undone is left for validation to explain. */
export function tidy(value: unknown, schema: z.core.$ZodType, name: string): unknown {
  if (typeof value === "number" && wasRounded(value)) {
    throw new ToolError(
      "invalid_arguments",
      `${name} has more digits than a JSON number holds, so it may already be rounded. Send it as a string, in quotes.`,
    );
  }
  const { def } = (schema as z.core.$ZodTypes)._zod;
  switch (def.type) {
    case "optional":
    case "default":
    case "prefault":
    case "readonly":
      return tidy(value, def.innerType, name);
    case "pipe":
      return tidy(value, def.in, name);
    case "string":
      return typeof value === "number" ? String(value) : value;
    case "number":
      return typeof value === "string" && DECIMAL.test(fold(value)) ? Number(fold(value)) : value;
    case "boolean":
      return [true, false].find((option) => sameWord(option, value)) ?? value;
    case "enum":
      return (
        Object.values(def.entries).find((option) => option === value) ??
        Object.values(def.entries).find((option) => sameWord(option, value)) ??
        value
      );
    case "array":
      return [fromJson(value)].flat().map((item) => tidy(item, def.element, name));
    case "object":
    case "record":
      return fromJson(value);
    default:
      return value;
  }
}

function fold(text: string): string {
  return text.normalize("NFKC").trim().toLowerCase();
}

function sameWord(option: unknown, value: unknown): boolean {
  return typeof value !== "object" && fold(String(option)) === fold(String(value));
}

/** Some clients send a list or an object as its JSON text. */
function fromJson(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return value;
  try {
    return parseExactJson(value);
  } catch {
    return value;
  }
}
