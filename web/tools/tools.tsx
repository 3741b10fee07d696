import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { ToolDescription } from "../../src/runtime/runtime.ts";
import { useWords } from "../words/language.ts";
import { ToolForm } from "./tool-form.tsx";

interface Props {
  readonly tools: readonly ToolDescription[];
  readonly chosen: string | undefined;
  readonly isShown: boolean;
}

export function Tools({ tools, chosen, isShown }: Props): VNode {
  const words = useWords().tools;
  const last = useRef("plot");
  const current = tools.find(({ name }) => name === (chosen ?? last.current)) ?? tools[0];
  last.current = current?.name ?? "";
  const titleOf = ({ name, title }: ToolDescription): string => words.titles[name] ?? title;

  return (
    <div class="tools" hidden={!isShown}>
      <nav aria-label={words.choose}>
        {tools.map((tool) => (
          <a key={tool.name} href={`#tools/${tool.name}`} aria-current={tool === current ? "true" : undefined}>
            {titleOf(tool)}
          </a>
        ))}
      </nav>
      <select
        aria-label={words.choose}
        value={current?.name}
        onChange={(event) => location.assign(`#tools/${event.currentTarget.value}`)}
      >
        {tools.map((tool) => (
          <option key={tool.name} value={tool.name}>
            {titleOf(tool)}
          </option>
        ))}
      </select>
      {tools.map((tool) => (
        <ToolForm key={tool.name} tool={tool} title={titleOf(tool)} isShown={tool === current} />
      ))}
    </div>
  );
}
