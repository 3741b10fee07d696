import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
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
  const view = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!isShown) return;
    view.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    // From the list, the keyboard goes on to the form and not to the twenty links after this one.
    if (document.activeElement?.matches(".tools > nav a")) view.current?.querySelector("h1")?.focus();
    scrollTo(0, 0);
  }, [isShown, current]);

  return (
    <div ref={view} class="tools" hidden={!isShown}>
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
