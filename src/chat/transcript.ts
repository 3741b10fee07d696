import type { CallRecord, Progress } from "./events.ts";
import type { WireMessage } from "./llm/model.ts";

/** JSON holds no raw line break, so a result is one line and nothing in it can pass for a call or a label. */
const RESULT = /^(Result from [\w.-]+:\n\{[^\n]*\})$/m;

/** A call in the form that the prompt asks for. */
export function formatCall({ name, arguments: given }: Pick<CallRecord, "name" | "arguments">): string {
  const pairs = Object.entries(given).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
  return `${name}(${pairs.join(", ")})`;
}

/** `<|` is escaped because some servers would read a document's `<|im_end|>` as the end of the message. */
export function resultJson({ result, error }: CallRecord): string {
  return JSON.stringify(result ?? { error }).replace(/<(?=[|｜])/g, "\\u003c");
}

export function formatResult(record: CallRecord): string {
  return `Result from ${record.name}:\n${resultJson(record)}`;
}

/** A turn as one text: the model's words, with each call followed by its result. */
export class Transcript {
  #content = "";
  #followsResult = false;

  get content(): string {
    return this.#content;
  }

  /** Returns what the event adds to the text. */
  add(event: Progress): string {
    switch (event.type) {
      case "reasoning":
        return "";
      case "retract":
        this.#content = this.#content.slice(0, this.#content.length - event.length);
        return "";
      case "text":
        return this.#append(event.text, this.#followsResult);
      case "call":
        return event.source && this.#append(event.source, true);
      case "result": {
        const added = this.#append(formatResult(event), true);
        this.#followsResult = true;
        return added;
      }
    }
  }

  #append(text: string, isParagraph: boolean): string {
    const needsBreak = isParagraph && this.#content !== "" && !this.#content.endsWith("\n\n");
    const added = needsBreak ? `\n\n${text}` : text;
    this.#content += added;
    this.#followsResult = false;
    return added;
  }
}

/**
 * An earlier turn's text, as the exchange that it was. A model that is shown results in its own messages learns to
 * write them itself.
 */
export function unfoldTurn(content: string): WireMessage[] {
  return content
    .split(RESULT)
    .map((text, index): WireMessage => ({ role: index % 2 === 0 ? "assistant" : "user", content: text.trim() }));
}
