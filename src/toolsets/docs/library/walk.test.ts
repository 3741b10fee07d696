import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../test/support/scratch.ts";
import { walk } from "./walk.ts";

const empty = (...names: string[]) => Object.fromEntries(names.map((name) => [name, ""]));

async function found(folder: string) {
  const names: string[] = [];
  for await (const batch of walk(folder))
    names.push(...batch.map(({ source, problem }) => source + (problem ? "!" : "")));
  return names.sort();
}

test("hidden files, packages and what is no document are left out", async () => {
  const files = empty("a.md", "b/C.PDF", ".a.md", ".git/a.md", "b/node_modules/a.md", "~$a.docx", "a.png", "a.ts");
  expect(await found(scratchFolder(files))).toEqual(["a.md", "b/C.PDF"]);
});

test("each .gitignore rules its own directory, and the deeper one wins", async () => {
  const folder = scratchFolder({
    ".gitignore": "\ufeff*.txt\r\n/top.md\r\ndrafts/\r\n",
    "sub/.gitignore": "!kept.txt\n/own.md",
    ...empty("a.txt", "top.md", "own.md", "sub/top.md", "sub/own.md", "sub/kept.txt", "sub/a.txt", "sub/drafts/a.md"),
  });
  expect(await found(folder)).toEqual(["own.md", "sub/kept.txt", "sub/top.md"]);
});

test.each([
  ["/site/docs/secret.md", ["a.md"]],
  ["site/\nsecret.md", ["a.md"]],
  ["*", ["a.md", "secret.md"]],
])("the repository's rule %j reaches in, but never hides the chosen folder", async (rule, names) => {
  const repository = scratchFolder({
    ".gitignore": rule,
    ".git/info/exclude": "mine.md",
    ...empty("site/docs/a.md", "site/docs/secret.md", "site/docs/mine.md"),
  });
  expect(await found(join(repository, "site", "docs"))).toEqual(names);
});

test("a link is reported and not followed", async () => {
  const root = scratchFolder(empty("outside/a.md", "docs/.env"));
  symlinkSync(join(root, "outside"), join(root, "docs", "shared"), "junction");
  symlinkSync(join(root, "docs", ".env"), join(root, "docs", "env.md"));
  expect(await found(join(root, "docs"))).toEqual(["env.md!", "shared!"]);
});
