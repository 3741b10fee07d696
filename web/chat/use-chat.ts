import { useRef, useState } from "preact/hooks";
import type { Message } from "../../src/chat/events.ts";
import { faultOf, streamTurn } from "../api.ts";
import { Exchange } from "./exchange.ts";

/** The page draws Markdown, and would show LaTeX as its source. */
const STYLE: Message = { role: "system", content: "Write mathematics as plain text, such as √2 × 3^4, not as LaTeX." };

export interface ChatState {
  readonly exchanges: readonly Exchange[];
  readonly isAnswering: boolean;
  ask(question: string): void;
  /** Asks the last question again. What a failed turn had already done stays, on the page and in the context. */
  retry(): void;
  stop(): void;
  restart(): void;
}

export function useChat(): ChatState {
  const [exchanges, setExchanges] = useState<readonly Exchange[]>([]);
  const answering = useRef<AbortController>(undefined);
  const last = exchanges.at(-1);

  async function answer(question: string, earlier: readonly Exchange[]): Promise<void> {
    const exchange = new Exchange(question);
    const redraw = (): void => setExchanges((all) => [...all]);
    const messages = [STYLE, ...earlier.flatMap((each) => each.messages), { role: "user", content: question } as const];
    answering.current = new AbortController();
    const { signal } = answering.current;
    setExchanges([...earlier, exchange]);
    try {
      for await (const event of streamTurn(messages, signal)) {
        exchange.add(event);
        redraw();
      }
      if (!exchange.ending) throw new Error("The stream ended early.");
    } catch (thrown) {
      exchange.ending = signal.aborted ? "stopped" : faultOf(thrown);
      redraw();
    }
  }

  function retry(): void {
    if (last) void answer(last.question, last.messages.length > 0 ? exchanges : exchanges.slice(0, -1));
  }

  function stop(): void {
    answering.current?.abort();
  }

  function restart(): void {
    stop();
    setExchanges([]);
  }

  const isAnswering = last !== undefined && last.ending === undefined;
  return { exchanges, isAnswering, ask: (question) => void answer(question, exchanges), retry, stop, restart };
}
