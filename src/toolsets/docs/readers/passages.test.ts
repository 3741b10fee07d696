import fc from "fast-check";
import { expect, test } from "vitest";
import { readMarkdown } from "./markdown.ts";
import { toPassages } from "./passages.ts";

const fragment = fc.constantFrom(
  ...["\n", "\n\n", "# One\n", "## Two\n", "#\n", "---\n", "```\n", "word ", "Stop. ", "文。", "𠮷"],
  ...["x".repeat(3000), "長い文です。".repeat(300), "\n".repeat(3000), `# ${"heading ".repeat(400)}\n`],
);

test("passages add up to the file, stay short, split no character and know their lines", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fragment, { maxLength: 25, size: "max" }), async (fragments) => {
      const markdown = fragments.join("");
      let before = "";
      for (const { text, bodyStart, line } of toPassages(await readMarkdown(markdown), "untitled")) {
        expect(line).toBe((before + text.slice(0, bodyStart)).split("\n").length);
        expect(Buffer.byteLength(text.slice(bodyStart).trim())).toBeLessThanOrEqual(2400);
        expect(text).not.toMatch(/^[\uDC00-\uDFFF]/);
        before += text;
      }
      expect(before).toBe(markdown);
    }),
    { seed: 1 },
  );
});

test("a long paragraph is cut between sentences", () => {
  const passages = toPassages([{ text: "これは一つの文です。".repeat(200), line: 1 }], "untitled");
  expect(passages.length).toBeGreaterThan(2);
  for (const { text } of passages) expect(text).toMatch(/^これは.*です。$/);
});

test("no passage spans two pages", () => {
  const blocks = [1, 1, 2].map((page) => ({ text: `On ${page}. `, page }));
  expect(toPassages(blocks, "untitled")).toMatchObject([
    { text: "On 1. On 1. ", page: 1 },
    { text: "On 2. ", page: 2 },
  ]);
});
