// A round's calls and results, as the messages that the model gets in the next round.

import type { CallRecord } from "./events.ts";
import type { WireMessage } from "./llm/model.ts";
import type { Step } from "./reply.ts";
import { formatResult, resultJson } from "./transcript.ts";

export type Answered = [Step, CallRecord][];

export function asText(text: string, answered: Answered): WireMessage[] {
  const written = [text, ...answered.flatMap(([{ lead, source }]) => [lead, source])];
  return [
    { role: "assistant", content: written.filter(Boolean).join("\n") },
    { role: "user", content: answered.map(([, record]) => formatResult(record)).join("\n\n") },
  ];
}

export function asNative(text: string, answered: Answered): WireMessage[] {
  // Servers parse the arguments in the history, and refuse the request if they are broken.
  const calls = answered.flatMap(([{ native, name, fault }]) =>
    native ? [{ ...native, function: { name, arguments: (!fault && native.function.arguments) || "{}" } }] : [],
  );
  return [
    { role: "assistant", content: text, tool_calls: calls },
    ...answered.map(
      ([{ native }, record]): WireMessage => ({ role: "tool", tool_call_id: native?.id, content: resultJson(record) }),
    ),
  ];
}
