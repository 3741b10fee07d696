import type { CallRecord, Fault, FinishReason, Message, TurnEvent } from "../../src/chat/events.ts";
import { Transcript } from "../../src/chat/transcript.ts";

/** A call as the model wrote it, with its answer once that has come. */
export type ShownCall = CallRecord & { readonly type: "call" | "result"; readonly source?: string };

export type Part = { readonly type: "text" | "reasoning"; readonly text: string } | ShownCall;

/** A question, and as much of the turn that answers it as has come. */
export class Exchange {
  readonly question: string;
  readonly parts: Part[] = [];
  ending: FinishReason | "stopped" | Fault | undefined;
  /** Kept here as well as on the server, so that a turn that is stopped stays in the context. */
  readonly #transcript = new Transcript();
  #notebook: string | undefined;

  constructor(question: string) {
    this.question = question;
  }

  /** Nothing for a question that got no answer: asking again must not ask it twice. */
  get messages(): Message[] {
    const { content } = this.#transcript;
    if (content === "") return [];
    return [
      { role: "user", content: this.question },
      { role: "assistant", content, notebook: this.#notebook },
    ];
  }

  add(event: TurnEvent): void {
    if (event.type === "done") {
      this.ending = event.error ?? event.finish_reason;
      this.#notebook = event.message.notebook;
      return;
    }
    this.#transcript.add(event);
    const last = this.parts.at(-1);
    if (event.type === "result") this.parts.splice(-1, 1, { ...last, ...event });
    else if (event.type === "call") this.parts.push(event);
    else if (event.type === "retract") this.#retract(event.length);
    else if (last?.type === event.type) this.parts.splice(-1, 1, { type: event.type, text: last.text + event.text });
    else this.parts.push(event);
  }

  #retract(length: number): void {
    const last = this.parts.at(-1);
    if (last?.type !== "text" || length === 0) return;
    const [text, reasoning] = [last.text.slice(0, -length), last.text.slice(-length)];
    this.parts.splice(-1, 1, { type: "text", text }, { type: "reasoning", text: reasoning });
  }
}
