import type { VNode } from "preact";
import { CopyButton } from "../parts/copy-button.tsx";
import { Lines } from "../parts/lines.tsx";
import { spell } from "../parts/spell.ts";
import { useWords } from "../words/language.ts";

interface Fields {
  readonly result?: unknown;
  readonly exact?: boolean;
  readonly fraction?: string;
  readonly unit?: string;
  readonly read_as?: string;
  readonly warning?: string;
}

/** What `calculate` returned: the value in large type, and under it what is known of the value. */
export function Answer({ fields, text }: { fields: Fields; text: string }): VNode {
  const words = useWords().calculator;
  const { result, exact, fraction, unit, read_as, warning } = fields;
  // Only help is its own text: any value's text also has the expression.
  if (result === text) return <Lines text={text} />;
  const value = spell(result);
  return (
    <>
      <p class={`value ${sizeOf(value)}`}>
        <span class="muted">{exact ? "=" : "≈"}</span> {value} {unit && <span class="unit">{unit}</span>}
      </p>
      <div class="facts">
        <span class={exact ? "badge exact" : "badge"}>{exact ? words.exact : words.rounded}</span>
        {fraction && (
          <code>
            = {fraction} {unit}
          </code>
        )}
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

/** The type shrinks so that thirty digits still fit on one line. */
function sizeOf({ length }: string): string {
  if (length > 40) return "long";
  return length > 22 ? "medium" : "";
}
