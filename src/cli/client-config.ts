import { parseArgs } from "node:util";
import { readConfig, TOOL_FLAGS, UsageError } from "../config.ts";
import { EXIT, type ExitCode, print, printError } from "./command.ts";
import { type ServeCommand, serveCommand } from "./serve-command.ts";
import { quote } from "./shell.ts";

/** Where a snippet goes, and the snippet. */
type Step = readonly [instruction: string, snippet: string];

const json = (value: object): string => JSON.stringify(value, null, 2);

const CLIENTS: Readonly<Record<string, (sangi: ServeCommand) => readonly Step[]>> = {
  "claude-desktop": (sangi) => [
    [
      "Add this to claude_desktop_config.json (Settings > Developer > Edit Config), then restart the app:",
      json({ mcpServers: { sangi } }),
    ],
  ],
  "claude-code": (sangi) => [
    ["Run this:", `claude mcp add sangi -- ${[sangi.command, ...sangi.args].map((word) => quote(word)).join(" ")}`],
    ["Or add this to a project's .mcp.json:", json({ mcpServers: { sangi } })],
  ],
  cursor: (sangi) => [
    ["Add this to ~/.cursor/mcp.json, or to a project's .cursor/mcp.json:", json({ mcpServers: { sangi } })],
  ],
  vscode: (sangi) => [
    ["Add this to a workspace's .vscode/mcp.json:", json({ servers: { sangi: { type: "stdio", ...sangi } } })],
  ],
  // A JSON string, or a list of them, is also valid TOML.
  codex: ({ command, args }) => [
    [
      "Add this to ~/.codex/config.toml:",
      `[mcp_servers.sangi]\ncommand = ${JSON.stringify(command)}\nargs = ${JSON.stringify(args)}`,
    ],
  ],
};

/** Prints and never writes. Instructions go to stderr, so that the snippet alone can be piped. */
export async function run(args: string[]): Promise<ExitCode> {
  const { values: flags, positionals } = parseArgs({ args, options: TOOL_FLAGS, allowPositionals: true });
  const letters = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, "");
  const client = Object.entries(CLIENTS).find(([name]) => letters(name) === letters(positionals.join("")));
  if (!client) throw new UsageError(`Name a client: ${Object.keys(CLIENTS).join(", ")}.`);

  const [, stepsFor] = client;
  for (const [instruction, snippet] of stepsFor(serveCommand(readConfig(flags)))) {
    printError(instruction);
    print(snippet);
  }
  return EXIT.ok;
}
