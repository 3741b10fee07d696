import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { refusal, shown } from "../../test/support/shown.ts";

const CODE = "`[^`]+`";

/** The rows of tables whose last two cells are an expression and its result, or a refused one and its rewritings. */
function rowsOf(page: string, last: string): string[][] {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8");
  return [...text.matchAll(new RegExp(`\\| (${CODE}) +\\| (${last}) +\\|$`, "gm"))].map(([, ...cells]) =>
    (cells.join().match(new RegExp(CODE, "g")) ?? []).map((code) => code.slice(1, -1).replaceAll("\\|", "|")),
  );
}

describe.each(["language.md", "units-and-dates.md"])("%s", (page) => {
  test.each(rowsOf(page, CODE))("is right that %s gives %s", (expression = "", result) => {
    expect(shown(expression)).toBe(result);
  });
});

test.each(rowsOf("language.md", `${CODE} or ${CODE}`))(
  "language.md is right that %s is refused, and that %s differs from %s",
  (expression = "", one = "", other = "") => {
    expect(refusal(expression).code).toMatch(/^ambiguous/);
    expect(shown(one)).not.toBe(shown(other));
  },
);
