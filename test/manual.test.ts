import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { calculate } from "../src/library.ts";

const READMES = ["README.md", "README.ja.md"];
const PAGES = readdirSync("docs")
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

const linksIn = (page: string) =>
  [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:|#)([\w./-]+)[^)]*\)/g)].map(([, path]) => path);

test.each(READMES)("the answers in %s are those that sangi gives", (page) => {
  const lines = /```text\n(.*?)\n```/s.exec(readFileSync(page, "utf8"))[1].split("\n");
  expect(lines.map((line) => calculate(line.split(/ [=≈] /)[0]).text.split("\n")[0])).toEqual(lines);
});

test.each(READMES)("%s links to every page", (page) => expect(linksIn(page)).toEqual(expect.arrayContaining(PAGES)));

test.each([...READMES, ...PAGES])("the links in %s lead somewhere", (page) => {
  expect(linksIn(page).filter((path) => !existsSync(join(dirname(page), path)))).toEqual([]);
});
