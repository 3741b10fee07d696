import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { startInProcess } from "../../../test/support/in-process.ts";
import type { Message } from "../../../test/support/line-client.ts";
import { scratchFolder } from "../../../test/support/scratch.ts";

async function serve(docs: string) {
  const unwritable = join(scratchFolder({ file: "" }), "file");
  const runtime = await startInProcess({ docs, toolsets: "docs" }, { XDG_CACHE_HOME: unwritable });
  const search = (input: object): Promise<Message> => runtime.call("search_docs", input);
  const read = (input: object): Promise<Message> => runtime.call("read_doc", input);
  return { runtime, search, read };
}

const GUIDE = "# Guide\n\nWelcome.\n\n## Leave\n\nTen days of holiday.\nAsk first.\n";

describe("search_docs", () => {
  test("gives passages with their places, in the text and in the data", async () => {
    const { search } = await serve(scratchFolder({ "hr/guide.md": GUIDE }));
    expect(await search({ query: "How many holidays?" })).toMatchObject({
      text: "[1] Guide > Leave (hr/guide.md, line 7, passage 2)\nTen days of holiday.\nAsk first.",
      data: { results: [{ source: "hr/guide.md", title: "Guide > Leave", line: 7, passage: 2 }] },
    });
  });

  test.each([
    [{ "a.md": GUIDE }, /^No relevant passage was found\. No document has: parking\./],
    [{ "a.png": "" }, /^The folder has no readable document/],
  ])("says when there is nothing to give (case %#)", async (files, note) => {
    const { data, text } = await (await serve(scratchFolder(files))).search({ query: "parking" });
    expect(data).toEqual({ results: [], note: text });
    expect(text).toMatch(note);
  });

  test.each([[{}], [{ q: "leave" }], [{ query: " ?" }], [{ query: "a".repeat(1001) }]])(
    "refuses case %#",
    async (input) => {
      const { search } = await serve(scratchFolder());
      expect(await search(input)).toMatchObject({
        code: "invalid_arguments",
        message: expect.stringContaining("query"),
      });
    },
  );

  test("shortens many long passages around their matches", async () => {
    const text = `${'Some "filler" here. '.repeat(80)}The needle is here. ${"More filler. ".repeat(40)}`;
    const files = Object.fromEntries(Array.from({ length: 25 }, (_, number) => [`${number}.md`, text]));
    const { data } = await (await serve(scratchFolder(files))).search({ query: "needle", limit: 20 });
    expect(data).toEqual({
      results: new Array(20).fill(expect.objectContaining({ text: expect.stringMatching(/^….*needle.*…$/) })),
    });
  });

  test("names skipped files, and read_doc lists them all", async () => {
    const old = Object.fromEntries(Array.from({ length: 7 }, (_, number) => [`${number}.doc`, ""]));
    const { search, read } = await serve(scratchFolder({ "guide.md": GUIDE, ...old }));
    const { data, text } = await search({ query: "holiday" });
    expect(data).toMatchObject({ results: [{}], skipped: { length: 5 }, note: expect.stringContaining("2 more") });
    expect(text).toContain("Skipped 0.doc: Its format is not read.");
    expect((await read({})).data.text).toMatch(
      /^Documents: 1\. Skipped: 7\.\n.*Skipped 6\.doc: .*guide\.md: Guide\n$/s,
    );
    expect(await read({ source: "6.doc" })).toMatchObject({ code: "unreadable_file" });
  });
});

describe("read_doc", () => {
  test.each([
    [{}, "# Guide"],
    [{ passage: 2 }, "## Leave"],
    [{ line: 4 }, "# Guide"],
    [{ line: 5 }, "## Leave"],
    [{ line: 8 }, "## Leave"],
    [{ source: ".\\hr\\guide.md" }, "# Guide"],
  ])("from %j starts at %s", async (start, first) => {
    const { read } = await serve(scratchFolder({ "hr/guide.md": GUIDE }));
    expect((await read({ source: "hr/guide.md", ...start })).data.text).toBe(GUIDE.slice(GUIDE.indexOf(first)));
  });

  test("pages add up to the document", async () => {
    const whole = Array.from({ length: 2000 }, (_, number) => `"Paragraph" ${number}.\n\n`).join("");
    const { read } = await serve(scratchFolder({ "long.txt": whole }));
    const pages: string[] = [];
    for (let passage = 1; passage; ) {
      const { data } = await read({ source: "long.txt", passage });
      pages.push(data.text);
      passage = data.next_passage;
    }
    expect(pages.length).toBeGreaterThan(3);
    expect(pages.join("")).toBe(whole);
  });

  test.each([
    [{ passage: 3 }, "ends at passage 2"],
    [{ line: 99 }, "ends before line 99"],
    [{ page: 2 }, "has no pages"],
    [{ source: "gide.md" }, 'The nearest is "guide.md"'],
  ])("refuses %j", async (input, message) => {
    const { read } = await serve(scratchFolder({ "guide.md": GUIDE }));
    expect((await read({ source: "guide.md", ...input })).message).toContain(message);
  });
});

test("nothing private or outside is searched, read, served or described", async () => {
  const names = ["../out.md", ".hidden.md", ".git/a.md", "node_modules/a.md", "ignored.md"];
  const secrets = Object.fromEntries(names.map((name) => [join("docs", name), "# Swordfish"]));
  const root = scratchFolder({ ...secrets, "docs/.gitignore": "ignored.md", "docs/a.md": GUIDE });
  symlinkSync(join(root, "out.md"), join(root, "docs", "link.md"));
  symlinkSync(root, join(root, "docs", "up"), "junction");
  const { runtime, search, read } = await serve(join(root, "docs"));

  expect((await search({ query: "swordfish" })).data.results).toEqual([]);
  for (const source of [...names, "link.md", "up/out.md", join(root, "out.md")]) {
    expect(await read({ source })).toMatchObject({ ok: false });
    await expect(runtime.resources?.read(`docs:///${encodeURIComponent(source)}`)).rejects.toThrow();
  }
  expect(await runtime.resources?.list()).toMatchObject([{ name: "a.md" }]);
  expect(JSON.stringify(await runtime.list())).not.toContain("Swordfish");
});

test("the two tools fit their share of the tool list, whatever the folder holds", async () => {
  const files = Array.from({ length: 30 }, (_, number) => [`${number}.md`, `# ${number}${"長い題".repeat(30)}`]);
  const tools = await (await serve(scratchFolder(Object.fromEntries(files)))).runtime.list();
  const listed = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  expect(Buffer.byteLength(JSON.stringify(listed))).toBeLessThanOrEqual(1200);
});
