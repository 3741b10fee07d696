import type { VNode } from "preact";
import { CopyButton } from "../parts/copy-button.tsx";
import { useWords } from "../words/language.ts";

const LONG_ANSWER = 40;

interface Fields {
  readonly result?: unknown;
  readonly exact?: boolean;
  readonly fraction?: string;
  readonly unit?: string;
  readonly read_as?: string;
  readonly warning?: string;
}

/** What `calculate` returned: the value in large type, and under it what is known of the value. */
export function Answer({ fields }: { fields: Fields }): VNode {
  const words = useWords().calculator;
  const { result, exact, fraction, unit, read_as, warning } = fields;
  const value = spell(result);
  if (value.includes("\n")) return <pre lang="en">{value}</pre>;
  return (
    <>
      <p class={value.length > LONG_ANSWER ? "value long" : "value"}>
        <span class="muted">{exact ? "=" : "≈"}</span> {value} {unit && <span class="unit">{unit}</span>}
      </p>
      <div class="facts">
        <span class={exact ? "badge exact" : "badge"}>{exact ? words.exact : words.rounded}</span>
        {fraction && <code>= {fraction}</code>}
        {read_as && (
          <span>
            {words.readAs} <code>{read_as}</code>
          </span>
        )}
        <CopyButton text={unit ? `${value} ${unit}` : value} />
      </div>
      {warning && (
        <p class="warning" lang="en">
          {warning}
        </p>
      )}
    </>
  );
}

function spell(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(spell).join(", ")}]`;
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}
