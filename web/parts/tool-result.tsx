import type { VNode } from "preact";
import type { Success } from "../../src/runtime/runtime.ts";
import { useWords } from "../words/language.ts";
import { FileLink, Picture } from "./attachments.tsx";
import { Lines } from "./lines.tsx";
import { areRows, Rows } from "./rows.tsx";

/** In a conversation, a longer text is folded away so that the answer stays in view. */
const BRIEF = 400;

interface Props extends Omit<Success, "ok"> {
  readonly name: string;
  readonly isBrief?: boolean;
}

/** A result for people: its pictures, files, wording and figures, with the JSON folded away. */
export function ToolResult({ name, data, text, images, files = [], isBrief }: Props): VNode {
  const words = useWords().tools;
  // A tool with no wording of its own sends its JSON as the text.
  const isWorded = text !== JSON.stringify(data);
  const isFolded = images.length > 0 || (isBrief && typeof data.summary !== "string" && text.length > BRIEF);
  const said = isWorded && <Wording data={data} text={text} isBrief={isBrief} />;
  return (
    <div class="result">
      {images.map((image, index) => (
        <Picture key={index} image={image} name={name} alt={text} />
      ))}
      {files.map((file, index) => (
        <FileLink key={index} file={file} />
      ))}
      {!isFolded && said}
      {(isFolded || areRows(data.result)) && <Cautions data={data} />}
      <details open={!isWorded && !isFolded}>
        <summary>{words.details}</summary>
        {isFolded && said}
        <pre>{JSON.stringify(data, null, 2)}</pre>
      </details>
    </div>
  );
}

function Wording({ data, text, isBrief }: Pick<Props, "data" | "text" | "isBrief">): VNode {
  if (areRows(data.result)) return <Rows rows={data.result} />;
  if (typeof data.summary !== "string") return <Lines text={text} />;
  const figures = isBrief ? [] : Object.entries(data).filter(([, value]) => typeof value === "number");
  return (
    <>
      <Lines text={data.summary} />
      <Cautions data={data} />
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
    </>
  );
}

/** What the user should know, for where the tool's own text, which says it too, is not in view. */
function Cautions({ data }: Pick<Props, "data">): VNode {
  const words = useWords().tools;
  const { exact, rows_used, rows_total, warning, notes } = data;
  const isPartial = Number(rows_used) < Number(rows_total);
  const cautions = [
    isPartial && `${words.rowsUsed} ${rows_used} / ${rows_total}`,
    exact === false && words.rounded,
    warning,
    notes,
  ].flat();
  return (
    <>
      {cautions.map(
        (caution, index) =>
          typeof caution === "string" && (
            <p key={index} class="warning">
              {caution}
            </p>
          ),
      )}
    </>
  );
}
