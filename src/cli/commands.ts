import type { Command } from "./command.ts";

interface Listing {
  /** Each way to call the command, with what it does. */
  readonly usage: Readonly<Record<string, string>>;
  load(): Promise<Command>;
}

export const commands: ReadonlyMap<string, Listing> = new Map(
  Object.entries<Listing>({
    serve: {
      usage: {
        serve: "Serve MCP on stdin and stdout",
        "serve --http [--port 5000] [--host H]": "Serve MCP, REST, chat and the web page",
      },
      load: () => import("./serve.ts"),
    },
    calc: {
      usage: { "calc [EXPR] [--digits N] [--json]": "Calculate; with no EXPR, each line of stdin" },
      load: () => import("./calc.ts"),
    },
    call: {
      usage: { "call TOOL key=value… [--json] [-o FILE]": "Call any tool; -o names its picture" },
      load: () => import("./call.ts"),
    },
    tools: {
      usage: { "tools [TOOL] [--json]": "List the tools, or show one's arguments" },
      load: () => import("./tools.ts"),
    },
    check: {
      usage: { "check [--live]": "Try each tool as a client; --live, the online ones too" },
      load: () => import("./check.ts"),
    },
    config: {
      usage: { "config CLIENT": "Print the set-up for claude-desktop, claude-code, cursor, vscode or codex" },
      load: () => import("./client-config.ts"),
    },
    chat: {
      usage: { chat: "Chat with a model that can use the tools" },
      load: () => import("./chat.ts"),
    },
  }),
);

const TOOL_FLAGS_HELP = `Flags that choose the tools:
  --toolsets LIST  Of calculator, data, electronics, currency, weather, docs; or none (default: all usable)
  --data DIR       The only folder whose tables may be read
  --docs DIR       The documents to search
  --tools FILE     A module of your own tools`;

/** The help for one command, or for all of them. */
export function helpText(only?: string): string {
  const lines = [...commands].flatMap(([name, { usage }]) => (only && only !== name ? [] : Object.entries(usage)));
  const width = Math.max(...lines.map(([form]) => form.length));
  return [
    `Usage:\n${lines.map(([form, purpose]) => `  sangi ${form.padEnd(width)}  ${purpose}`).join("\n")}`,
    ...(only === "calc" ? [] : [TOOL_FLAGS_HELP]),
    "Exit codes: 0 done, 1 refused or failed, 2 wrong usage.",
  ].join("\n\n");
}
