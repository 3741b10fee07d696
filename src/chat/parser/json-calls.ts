import { isRecord } from "../../tool/json.ts";
import type { Arguments, WrittenCall } from "./call.ts";
import { parseLiteral } from "./literal.ts";

const NAME_KEYS = ["name", "function", "tool", "tool_name", "action"];
const ARGUMENT_KEYS = ["arguments", "parameters", "params", "args", "action_input"];

/** Finds the name in JSON that could not be read to its end. */
export const NAME_IN_JSON = new RegExp(`["'](?:${NAME_KEYS.join("|")})["']: ?["']([\\w.-]{1,128})["']`);

/** The calls in a JSON object, or undefined if it is ordinary data. Outside markup, a name alone is no call. */
export function callsInJson(value: unknown, isMarked: boolean): WrittenCall[] | undefined {
  if (!isRecord(value)) return undefined;
  if (Array.isArray(value.tool_calls)) return value.tool_calls.flatMap((call) => callsInJson(call, true) ?? []);
  const inner = value.function ?? value.function_call ?? value.tool_call;
  if (isRecord(inner)) return callsInJson(inner, isMarked);

  const name = NAME_KEYS.map((key) => value[key]).find((found) => typeof found === "string");
  const given = ARGUMENT_KEYS.map((key) => value[key]).find((found) => found !== undefined);
  const isDefinition = "description" in value || (isRecord(given) && given.type === "object" && "properties" in given);
  if (name === undefined || (!isMarked && (given === undefined || isDefinition))) return undefined;
  return [callWith(name.replace(/^functions\./, ""), given)];
}

/** The arguments may be an object or, as on OpenAI's wire, its JSON text. */
export function callWith(name: string, given: unknown): WrittenCall {
  const value = typeof given === "string" ? parseLiteral(given || "{}") : (given ?? {});
  if (isRecord(value)) return { name, arguments: value as Arguments };
  return { name, arguments: {}, fault: "The arguments must be one whole JSON object." };
}
