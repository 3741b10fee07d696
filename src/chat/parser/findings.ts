import type { WrittenCall } from "./call.ts";

export type Finding =
  | { readonly type: "text" | "reasoning"; readonly text: string }
  | { readonly type: "call"; readonly call: WrittenCall }
  /** All that was found so far was reasoning. */
  | { readonly type: "retract" }
  /** The model has begun to make up a result. Nothing after this counts. */
  | { readonly type: "invention" };

/** Collects what a scanner finds. Text has no white space at either end, and none of the markup around a call. */
export class Findings {
  #found: Finding[] = [];
  #held = "";
  #lastShown = "";

  /** The last character of the text so far, white space aside. */
  get lastShown(): string {
    return this.#lastShown;
  }

  /** Keeps back text that is shown if prose follows it, and dropped if a call does. */
  hold(text: string): void {
    this.#held += text;
  }

  show(text: string): void {
    const shown = this.#held + text;
    this.#extend("text", this.#lastShown === "" ? shown.trimStart() : shown);
    this.#lastShown = shown.trimEnd().at(-1) ?? this.#lastShown;
    this.#held = "";
  }

  /** At the end of the reply. */
  release(): void {
    this.#held = this.#held.trimEnd();
    this.show("");
  }

  addReasoning(text: string): void {
    this.#extend("reasoning", text);
  }

  /** Ends the text so far with these. */
  add(findings: readonly Finding[]): void {
    for (const finding of findings) this.#found.push(finding);
    this.#held = this.#lastShown = "";
  }

  /** What has been found since the last `take`. */
  take(): Finding[] {
    const found = this.#found;
    this.#found = [];
    return found;
  }

  #extend(type: "text" | "reasoning", text: string): void {
    const last = this.#found.at(-1);
    if (last?.type === type) this.#found[this.#found.length - 1] = { type, text: last.text + text };
    else if (text !== "") this.#found.push({ type, text });
  }
}
