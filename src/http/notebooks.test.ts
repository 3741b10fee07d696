import { expect, test } from "vitest";
import * as z from "zod";
import { bearer, postJson } from "../../test/support/http.ts";
import { serveInProcess } from "../../test/support/http-in-process.ts";
import { createMemoryStore } from "../store/memory-store.ts";
import { defineTool } from "../tool/tool.ts";
import { resumeOrOpen } from "./notebooks.ts";

const swap = defineTool({
  name: "swap",
  description: "Keeps a word, and gives the one before.",
  input: { word: z.string() },
  notebook: () => ({ reads: new Set(["word"]), writes: ["word"] }),
  run: ({ word }, { notebook }) => {
    notebook?.write({ values: { word } });
    return { before: notebook?.values().get("word") ?? null };
  },
});

async function setUp() {
  const { url, lines } = await serveInProcess({ tools: [swap] }, { SANGI_TOKENS: "ann,ben" });
  const call = async (token: string, tool: string, input: object = {}) =>
    (await postJson(`${url}/tools/${tool}`, input, bearer(token))).body;
  return { url, lines, call };
}

test("only the tools that use a notebook list the argument, as optional", async () => {
  const { url } = await setUp();
  const { tools } = await (await fetch(`${url}/tools`, { headers: bearer("ann") })).json();
  const schemaOf = (name: string) => tools.find((tool) => tool.name === name).inputSchema;
  expect(schemaOf("swap")).toMatchObject({ properties: { notebook: { type: "string" } }, required: ["word"] });
  expect(schemaOf("open_notebook").properties).toEqual({});
});

test("a notebook is private to its handle and its token", async () => {
  const { call, lines } = await setUp();
  const [{ notebook }, other] = [await call("ann", "open_notebook"), await call("ann", "open_notebook")];
  await call("ann", "swap", { word: "one", notebook });
  expect(await call("ann", "swap", { word: "two", ...other })).toEqual({ before: null });
  expect(await call("ben", "swap", { word: "three", notebook })).toMatchObject({ error: { code: "unknown_notebook" } });
  expect(await call("ann", "swap", { word: "four", notebook })).toEqual({ before: "one" });
  expect(JSON.stringify(lines)).not.toContain(notebook);
});

test.each([{}, { notebook: null }, { notebook: "" }])("with %j, calls share nothing", async (absent) => {
  const { call } = await setUp();
  await call("ann", "swap", { word: "one", ...absent });
  expect(await call("ann", "swap", { word: "two", ...absent })).toEqual({ before: null });
});

test.each(["default", 1, ["nb_"], "n".repeat(10_000)])(
  "a made-up handle is sent to open_notebook",
  async (notebook) => {
    const { call } = await setUp();
    expect((await call("ann", "swap", { word: "one", notebook })).error.message).toMatch(/Call open_notebook/);
  },
);

test("a chat resumes its own live notebook, and otherwise gets a new one", async () => {
  const { notebooks } = createMemoryStore();
  const first = await resumeOrOpen(notebooks, "ann", undefined);
  expect(await resumeOrOpen(notebooks, "ann", first.handle)).toEqual(first);
  expect((await resumeOrOpen(notebooks, "ben", first.handle)).handle).not.toBe(first.handle);
});
