import type { VNode } from "preact";
import { formatCall } from "../../src/chat/transcript.ts";
import { FaultNote, FaultText } from "../parts/fault-note.tsx";
import { ToolResult } from "../parts/tool-result.tsx";
import { useWords } from "../words/language.ts";
import type { Exchange, Part, ShownCall } from "./exchange.ts";
import { Markdown } from "./markdown.tsx";

export function ExchangeView({ exchange, onRetry }: { exchange: Exchange; onRetry?(): void }): VNode {
  const words = useWords().chat;
  const { question, parts, ending } = exchange;
  return (
    <article class="exchange" aria-busy={ending === undefined}>
      <p class="question">{question}</p>
      {parts.map((part, index) => (
        <PartView key={index} part={part} />
      ))}
      {ending === undefined && parts.at(-1)?.type !== "text" && <p class="working">{words.working}</p>}
      {ending === "stopped" && <p class="hint">{words.stopped}</p>}
      {(ending === "length" || ending === "content_filter") && <p class="warning">{words.endedEarly}</p>}
      {typeof ending === "object" && <FaultNote fault={ending} onRetry={onRetry} />}
    </article>
  );
}

function PartView({ part }: { part: Part }): VNode | null {
  const words = useWords().chat;
  if ("name" in part) return <CallView record={part} />;
  if (part.text.trim() === "") return null;
  if (part.type === "text") return <Markdown text={part.text} />;
  return (
    <details class="reasoning">
      <summary>{words.reasoning}</summary>
      <p>{part.text.trim()}</p>
    </details>
  );
}

function CallView({ record }: { record: ShownCall }): VNode {
  const { name, result, text = "", images = [], files, error, source } = record;
  // A call that could not be read has no arguments to show.
  const written = (error && source) || formatCall(record);
  const head = written.startsWith(name) ? name : "";
  return (
    <div class={error ? "call failed" : "call"}>
      <code>
        <b>{head}</b>
        {written.slice(head.length)}
      </code>
      {error && <FaultText fault={error} />}
      {result && <ToolResult name={name} data={result} text={text} images={images} files={files} isBrief />}
    </div>
  );
}
