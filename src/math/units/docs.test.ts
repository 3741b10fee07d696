import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { calculate } from "../calculate.ts";

const page = readFileSync(new URL("../../../docs/units-and-dates.md", import.meta.url), "utf8");
const examples = [...page.matchAll(/^\| `(.+)` +\| `(.+)` +\|$/gm)].map(([, expression = "", result]) => [
  expression,
  result,
]);

test.each(examples)("the docs are right that %s gives %s", (expression = "", result) => {
  expect(calculate(expression).shown.slice(2)).toBe(result);
});
