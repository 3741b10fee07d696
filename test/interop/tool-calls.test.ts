import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { parseToolCalls } from "../../src/index.ts";
import { readJsonLines } from "../support/json-lines.ts";

const RECORDED = new URL("../../../shared/cases/tool-calls.jsonl", import.meta.url);

test("at least 99% of the recorded replies of real models are parsed exactly", ({ skip }) => {
  skip(!existsSync(RECORDED), "the recorded replies are not in ../shared");
  const replies = readJsonLines(RECORDED);
  const missed = replies.filter(({ text, tools, calls }) => !isDeepStrictEqual(parseToolCalls(text, tools), calls));
  console.log(`${replies.length - missed.length} of ${replies.length} exact`, ...missed.map(({ id }) => id));
  expect(missed.length).toBeLessThanOrEqual(replies.length / 100);
});
