import { parseArgs } from "node:util";
import manifest from "../../package.json" with { type: "json" };
import { createApp } from "../app.ts";
import { inheritedEnvironment, readConfig, TOOL_FLAGS } from "../config.ts";
import type { ToolDescription } from "../runtime/runtime.ts";
import { abridge } from "../tool/abridge.ts";
import { EXIT, type ExitCode, print } from "./command.ts";
import { Client, StdioClientTransport } from "./mcp-client.ts";
import { serveCommand } from "./serve-command.ts";

const FLAGS = { ...TOOL_FLAGS, live: { type: "boolean" } } as const;

interface Verdict {
  readonly status: "ok" | "FAILED" | "skipped";
  readonly detail: string;
}

export async function run(args: string[]): Promise<ExitCode> {
  const { values: flags } = parseArgs({ args, options: FLAGS });
  const config = readConfig(flags);
  // MCP's tool list has no place for examples, so they come from our own.
  const tools = await (await createApp(config)).list();

  const client = new Client({ name: "sangi check", version: manifest.version });
  await client.connect(
    new StdioClientTransport({ ...serveCommand(config), env: { ...inheritedEnvironment(), SANGI_LOG: "error" } }),
  );
  print(
    `sangi ${client.getServerVersion()?.version} started and lists ${(await client.listTools()).tools.length} tools.`,
  );

  const counts = { ok: 0, FAILED: 0, skipped: 0 };
  const width = Math.max(...tools.map(({ name }) => name.length));
  for (const tool of tools) {
    const { status, detail } = await tryExample(client, tool, flags.live ?? false);
    counts[status]++;
    print(`${status.padEnd(7)}  ${tool.name.padEnd(width)}  ${detail}`);
  }
  await client.close();
  print(`${counts.ok} passed, ${counts.FAILED} failed, ${counts.skipped} skipped`);
  return counts.FAILED === 0 ? EXIT.ok : EXIT.refused;
}

async function tryExample(client: Client, tool: ToolDescription, isLive: boolean): Promise<Verdict> {
  const { name, example, annotations, usesNotebook } = tool;
  if (!example) return { status: "skipped", detail: "It has no example." };
  // The notebook ends with the server that we started, so changing it is harmless.
  if (!annotations.readOnlyHint && !usesNotebook) return { status: "skipped", detail: "It may change something." };
  if (annotations.openWorldHint !== false && !isLive)
    return { status: "skipped", detail: "It goes online: add --live." };
  try {
    const { isError, content } = await client.callTool({ name, arguments: example });
    const text = content.map((part) => (part.type === "text" ? part.text : "")).join(" ");
    return isError
      ? { status: "FAILED", detail: text }
      : { status: "ok", detail: abridge(text.replace(/\s+/g, " "), 80) };
  } catch (error) {
    return { status: "FAILED", detail: String(error) };
  }
}
