import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { JsonSchema, Outcome, ToolDescription } from "../../src/runtime/runtime.ts";
import { callInNotebook, callTool } from "../api.ts";
import { FaultNote } from "../parts/fault-note.tsx";
import { ToolResult } from "../parts/tool-result.tsx";
import { useWords } from "../words/language.ts";
import { Field, fromText, toText } from "./field.tsx";

/** A longer form folds away the optional arguments that the tool's example leaves out. */
const FEW_FIELDS = 6;

type Argument = [key: string, schema: JsonSchema];

interface Props {
  readonly tool: ToolDescription;
  readonly title: string;
  readonly isShown: boolean;
}

/** A tool's form, made from its schema and filled with its example. */
export function ToolForm({ tool, title, isShown }: Props): VNode | null {
  const words = useWords();
  const { name, inputSchema, example, usesNotebook } = tool;
  const { required = [] } = inputSchema;
  const fields = Object.entries(inputSchema.properties ?? {}).filter(([key]) => !usesNotebook || key !== "notebook");
  const [texts, setTexts] = useState(() =>
    Object.fromEntries(fields.map(([key, schema]) => [key, toText(example?.[key], schema)])),
  );
  const [outcome, setOutcome] = useState<Outcome>();
  const [isRunning, setRunning] = useState(false);
  const output = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (outcome) output.current?.scrollIntoView({ block: "nearest" });
  }, [outcome]);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isRunning) return;
    setRunning(true);
    const input = Object.fromEntries(fields.map(([key, schema]) => [key, fromText(texts[key] ?? "", schema)]));
    setOutcome(await (usesNotebook ? callInNotebook : callTool)(name, input));
    setRunning(false);
  }

  function isMain([key]: Argument): boolean {
    return fields.length <= FEW_FIELDS || !example || required.includes(key) || key in example;
  }

  function drawFields(some: readonly Argument[]): VNode {
    return (
      <div class="fields">
        {some.map(([key, schema]) => (
          <Field
            key={key}
            name={key}
            schema={schema}
            isRequired={required.includes(key)}
            text={texts[key] ?? ""}
            onText={(text) => setTexts((all) => ({ ...all, [key]: text }))}
          />
        ))}
      </div>
    );
  }

  if (!isShown) return null;
  return (
    <article class="tool">
      <hgroup>
        <h1 tabIndex={-1}>{title}</h1>
        <p lang="en">
          <code>{name}</code> {tool.description}
        </p>
      </hgroup>
      <form class="card" onSubmit={submit}>
        {drawFields(fields.filter(isMain))}
        {!fields.every(isMain) && (
          <details>
            <summary>{words.tools.more}</summary>
            {drawFields(fields.filter((field) => !isMain(field)))}
          </details>
        )}
        <footer>
          <button type="submit" class="primary" aria-disabled={isRunning}>
            {words.tools.run}
          </button>
        </footer>
      </form>
      <div ref={output} class="output" role="status" aria-label={words.tools.result} aria-busy={isRunning}>
        {outcome?.ok && (
          <div class="card">
            <ToolResult name={name} {...outcome} />
          </div>
        )}
        {outcome?.ok === false && <FaultNote fault={outcome} />}
      </div>
    </article>
  );
}
