import { isRecord, type Json } from "../../tool/json.ts";
import { type Arguments, CUT_OFF, type ToolSignature } from "./call.ts";
import type { Cursor, Reading } from "./cursor.ts";
import { Lexicon } from "./lexicon.ts";
import { parseLiteral, SPACE, setOnce } from "./literal.ts";

/** The tags around one argument: what ends its name, and what ends its value. */
interface Dialect {
  readonly nameEnd: string;
  readonly valueEnd: string;
}

export const ARGUMENT_TAGS = new Lexicon<Dialect | "end">([
  ["<parameter=", { nameEnd: ">", valueEnd: "</parameter>" }],
  ['<parameter name="', { nameEnd: ">", valueEnd: "</parameter>" }],
  ['<｜DSML｜parameter name="', { nameEnd: ">", valueEnd: "</｜DSML｜parameter>" }],
  ["<arg_key>", { nameEnd: "<arg_value>", valueEnd: "</arg_value>" }],
  ["</function>", "end"],
  ["</invoke>", "end"],
  ["</｜DSML｜invoke>", "end"],
  ["</tool_call>", "end"],
]);

/** Arguments in tags, as Qwen3-Coder, DeepSeek V3.2 and GLM write them. It is not XML: nothing is escaped. */
export function* readTaggedArguments(cursor: Cursor, tool: ToolSignature | undefined): Reading<Arguments> {
  const entries = new Map<string, Json>();
  for (;;) {
    const tag = (yield* cursor.acceptAny(ARGUMENT_TAGS))?.meaning;
    if (tag === undefined) throw CUT_OFF;
    if (tag === "end") return Object.fromEntries(entries);
    let opening = "";
    if (!(yield* cursor.through(tag.nameEnd, (text) => (opening += text)))) throw CUT_OFF;
    const name = opening.split(/["<]/, 1).join("").trim();
    const text = yield* readValue(cursor, tag.valueEnd);
    const schema = tool?.inputSchema?.properties?.[name];
    const isText = opening.includes('string="true"') || (isRecord(schema) && schema.type === "string");
    const value = isText ? undefined : parseLiteral(text);
    setOnce(entries, name, value === undefined ? text : value);
  }
}

/** A closing tag belongs to the value unless another tag of the call follows it. */
function* readValue(cursor: Cursor, valueEnd: string): Reading<string> {
  let value = "";
  while (yield* cursor.through(valueEnd, (text) => (value += text))) {
    const gap = yield* cursor.run(SPACE);
    // One newline on each side belongs to the markup.
    if (yield* cursor.find(ARGUMENT_TAGS)) return value.replace(/^\r?\n|\r?\n$/g, "");
    value += valueEnd + gap;
  }
  throw CUT_OFF;
}
