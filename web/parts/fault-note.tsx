import type { VNode } from "preact";
import type { Fault } from "../../src/chat/events.ts";
import { useWords } from "../words/language.ts";

/** The server's messages are English, and may point at a place with a caret on a line of its own. */
export function FaultText({ fault }: { fault: Fault }): VNode {
  const { offline } = useWords();
  if (fault.code === "offline") return <p>{offline}</p>;
  const [sentence, ...place] = fault.message.split("\n");
  return (
    <div lang="en">
      <p>{sentence}</p>
      {place.length > 0 && <pre>{place.join("\n")}</pre>}
    </div>
  );
}

export function FaultNote({ fault, onRetry }: { fault: Fault; onRetry?(): void }): VNode {
  const { retry } = useWords();
  return (
    <div class="fault" role="alert">
      <FaultText fault={fault} />
      {onRetry && (
        <button type="button" onClick={onRetry}>
          {retry}
        </button>
      )}
    </div>
  );
}
