// A quick slice of bench/random-trees.ts.
import { expect, test } from "vitest";
import { judgeRandomTrees } from "./support/judge-trees.ts";

const COUNT = 1500;

test(`prints no wrong digit for ${COUNT} random expressions`, { timeout: 120_000 }, () => {
  const judgements = [...judgeRandomTrees(COUNT, 1)];
  const judged = (wanted: string) => judgements.filter(({ verdict }) => verdict === wanted);
  expect(judged("wrong")).toEqual([]);
  expect(judged("right").length).toBeGreaterThan(0.7 * COUNT);
  expect(judged("refused").length).toBeLessThan(0.005 * COUNT);
});
