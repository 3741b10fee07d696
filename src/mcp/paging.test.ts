import { expect, test } from "vitest";
import { pageOf } from "./paging.ts";

const all = Array.from({ length: 450 }, (_, n) => n);

test("following the cursors gives every item once", () => {
  const pages = [pageOf(all, undefined)];
  for (let cursor = pages[0]?.nextCursor; cursor; cursor = pages.at(-1)?.nextCursor) pages.push(pageOf(all, cursor));
  expect(pages).toHaveLength(3);
  expect(pages.flatMap(({ items }) => items)).toEqual(all);
});

test.each(["x", "200", "from:7", "from:600"])("%s is not a cursor", (cursor) => {
  expect(() => pageOf(all, cursor)).toThrow(expect.objectContaining({ code: -32602 }));
});
