import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ChatStatus } from "../api.ts";
import { focusIfKeyboard, TextBox } from "../parts/text-box.tsx";
import { useWords } from "../words/language.ts";
import { ExchangeView } from "./exchange-view.tsx";
import { useChat } from "./use-chat.ts";
import { useFollowing } from "./use-following.ts";

const SETUP = "LLM_BASE_URL=http://localhost:11434/v1\nLLM_MODEL=gemma3";

interface Props {
  readonly status: ChatStatus;
  readonly isShown: boolean;
}

export function Chat({ status, isShown }: Props): VNode {
  const words = useWords().chat;
  if (status.configured) return <Conversation status={status} isShown={isShown} />;
  return (
    <div class="card notice" hidden={!isShown}>
      <h1>{words.setupTitle}</h1>
      <p>{words.setup}</p>
      <pre>{SETUP}</pre>
      <p class="muted">{words.setupNote}</p>
    </div>
  );
}

function Conversation({ status, isShown }: Props): VNode {
  const words = useWords().chat;
  const { exchanges, isAnswering, ask, retry, stop, restart } = useChat();
  const [draft, setDraft] = useState("");
  const box = useRef<HTMLTextAreaElement>(null);
  const log = useRef<HTMLDivElement>(null);
  const isEmpty = exchanges.length === 0;

  useEffect(() => {
    if (isShown) focusIfKeyboard(box);
  }, [isShown, isEmpty]);
  useFollowing(log, isShown ? exchanges.at(-1) : undefined);

  function submit(event: Event): void {
    event.preventDefault();
    if (isAnswering || draft.trim() === "") return;
    ask(draft.trim());
    setDraft("");
  }

  return (
    <div class="column chat" hidden={!isShown}>
      <hgroup class={isEmpty ? "intro" : "unseen"}>
        <h1>{words.title}</h1>
        <p>{words.lead}</p>
      </hgroup>
      {isEmpty && (
        <ul class="suggestions">
          {words.suggestions.map((suggestion) => (
            <li key={suggestion}>
              <button type="button" onClick={() => ask(suggestion)}>
                {suggestion}
              </button>
            </li>
          ))}
        </ul>
      )}
      <div ref={log} class="exchanges" role="log" aria-label={words.conversation}>
        {exchanges.map((exchange, index) => (
          <ExchangeView key={index} exchange={exchange} onRetry={exchange === exchanges.at(-1) ? retry : undefined} />
        ))}
      </div>
      <div class="dock">
        <form class="card composer" onSubmit={submit}>
          <TextBox
            boxRef={box}
            value={draft}
            onText={setDraft}
            aria-label={words.message}
            placeholder={words.placeholder}
            enterkeyhint="send"
          />
          <button type="button" class={isAnswering ? "" : "primary"} onClick={isAnswering ? stop : submit}>
            {isAnswering ? words.stop : words.send}
          </button>
        </form>
        <div class="hint">
          <span>{status.model}</span>
          <button type="button" class="quiet" hidden={isEmpty} onClick={restart}>
            {words.restart}
          </button>
        </div>
      </div>
    </div>
  );
}
