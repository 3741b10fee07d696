import { ChatError } from "./chat-error.ts";
import type { Progress } from "./events.ts";
import type { Delta, Ending, NativeCall } from "./llm/model.ts";
import type { ToolSignature, WrittenCall } from "./parser/call.ts";
import type { Finding } from "./parser/findings.ts";
import { callWith } from "./parser/json-calls.ts";
import { Scanner } from "./parser/scanner.ts";
import { findStrayCall } from "./parser/stray-call.ts";
import { formatCall } from "./transcript.ts";

const CALL_LIMIT = 32;
const LENGTH_LIMIT = 1_000_000;

export interface Step extends WrittenCall {
  /** What the model wrote since its previous call. */
  readonly lead: string;
  readonly source: string;
  /** Present if the call came through native tool calling. */
  readonly native?: NativeCall;
}

/** One reply of the model. Text after the last call is left out: it was written without the results. */
export interface Reply {
  /** The text before the first call. */
  readonly text: string;
  readonly steps: readonly Step[];
  readonly inventedResult: boolean;
  /** Absent if we stopped the reply ourselves. */
  readonly ending?: Ending;
}

/** Passes on the text as it comes. Calls wait for the reply's end, because a late `</think>` may yet undo them. */
export async function* readReply(
  deltas: AsyncIterable<Delta>,
  tools: readonly ToolSignature[],
): AsyncGenerator<Progress, Reply> {
  const scanner = new Scanner(tools);
  const draft = new Draft();
  let length = 0;
  for await (const delta of deltas) {
    length += delta.type === "end" ? 0 : delta.text.length;
    if (delta.type === "reasoning") yield delta;
    else for (const event of draft.add(delta.type === "end" ? scanner.end() : scanner.push(delta.text))) yield event;
    if (delta.type === "end") return draft.finish(tools, delta);
    if (draft.inventedResult) break;
    if (length > LENGTH_LIMIT) throw new ChatError("model_loops", "The model's reply has no end, so it was stopped.");
    checkCallCount(draft.steps);
  }
  return draft.finish(tools);
}

class Draft {
  steps: Step[] = [];
  inventedResult = false;
  #text = "";
  #lead = "";

  *add(findings: readonly Finding[]): Generator<Progress> {
    for (const finding of findings) {
      if (finding.type === "invention") this.inventedResult = true;
      else if (finding.type === "retract") yield this.#retract();
      else if (finding.type === "call") this.#addCall(finding.call);
      else if (finding.type === "reasoning") yield finding;
      else if (this.steps.length > 0) this.#lead += finding.text;
      else {
        this.#text += finding.text;
        yield finding;
      }
    }
  }

  finish(tools: readonly ToolSignature[], ending?: Ending): Reply {
    const native = ending?.calls.map((call) => ({
      ...toStep(callWith(call.function.name, call.function.arguments), ""),
      native: call,
    }));
    const steps = [native, this.steps].find((found) => found?.length) ?? strayStep(this.#text, tools);
    checkCallCount(steps);
    return { text: this.#text, steps, inventedResult: this.inventedResult, ending };
  }

  #addCall(call: WrittenCall): void {
    this.steps.push(toStep(call, this.#lead));
    this.#lead = "";
  }

  #retract(): Progress {
    const { length } = this.#text;
    this.#text = this.#lead = "";
    this.steps = [];
    this.inventedResult = false;
    return { type: "retract", length };
  }
}

function toStep(call: WrittenCall, lead: string): Step {
  // The name goes into a label, and the model may have made it up.
  const name = call.name.replace(/[^\w.-]/g, "_").slice(0, 128) || "tool";
  return { ...call, name, lead, source: call.source ?? formatCall({ ...call, name }) };
}

/** A call that went out as text and ends the reply: the model awaits a result, so it is told why none came. */
function strayStep(text: string, tools: readonly ToolSignature[]): Step[] {
  const call = findStrayCall(text, tools);
  return call ? [toStep({ ...call, source: "" }, "")] : [];
}

function checkCallCount(steps: readonly Step[]): void {
  if (steps.length <= CALL_LIMIT) return;
  throw new ChatError("model_loops", `The model wrote more than ${CALL_LIMIT} calls in one reply, and none was run.`);
}
