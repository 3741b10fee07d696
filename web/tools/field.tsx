import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { JsonSchema } from "../../src/runtime/runtime.ts";
import { TextBox } from "../parts/text-box.tsx";
import { useWords } from "../words/language.ts";

interface Props {
  readonly name: string;
  readonly schema: JsonSchema;
  readonly isRequired: boolean;
  readonly text: string;
  onText(text: string): void;
}

/** One argument. Numbers are typed as text too, so that `4k7` and the twentieth digit reach the tool. */
export function Field({ name, schema, isRequired, text, onText }: Props): VNode {
  const words = useWords().tools;
  const id = useId();
  const choices = schema.enum ?? (schema.type === "boolean" ? [true, false] : undefined);
  const fallback = toText(schema.default, schema);
  const isMultiline = schema.type === "array" || schema.type === "object" || text.includes("\n");
  const shared = { id, value: text, required: isRequired, "aria-describedby": `${id}-hint` };
  return (
    <div class={isMultiline || text.length > 24 ? "field wide" : "field"}>
      <label for={id}>
        <code>{name}</code> {isRequired && <span class="muted">{words.required}</span>}
      </label>
      {choices ? (
        <select {...shared} onChange={(event) => onText(event.currentTarget.value)}>
          <option value="">{fallback}</option>
          {choices.map(String).map((choice) => (
            <option key={choice} value={choice} hidden={choice === fallback}>
              {choice}
            </option>
          ))}
        </select>
      ) : (
        <TextBox {...shared} placeholder={fallback} spellcheck={false} isMultiline={isMultiline} onText={onText} />
      )}
      <p id={`${id}-hint`} class="hint">
        <span lang="en">{schema.description}</span> {isPlainList(schema) && <span>{words.onePerLine}</span>}
      </p>
    </div>
  );
}

export function toText(value: unknown, schema: JsonSchema): string {
  if (Array.isArray(value) && isPlainList(schema)) return value.join("\n");
  return typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
}

/** The server gives text its type, and reads a list or an object from JSON text. */
export function fromText(text: string, schema: JsonSchema): string | string[] | undefined {
  if (text.trim() === "") return undefined;
  return isPlainList(schema) ? text.split("\n").filter((line) => line.trim() !== "") : text;
}

function isPlainList({ type, items }: JsonSchema): boolean {
  return type === "array" && items?.type !== "array" && items?.type !== "object";
}
