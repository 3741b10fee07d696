import type { VNode } from "preact";

/** A tool's wording. Each line is a paragraph, so that a line that wraps can be told from the next. */
export function Lines({ text }: { text: string }): VNode {
  return (
    <div class="lines">
      {text.split("\n").map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </div>
  );
}
