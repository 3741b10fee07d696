import type { VNode } from "preact";
import { useWords } from "../words/language.ts";

export interface Entry {
  readonly expression: string;
  readonly answer: string;
  readonly time: string;
}

interface Props {
  readonly entries: readonly Entry[];
  onPick(expression: string): void;
  onClear(): void;
}

export function History({ entries, onPick, onClear }: Props): VNode {
  const words = useWords().calculator;
  return (
    <section class="history" aria-labelledby="history-title">
      <header>
        <h2 id="history-title">{words.history}</h2>
        <button type="button" class="quiet" onClick={onClear}>
          {words.clear}
        </button>
      </header>
      <ol>
        {entries.toReversed().map(({ expression, answer, time }) => (
          <li key={time + expression}>
            <button type="button" onClick={() => onPick(expression)}>
              <span class="muted">{expression}</span> <span>{answer}</span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
