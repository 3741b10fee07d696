// The package as its users get it: installed outside the checkout, from a tarball, a git URL and a desktop bundle.
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { getMcpConfigForManifest, unpackExtension } from "@anthropic-ai/mcpb";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { pdfFile } from "../support/documents.ts";
import { scratchFolder } from "../support/scratch.ts";
import { condaProgram } from "./programs.ts";

const INSTALL_MS = 15 * 60_000;
const CHECKOUT = resolve(import.meta.dirname, "../..");
const NODES = { "this Node": process.execPath, "the current LTS": condaProgram("node-lts", "node") };

const CONSUMER = `
import { type CalculateResult, calculate, defineTool, parseToolCalls, ToolError, z } from "sangi-mcp";

export const shout = defineTool({
  name: "shout",
  description: "Gives a word in capitals.",
  input: { word: z.string() },
  run: ({ word }) => {
    if (word === "") throw new ToolError("empty", "Give a word.");
    return { loud: word.toUpperCase() };
  },
});

export const sum: CalculateResult = calculate("0.1 + 0.2", { digits: 20 });
export const names: string[] = parseToolCalls("", []).map(({ name }) => name);
// @ts-expect-error If the types were missing, this would pass for any.
export const wrong = () => calculate(1);
`;

const stage = mkdtempSync(join(tmpdir(), "sangi-install-"));
const clone = join(stage, "clone");

/** Runs a command with the given Node first on the PATH. */
async function run(command: string, args: string[], cwd: string, node = process.execPath) {
  const env = { ...process.env, PATH: `${dirname(node)}${delimiter}${process.env.PATH}` };
  return (await promisify(execFile)(command, args, { cwd, env })).stdout;
}

function megabytesIn(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.reduce((sum, file) => sum + statSync(join(file.parentPath, file.name)).size, 0) / 1e6;
}

async function connect(command: string, args: string[], env = {}) {
  const client = new Client({ name: "test", version: "1" });
  const options = { command, args, env: { ...env, XDG_CACHE_HOME: scratchFolder() }, cwd: scratchFolder() };
  await client.connect(new StdioClientTransport({ ...options, stderr: "ignore" }));
  onTestFinished(() => client.close());
  return client;
}

async function expectToolsToWork(client: Client) {
  const call = (name: string, input: Record<string, unknown>) => client.callTool({ name, arguments: input });
  expect(await call("calculate", { expression: "(15 + 25) × 3 - sqrt(144)" })).toMatchObject({
    content: [{ text: "(15 + 25) × 3 - sqrt(144) = 108" }],
  });
  // Monday to Friday, less Shōwa Day.
  expect(await call("calculate", { expression: 'workdays(2027-04-26, 2027-04-30, "JP")' })).toMatchObject({
    structuredContent: { result: 4 },
  });
  expect((await call("plot", { expressions: ["sin(x)"], title: "正弦" })).content).toContainEqual(
    expect.objectContaining({ mimeType: "image/png", data: expect.stringMatching(/^iVBORw0KGgo/) }),
  );
  await expect
    .poll(() => call("search_docs", { query: "warranty" }), { timeout: 30_000 })
    .toMatchObject({ structuredContent: { results: [{ source: "manual.pdf", page: 1 }] } });
}

const documents = () => scratchFolder({ "manual.pdf": pdfFile([[["The warranty lasts two years.", 12]]]) });

beforeAll(async () => {
  // Packing builds again, which must not happen under the other tests' feet.
  await run("git", ["clone", "--quiet", CHECKOUT, clone], stage);
  symlinkSync(join(CHECKOUT, "node_modules"), join(clone, "node_modules"), "junction");
  await run("npm", ["pack", "--pack-destination", stage], clone);
}, INSTALL_MS);

afterAll(() => rmSync(stage, { recursive: true, force: true }));

describe.each(Object.entries(NODES))("on %s", (_name, node) => {
  test.each([
    ["a tarball", join(stage, `${manifest.name}-${manifest.version}.tgz`)],
    ["a git URL", `git+${pathToFileURL(clone)}`],
  ])("installed from %s, everything works", { timeout: INSTALL_MS }, async (_source, specifier) => {
    const project = scratchFolder({ "package.json": '{"type":"module"}', "tools.ts": CONSUMER });
    await run("npm", ["install", "--no-audit", "--no-fund", specifier], project, node);
    expect(megabytesIn(join(project, "node_modules"))).toBeLessThanOrEqual(30);

    const flags = ["--docs", documents(), "--tools", join(project, "tools.ts")];
    const client = await connect(node, [join(project, "node_modules", ".bin", "sangi"), "serve", ...flags]);
    await expectToolsToWork(client);
    expect(await client.callTool({ name: "shout", arguments: { word: "hey" } })).toMatchObject({
      structuredContent: { loud: "HEY" },
    });

    const script = 'import { calculate } from "sangi-mcp"; console.log(calculate("2027-03-01 - 1 day").result)';
    expect(await run(node, ["--input-type=module", "--eval", script], project)).toBe("2027-02-28\n");
    const compiler = join(CHECKOUT, "node_modules", "typescript", "bin", "tsc");
    expect(await run(node, [compiler, "--noEmit", "--strict", "--module", "nodenext", "tools.ts"], project)).toBe("");
  });
});

describe("the desktop bundle", () => {
  const extensionPath = join(stage, "unpacked");

  beforeAll(async () => {
    await run("npm", ["run", "mcpb"], clone);
    mkdirSync(extensionPath);
    await unpackExtension({ mcpbPath: join(clone, "sangi.mcpb"), outputDir: extensionPath, silent: true });
  }, INSTALL_MS);

  async function startAsDesktop(userConfig: Record<string, string>) {
    const bundled = JSON.parse(readFileSync(join(extensionPath, "manifest.json"), "utf8"));
    const options = { manifest: bundled, extensionPath, systemDirs: {}, userConfig, pathSeparator: "/" };
    const config = await getMcpConfigForManifest(options);
    return connect(process.execPath, config?.args ?? [], config?.env);
  }

  test("serves the folders that were picked", async () => {
    const client = await startAsDesktop({ docs: documents(), data: scratchFolder({ "a.csv": "n\n0.1\n0.2\n" }) });
    await expectToolsToWork(client);
    expect(
      await client.callTool({ name: "analyze_table", arguments: { file: "a.csv", expression: "sum(n)" } }),
    ).toMatchObject({ structuredContent: { result: 0.3 } });
  });

  test("starts with no folder picked", async () => {
    const names = (await (await startAsDesktop({})).listTools()).tools.map(({ name }) => name);
    expect(names).toContain("calculate");
    expect(names).not.toContain("search_docs");
  });
});
