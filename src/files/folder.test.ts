import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../test/support/scratch.ts";
import { findInside, readBytes } from "./folder.ts";

function setUp() {
  const root = scratchFolder({
    "secret.csv": "x",
    "data-2/a.csv": "x",
    "data/in/a.csv": "inside",
    "data/..b.csv": "b",
  });
  const folder = join(root, "data");
  symlinkSync(join(root, "secret.csv"), join(folder, "link.csv"));
  symlinkSync(root, join(folder, "up"), "junction");
  symlinkSync(join(folder, "in", "a.csv"), join(folder, "alias.csv"));
  return { root, folder };
}

test.each(["../secret.csv", "../absent.csv", "in/../../secret.csv", "../data-2/a.csv", "link.csv", "up/secret.csv"])(
  "%s is outside",
  (name) => expect(() => findInside(setUp().folder, name)).toThrow(expect.objectContaining({ code: "outside_folder" })),
);

test("an absolute path is allowed only inside", () => {
  const { root, folder } = setUp();
  expect(() => findInside(folder, join(root, "secret.csv"))).toThrow("outside");
  expect(findInside(folder, join(folder, "in", "a.csv")).size).toBe(6);
});

test.each(["absent.csv", "in", "", "a\0.csv"])("%j is not found", (name) => {
  expect(() => findInside(setUp().folder, name)).toThrow(expect.objectContaining({ code: "file_not_found" }));
});

test("links that stay inside, and names that only start with dots, are read", () => {
  const { folder } = setUp();
  expect(String(readBytes(findInside(folder, "alias.csv"), 1))).toBe("inside");
  expect(String(readBytes(findInside(folder, "..b.csv"), 1))).toBe("b");
});

test("the version follows the content, and size is refused before reading", () => {
  const folder = scratchFolder({ "a.csv": "1" });
  const before = findInside(folder, "a.csv").version;
  writeFileSync(join(folder, "a.csv"), Buffer.alloc(1_000_001));
  const file = findInside(folder, "a.csv");
  expect(file.version).not.toBe(before);
  expect(() => readBytes(file, 1)).toThrow("a.csv is 2 MB, and the limit is 1 MB");
});
