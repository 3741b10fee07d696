import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { connectToSangi, runSangi } from "./support/built.ts";
import { postJson, serveSangi } from "./support/http.ts";
import { scratchFolder } from "./support/scratch.ts";
import { startStandIn } from "./support/stand-in.ts";

const IMPORT = 'import { defineTool, reply, ToolError, z } from "sangi-mcp";\n';
const declare = (fields = ""): string =>
  `defineTool({ name: "twice", description: "Doubles.", input: { n: z.number() }, run: ({ n }) => n * 2, ${fields} })`;

/** The flag for the first of these files, in a folder with no node_modules. */
function toolsFlag(files: Record<string, string | Buffer>): string[] {
  return ["--tools", join(scratchFolder(files), Object.keys(files)[0] ?? "missing.js")];
}

async function serveModule(source: string, env: Record<string, string> = {}) {
  const server = await serveSangi(toolsFlag({ "tools.js": IMPORT + source }), env);
  onTestFinished(() => void server.stop("SIGKILL"));
  const call = async (name: string, input: object = {}) => (await postJson(`${server.url}/tools/${name}`, input)).body;
  return { server, call };
}

test.each<Record<string, string>>([
  { "道具 #1/tools.js": `${IMPORT}export const twice = ${declare()}; export default [twice];` },
  { "tools.mjs": `${IMPORT}await Promise.resolve(); export default ${declare()};` },
  { "tools.cjs": `const { defineTool, z } = require("sangi-mcp"); module.exports = { tools: [${declare()}] };` },
  {
    "tools.ts": `${IMPORT}import { Factor } from "./factor.js"; export const tools = [${declare("run: ({ n }: { n: number }) => n * Factor.Two")}];`,
    "factor.ts": "export enum Factor { Two = 2 }",
  },
])("a module loads from anywhere: %#", async (files) => {
  const outcome = await runSangi(["call", "twice", "n=21", "--json", ...toolsFlag(files)]);
  expect(outcome).toEqual({ code: 0, stdout: '{"result":42}\n', stderr: "" });
});

test.each([
  ["a missing file", undefined, /no such file/],
  ["bad syntax", "export const = 1;", /tools\.js:2/],
  [
    "Shift_JIS",
    Buffer.from(`${IMPORT}export default ${declare('title: "\x93\xf1\x94\x7b"')};`, "latin1"),
    /not in UTF-8/,
  ],
  ["a throw", 'throw new Error("No key is set.");', /No key is set\.\n.*tools\.js:2/],
  ["an exit", "process.exit(3);", /process\.exit\(3\)/],
  ["a missing package", 'import "left-out";', /left-out.*Install it/],
  ["no export", `${declare()};`, /exports no tools/],
  ["a bare object", 'export default { name: "twice", run() {} };', /made with defineTool/],
  ["a bad name", `export default ${declare('name: "二倍"')};`, /"二倍" needs a name/],
  ["no description", `export default ${declare("description: undefined")};`, /needs a description/],
  ["a wrapped input", `export default ${declare("input: z.object({ n: z.number() })")};`, /no z\.object/],
  ["a bare output", `export default ${declare("output: { n: z.number() }")};`, /as its output/],
  [
    "an input that is not zod",
    `export default ${declare('input: { n: "number" }')};`,
    /zod 4 schema for its argument n/,
  ],
  [
    "an unportable schema",
    `export default ${declare("input: { n: z.number().nullable() }")};`,
    /twice\.n has no single/,
  ],
  ["a date", `export default ${declare("input: { n: z.date() }")};`, /"twice" has a schema.*Date/],
  ["a built-in's name", `export default ${declare('name: "add"')};`, /"add" is taken by a built-in/],
  ["one name twice", `export default [${declare()}, ${declare()}];`, /"twice" is taken by a tool in/],
])("%s is explained at start", async (_fault, source, message) => {
  const content = typeof source === "string" ? IMPORT + source : source;
  const { code, stdout, stderr } = await runSangi(["serve", ...toolsFlag(content ? { "tools.js": content } : {})]);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toMatch(/^sangi: The tools in .* cannot be used/);
  expect(stderr).toMatch(message);
});

test("nothing that a tool prints reaches stdout", async () => {
  const prints = 'console.log("one"); process.stdout.write("two"); console.info("three"); return n';
  const flag = toolsFlag({
    "tools.js": `${IMPORT}console.log("loading"); export default ${declare(`run({ n }) { ${prints} }`)};`,
  });
  const request = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "twice", arguments: { n: 1 } } };
  const { stdout, stderr } = await runSangi(["serve", ...flag], { input: JSON.stringify(request) });
  expect(JSON.parse(stdout)).toMatchObject({ id: 1, result: { structuredContent: { result: 1 } } });
  expect(stderr).toContain("loading\none\ntwothree\n");
});

test("`sangi call` saves a tool's file in the working folder, whatever its name", async () => {
  const run = 'run: () => reply({}, "A table.", [], [{ name: "../a.csv", mimeType: "text/csv", base64: btoa("x,y") }])';
  const cwd = scratchFolder();
  await runSangi(["call", "twice", "n=1", ...toolsFlag({ "tools.js": `${IMPORT}export default ${declare(run)};` })], {
    cwd,
  });
  expect(readFileSync(join(cwd, "twice.csv"), "utf8")).toBe("x,y");
});

test("the smallest example works over MCP, alone if asked", async () => {
  const client = await connectToSangi(["--toolsets", "none", "--tools", "examples/dice.ts"]);
  onTestFinished(() => client.close());
  expect((await client.listTools()).tools).toMatchObject([{ name: "roll_die", outputSchema: { type: "object" } }]);
  const { structuredContent } = await client.callTool({ name: "roll_die", arguments: { sides: "2" } });
  expect([{ roll: 1 }, { roll: 2 }]).toContainEqual(structuredContent);
});

test("own tools get the pipeline's validation, masking and log", async () => {
  const { server, call } = await serveModule(`
    export default defineTool({
      name: "vet",
      description: "Vets a word.",
      input: { word: z.string().transform((word) => new Set(word)), most: z.number().refine((n) => n !== 13, "is unlucky").default(3) },
      output: z.object({ letters: z.number() }),
      run({ word, most }, { log }) {
        log("info", "vetting", { most });
        if (word.has("!")) throw new Error("the password is hunter2");
        if (word.size > most) throw new ToolError("too_varied", "Use fewer letters.");
        return word.has("?") ? { letters: "wrong" } : reply({ letters: word.size }, "Fine.");
      },
    });`);
  expect(await call("vet?reply=full", { word: "abba", most: "２" })).toEqual({
    data: { letters: 2 },
    text: "Fine.",
    images: [],
  });
  expect(await call("vet", { word: "abcd", most: null })).toEqual({
    error: { code: "too_varied", message: "Use fewer letters." },
  });
  expect((await call("vet", {})).error.message).toBe("word is missing. vet takes word, most (optional).");
  expect((await call("vet", { word: "a", mots: 1 })).error.message).toMatch(/no argument "mots"/);
  expect((await call("vet", { word: "a", most: 13 })).error.message).toMatch(/most \(13\): is unlucky/);
  expect((await call("vet", { word: "?" })).error.code).toBe("internal");
  expect((await call("vet", { word: "!" })).error).toEqual({
    code: "internal",
    message: expect.not.stringContaining("hunter2"),
  });
  await server.stop();
  expect(server.log()).toMatch(/hunter2.*tools\.js:10/);
  expect(server.log()).toContain('"event":"vetting","most":2');
  expect(server.log()).toContain('"event":"call","tool":"vet","outcome":"too_varied"');
});

test("a result that would arrive emptied or broken is an error, with the cause in the log", async () => {
  const results = {
    "new Map([[1, 2]])": "[object Map]",
    "({ found: [new Set([1])] })": "[object Set]",
    "({ ratio: 0 / 0 })": "NaN in",
    "({ unawaited: Promise.resolve(1) })": "[object Promise]",
    "10n": "BigInt",
    'reply({}, "A dot.", [{ mimeType: "image/png", data: "AAAA" }])': "base64",
  };
  const run = `run: ({ n }) => [${Object.keys(results)}][n]`;
  const { server, call } = await serveModule(`export default ${declare(run)};`);
  for (const n of Object.keys(results).keys()) expect((await call("twice", { n })).error?.code).toBe("internal");
  await server.stop();
  for (const cause of Object.values(results)) expect(server.log()).toContain(cause);
});

test("a tool's calls overlap and share its state, and its signal aborts when the caller leaves", async () => {
  const { server, call } = await serveModule(`
    const events = [];
    export const wait = defineTool({ name: "wait", description: "Waits.", run: (_, { signal }) =>
      new Promise(() => { events.push("began"); signal.onabort = () => events.push("aborted"); }) });
    export const look = defineTool({ name: "look", description: "Looks.", run: () => events });`);
  const leaving = new AbortController();
  fetch(`${server.url}/tools/wait`, { method: "POST", signal: leaving.signal }).catch(() => {});
  await vi.waitFor(async () => expect(await call("look")).toEqual({ result: ["began"] }), 10_000);
  leaving.abort();
  await vi.waitFor(async () => expect(await call("look")).toEqual({ result: ["began", "aborted"] }), 10_000);
});

test("a tool has the outbound fetch", async () => {
  const service = await startStandIn(() => ({ body: { n: 5 } }));
  onTestFinished(service.close);
  const run = "run: (_, { fetch }) => fetch(process.env.SERVICE, { read: JSON.parse })";
  const { call } = await serveModule(`export default ${declare(run)};`, { SERVICE: service.origin });
  expect(await call("twice", { n: 1 })).toEqual({ n: 5 });
});

describe("a tool that misbehaves", () => {
  const source = `
    let calls = 0;
    const tool = (name, run) => defineTool({ name, description: name, run });
    export default [
      tool("count", () => ++calls),
      tool("spin", () => { console.log("spinning"); for (;;); }),
      tool("hang", () => new Promise(() => {})),
      tool("quit", () => process.exit(1)),
      tool("throw_later", () => new Promise(() => setTimeout(() => { throw new Error("late"); }))),
      tool("forget", () => { Promise.reject(new Error("forgotten")); }),
    ];`;

  test("by looping or hanging is stopped, while the server and a module that only hangs carry on", async () => {
    const [looping, hanging] = await Promise.all([serveModule(source), serveModule(source)]);
    for (const { call } of [looping, hanging]) expect(await call("count")).toEqual({ result: 1 });
    const stopped = Promise.all([looping.call("spin"), hanging.call("hang")]);
    await vi.waitUntil(() => looping.server.log().includes("spinning"), 10_000);
    expect(await Promise.race([looping.call("add", { a: 1, b: 2 }), stopped])).toMatchObject({ result: 3 });
    expect((await stopped).map(({ error }) => error.code)).toEqual(["time_limit", "time_limit"]);
    expect([await looping.call("count"), await hanging.call("count")]).toEqual([{ result: 1 }, { result: 2 }]);
  });

  test("by exiting or throwing in a timer fails only its call; a forgotten promise is only logged", async () => {
    const { server, call } = await serveModule(source);
    for (const name of ["quit", "throw_later"]) {
      expect((await call(name)).error.code).toBe("internal");
      expect(await call("count")).toEqual({ result: 1 });
    }
    expect([await call("forget"), await call("count")]).toEqual([{ result: null }, { result: 2 }]);
    await vi.waitUntil(() => server.log().includes("forgotten"), 10_000);
  });
});
