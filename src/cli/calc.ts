import { parseArgs } from "node:util";
import { createApp } from "../app.ts";
import { readConfig } from "../config.ts";
import { EXIT, type ExitCode, printError } from "./command.ts";
import { report } from "./report.ts";

const FLAGS = { digits: { type: "string" }, json: { type: "boolean" } } as const;
const ASSIGNMENT = /^\s*([\p{L}_][\p{L}\p{N}_]*)\s*[=＝](?![=＝])[^;；]+[;；]?\s*$/u;

type Answer = (expression: string) => Promise<ExitCode>;

export async function run(args: string[]): Promise<ExitCode> {
  // `-2^2` is an expression and not a flag. A space in front keeps it from being taken for one.
  const spaced = args.map((arg) => (/^-(?!-)/.test(arg) ? ` ${arg}` : arg));
  const { values: flags, positionals } = parseArgs({ args: spaced, options: FLAGS, allowPositionals: true });
  const runtime = await createApp(readConfig({ toolsets: "calculator" }));
  const answer: Answer = async (expression) => {
    const outcome = await runtime.call("calculate", { expression, digits: flags.digits });
    // Whoever types `x = 3` on a line expects x on the next.
    const name = outcome.ok && ASSIGNMENT.exec(expression)?.[1];
    const stored = name ? await runtime.call("memory_store", { name, value: "ans" }) : outcome;
    return report(stored.ok ? outcome : stored, flags.json);
  };
  return positionals.length > 0 ? answer(positionals.map((word) => word.trim()).join(" ")) : answerEachLine(answer);
}

async function answerEachLine(answer: Answer): Promise<ExitCode> {
  const { createInterface } = await import("node:readline");
  const isTyped = process.stdin.isTTY;
  const lines = createInterface({ input: process.stdin, output: isTyped ? process.stderr : undefined, prompt: "> " });
  let worst: ExitCode = EXIT.ok;
  let isOpen = true;
  lines.on("close", () => {
    isOpen = false;
  });
  if (isTyped) printError("Type an expression. ans is the last result, help() lists the functions, and Ctrl+D ends.");
  lines.prompt();
  for await (const line of lines) {
    if (/^\s*(exit|quit)\s*$/.test(line)) break;
    const code = /^\s*(#|$)/.test(line) ? EXIT.ok : await answer(line);
    if (code !== EXIT.ok && !isTyped) worst = code;
    if (isTyped && isOpen) lines.prompt();
  }
  return worst;
}
