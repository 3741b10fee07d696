import type { VNode } from "preact";
import type { Success } from "../../src/runtime/runtime.ts";
import { useWords } from "../words/language.ts";
import { Pictures } from "./pictures.tsx";

/** In a conversation, a longer text is folded away so that the answer stays in view. */
const BRIEF = 400;

interface Props extends Omit<Success, "ok"> {
  readonly name: string;
  readonly isBrief?: boolean;
}

/** A result for people: its pictures, its wording and its figures, with the JSON folded away. */
export function ToolResult({ name, data, text, images, isBrief }: Props): VNode {
  const words = useWords().tools;
  const { summary, warning } = data;
  const hasSummary = typeof summary === "string";
  // A tool with no wording of its own sends its JSON as the text.
  const wording = hasSummary ? summary : text === JSON.stringify(data) ? "" : text;
  const isFolded = images.length > 0 || (isBrief && wording.length > BRIEF);
  const figures = hasSummary && !isBrief ? Object.entries(data).filter(([, value]) => typeof value === "number") : [];
  const said = wording.includes("\n") ? <pre>{wording}</pre> : <p>{wording}</p>;
  return (
    <div class="result">
      <Pictures images={images} name={name} alt={text} />
      {wording && !isFolded && said}
      {hasSummary && typeof warning === "string" && <p class="warning">{warning}</p>}
      {figures.length > 0 && (
        <dl>
          {figures.map(([key, value]) => (
            <div key={key}>
              <dt>{key}</dt>
              <dd>{String(value)}</dd>
            </div>
          ))}
        </dl>
      )}
      <details open={!wording}>
        <summary>{words.details}</summary>
        {isFolded && said}
        <pre>{JSON.stringify(data, null, 2)}</pre>
      </details>
    </div>
  );
}
