import type { ContentPart, Message } from "./events.ts";
import type { WireMessage } from "./llm/model.ts";
import { unfoldTurn } from "./transcript.ts";

type Content = WireMessage["content"];

/** The messages as the model gets them: the caller's instructions and ours as one, then the turns so far. */
export function openConversation(
  messages: readonly Message[],
  ourInstructions: string,
  systemRole: "system" | "user",
): WireMessage[] {
  const theirs = messages.filter(({ role }) => role === "system" || role === "developer");
  const instructions = [...theirs.map(({ content }) => textOf(content)), ourInstructions].filter(Boolean).join("\n\n");
  const turns = messages.flatMap(({ role, content }): WireMessage[] => {
    if (role === "assistant") return unfoldTurn(textOf(content));
    const isText = typeof content === "string" || content.every(({ type }) => type === "text");
    return role === "user" ? [{ role, content: isText ? textOf(content) : content }] : [];
  });
  return extend([], [{ role: systemRole, content: instructions }, ...turns]);
}

/** Many chat templates refuse an empty message, or two in a row from one side. So these are left out, or joined. */
export function extend(conversation: readonly WireMessage[], messages: readonly WireMessage[]): WireMessage[] {
  const extended = [...conversation];
  for (const message of messages) {
    if (message.content === "" && !message.tool_calls) continue;
    const last = extended.at(-1);
    if (last?.role !== message.role || message.role === "tool") extended.push(message);
    else extended[extended.length - 1] = { ...message, content: join(last.content, message.content) };
  }
  return extended;
}

function join(first: Content, second: Content): Content {
  if (typeof first === "string" && typeof second === "string") return `${first}\n\n${second}`;
  return [...partsOf(first), ...partsOf(second)];
}

function partsOf(content: Content): readonly ContentPart[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

function textOf(content: Content): string {
  return partsOf(content)
    .flatMap(({ text }) => text ?? [])
    .join("\n");
}
