import type { ToolSignature, WrittenCall } from "./call.ts";
import { Scanner } from "./scanner.ts";

/** Alone on its line, or after a bullet, a colon or the end of a sentence. */
const LAST_CALL = /(^|^[-*] |^\d+\. |[:.!] |[：。！])([a-z][\w.-]{2,63}\(.*)$/s;
const MISPLACED = "This call was not made. To make it, write it on a line of its own.";

/** A call at the very end of a text that the scanner passed as prose: to a tool that we lack, or out of place. */
export function findStrayCall(text: string, tools: readonly ToolSignature[]): WrittenCall | undefined {
  const lastLine = text.slice(text.lastIndexOf("\n") + 1).trim();
  const [, lead, source] = (lastLine.endsWith(")") && LAST_CALL.exec(lastLine)) || [];
  const [finding] = source ? new Scanner([]).end(`[${source}]`) : [];
  if (finding?.type !== "call" || finding.call.source !== source) return undefined;
  const { call } = finding;
  if (tools.some(({ name }) => name === call.name)) return { ...call, fault: MISPLACED };
  return lead === "" ? call : undefined;
}
