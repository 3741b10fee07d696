import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ToolDescription } from "../src/runtime/runtime.ts";

const RUN_AND_SAVE = 'process.on("exit", require("./dist/sangi.cjs").saveCodeCaches)';
const CLIENT = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "build", version: "1" } };
const TYPICAL_EXPRESSIONS = [
  "1280.50 * 3 * (1 + 8%)^2 / 7 - 1/3",
  "x = sqrt(2.5); round(sin(x) * exp(x) + ln(x) / log10(x), 4) + cos(30°)^x",
  "mean([1, 2, 4]) * 2 km to mi",
];

/** Plays a client's first moves against the built server, which then saves the code that V8 compiled for them. */
export function saveCodeCaches(tools: readonly ToolDescription[]): void {
  const calls = [
    ...tools.filter(({ example, annotations }) => example && annotations.openWorldHint === false),
    ...TYPICAL_EXPRESSIONS.map((expression) => ({ name: "calculate", example: { expression } })),
  ].map(({ name, example }, index) => ({ id: 3 + index, method: "tools/call", params: { name, arguments: example } }));
  const session = [
    { id: 1, method: "initialize", params: CLIENT },
    { method: "notifications/initialized" },
    { id: 2, method: "tools/list" },
    ...calls,
  ];
  const emptyFolder = mkdtempSync(join(tmpdir(), "sangi-build-"));
  execFileSync(process.execPath, ["--eval", RUN_AND_SAVE, "sangi", "serve", "--docs", emptyFolder], {
    env: { ...process.env, XDG_CACHE_HOME: join(emptyFolder, ".cache") },
    input: session.map((message) => JSON.stringify({ jsonrpc: "2.0", ...message })).join("\n"),
    stdio: "pipe",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  rmSync(emptyFolder, { recursive: true });
}
