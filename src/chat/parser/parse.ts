import type { ToolCall, ToolSignature } from "./call.ts";
import { Scanner } from "./scanner.ts";

/**
 * The calls to `tools` that a model wrote in `text`, in order. A call in reasoning, in inline code or after a result
 * that the model made up is left out, and so is one that cannot be read without guessing.
 */
export function parseToolCalls(text: string, tools: readonly ToolSignature[]): ToolCall[] {
  const findings = new Scanner(tools).end(text);
  return findings
    .slice(findings.findLastIndex(({ type }) => type === "retract") + 1)
    .flatMap((finding) => (finding.type === "call" ? [finding.call] : []))
    .filter(({ name, fault }) => !fault && tools.some((tool) => tool.name === name))
    .map((call) => ({ name: call.name, arguments: call.arguments }));
}
