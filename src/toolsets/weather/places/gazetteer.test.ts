import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { seatOf } from "./gazetteer.ts";
import { REGION_LINES } from "./region-table.ts";
import { nameKey } from "./spelling.ts";

test("the stored keys are as nameKey makes them today", () => {
  const table = readFileSync(new URL("../../../../assets/gazetteer/places.tsv", import.meta.url), "utf8");
  const keys = table
    .trim()
    .split(/\r?\n/)
    .flatMap((line) => line.split("\t").at(-1)?.split(",") ?? []);
  expect(keys.filter((key) => nameKey(key) !== key)).toEqual([]);
});

test("each of the 47 prefectures has a capital of its own", () => {
  const seats = REGION_LINES.JP?.map((line) => seatOf(line.split(",")[0] ?? "")?.name);
  expect(new Set(seats?.filter(Boolean)).size).toBe(47);
});
