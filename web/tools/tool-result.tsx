import type { VNode } from "preact";
import type { Success } from "../../src/runtime/runtime.ts";
import { Pictures } from "../parts/pictures.tsx";

export function ToolResult({ name, outcome }: { name: string; outcome: Success }): VNode {
  const { data, text, images } = outcome;
  const figures = Object.entries(data).filter(([, value]) => typeof value === "number");
  // A tool with no wording of its own sends its JSON as the text.
  const hasWording = text !== JSON.stringify(data);
  return (
    <div class="card result">
      <Pictures images={images} name={name} alt={text} />
      {hasWording && <pre class={text.includes("\n") ? "" : "sentence"}>{text}</pre>}
      {figures.length > 1 && images.length === 0 && (
        <dl>
          {figures.map(([key, value]) => (
            <div key={key}>
              <dt>{key}</dt>
              <dd>{String(value)}</dd>
            </div>
          ))}
        </dl>
      )}
      <details open={!hasWording}>
        <summary>JSON</summary>
        <pre>{JSON.stringify(data, null, 2)}</pre>
      </details>
    </div>
  );
}
