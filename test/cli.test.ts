import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { runSangi, SANGI } from "./support/built.ts";
import { startLineClient } from "./support/line-client.ts";
import { scratchFolder } from "./support/scratch.ts";

test.concurrent.each([
  [["calc", "0.1 + 0.2"], "0.1 + 0.2 = 0.3"],
  [["calc", "1", "-", "3"], "1 - 3 = -2"],
  [["calc", "-2^2"], "-2^2 = -4"],
  [["calc", "pi", "--digits", "5"], "pi ≈ 3.1416"],
  [["calc", "2^10", "--json"], '{"result":1024,"exact":true}'],
  [["call", "add", "a=9007199254740993", "b=2"], "9007199254740993 + 2 = 9007199254740995"],
  [["call", "calculate", "expression=x = 3; 2x", "--json"], expect.stringContaining('"result":6')],
  [["tools", "--toolsets", "calculator"], expect.stringMatching(/^calculate +Calculate\nadd /)],
  [["tools", "power"], expect.stringContaining("sangi call power base=2 exponent=100")],
  [["--version"], manifest.version],
  [["--help"], expect.stringContaining("sangi serve")],
  [["calc", "--help"], expect.not.stringContaining("sangi serve")],
])("sangi %j", async (args, printed) => {
  const { code, stdout, stderr } = await runSangi(args);
  expect({ code, stdout: stdout.trimEnd(), stderr }).toEqual({ code: 0, stdout: printed, stderr: "" });
});

test.concurrent.each([
  [["calc", "1/0"], 1, /zero/],
  [[], 2, /Name a command/],
  [["serv"], 2, /Did you mean serve\?/],
  [["calc", "--digit", "3", "1"], 2, /--digit/],
  [["call", "ad"], 2, /Did you mean add\?/],
  [["call", "add", "1", "2"], 2, /key=value/],
  [["tools", "--toolsets", "calc"], 2, /Choose from calculator/],
  [["tools", "--toolsets", "docs"], 2, /--docs DIR/],
  [["serve", "--data", "no-such-folder"], 2, /--data needs a folder/],
  [["config", "notepad"], 2, /claude-desktop/],
])("sangi %j exits with %d", async (args, code, message) => {
  expect(await runSangi(args)).toEqual({ code, stdout: "", stderr: expect.stringMatching(message) });
});

test("calc answers a pipe line by line, goes on after an error, and reports it in the exit code", async () => {
  expect(await runSangi(["calc"], { input: "6 * 7\r\n\n# a note\n1/0\nans + 1" })).toEqual({
    code: 1,
    stdout: "6 * 7 = 42\nans + 1 = 43\n",
    stderr: expect.stringContaining("zero"),
  });
});

test("calc keeps a name that a line assigns", async () => {
  const { stdout } = await runSangi(["calc"], { input: "x = 1/3\n税率 = 10%\nx == 2\nx = x + 1\n3x * 税率" });
  expect(stdout.split("\n").at(-2)).toBe("3x * 税率 = 0.4");
});

test("check calls every offline tool's example", async () => {
  const { code, stdout } = await runSangi(["check"]);
  expect(stdout).toMatch(/ok +calculate .* = 108/);
  expect(stdout).toMatch(/\d+ passed, 0 failed/);
  expect(code).toBe(0);
});

describe("config", () => {
  test("prints a command that works from any folder, with no PATH", async () => {
    const { stdout } = await runSangi(["config", "Claude Desktop", "--data", "test"]);
    const { command, args } = JSON.parse(stdout).mcpServers.sangi;
    expect([command, ...args]).toEqual([process.execPath, SANGI, "serve", "--data", import.meta.dirname]);
  });

  test.each([
    ["claude-code", /^claude mcp add sangi -- .*serve\n\{\n {2}"mcpServers"/],
    ["cursor", /"mcpServers"/],
    ["vscode", /"servers".*"type": "stdio"/s],
    ["codex", /^\[mcp_servers\.sangi\]\ncommand = ".*"\nargs = \[".*","serve"\]/],
  ])("knows %s", async (client, form) => expect((await runSangi(["config", client])).stdout).toMatch(form));
});

test("damaged code caches cost only time", async () => {
  const dist = join(scratchFolder(), "dist");
  cpSync(dirname(SANGI), dist, { recursive: true, filter: (path) => !path.endsWith("assets") });
  const caches = readdirSync(join(dist, "app")).filter((name) => name.endsWith(".cache"));
  expect(caches.length).toBeGreaterThan(0);
  for (const [index, name] of caches.entries()) {
    const bytes = readFileSync(join(dist, "app", name));
    writeFileSync(join(dist, "app", name), index % 2 ? bytes.fill(0xa5, bytes.length >> 1) : "");
  }
  const client = startLineClient([join(dist, "sangi.cjs"), "serve"]);
  expect(await client.call("add", { a: 1, b: 2 })).toMatchObject({ structuredContent: { result: 3 } });
  await client.stop();
});
