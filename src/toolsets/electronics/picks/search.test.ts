import fc from "fast-check";
import { expect, test } from "vitest";
import { SERIES_NAMES, valuesBetween } from "../values/e-series.ts";
import { type AstableGoal, searchAstable } from "./astable.ts";
import { practicalTotal, searchDivider } from "./divider.ts";
import { searchPair } from "./pair.ts";
import { searchRc } from "./rc.ts";
import type { Choice } from "./search.ts";

type Rank = [error: number, awkwardness: number];

/** Round goals too, since they make ties. */
function goals(least: number, most: number) {
  return fc
    .tuple(fc.integer({ min: 0, max: 1e6 }), fc.integer({ min: 1, max: 6 }))
    .map(([step, digits]) => Number((least * (most / least) ** (step / 1e6)).toPrecision(digits)));
}

function apart(a: number, b: number) {
  return Math.max(a / b, b / a);
}

/** Tries every combination, with the rule written out again from the docs. */
function expectBruteForce(
  found: Choice<unknown> | undefined,
  first: number[],
  second: number[],
  ranks: (a: number, b: number) => Rank[],
) {
  let best: Rank = [Number.POSITIVE_INFINITY, 0];
  for (const a of first) {
    for (const b of second) {
      for (const rank of ranks(a, b)) {
        if (Math.abs(rank[0] - best[0]) < 1e-12 ? rank[1] < best[1] : rank[0] < best[0]) best = rank;
      }
    }
  }
  if (best[0] > 0.5 + 1e-12) return expect(found).toBeUndefined();
  expect(found?.error).toBeCloseTo(best[0], 11);
  expect(found?.awkwardness).toBeCloseTo(best[1], 6);
}

const anySeries = fc.constantFrom(...SERIES_NAMES);

test("the best pair equals brute force", () => {
  fc.assert(
    fc.property(anySeries, goals(1e-9, 1e7), (series, goal) => {
      const values = valuesBetween(series, goal / 1000, goal * 1000);
      expectBruteForce(searchPair(series, goal), values, values, (a, b) => {
        if (a > b || (a < goal && b > goal)) return [];
        const combined = [...(b <= goal ? [a + b] : []), ...(a >= goal ? [1 / (1 / a + 1 / b)] : [])];
        return combined.map((value) => [Math.abs(value / goal - 1), b / a]);
      });
    }),
    { seed: 3, numRuns: 25 },
  );
});

test("the best R and C equal brute force", () => {
  fc.assert(
    fc.property(anySeries, goals(1e-3, 1e7), (series, cutoff) => {
      const shelf = { resistors: valuesBetween(series, 1e3, 1e6), capacitors: valuesBetween("E12", 1e-10, 1e-4) };
      const error = (tau: number) => Math.abs(1 / (2 * Math.PI * tau) / cutoff - 1);
      expectBruteForce(searchRc(shelf, { error, idealOhms: 1e4 }), shelf.resistors, shelf.capacitors, (r, c) => [
        [error(r * c), apart(r, 1e4)],
      ]);
    }),
    { seed: 4, numRuns: 60 },
  );
});

test("the best divider equals brute force", () => {
  const loads = fc.oneof(fc.constant(Number.POSITIVE_INFINITY), goals(100, 1e7));
  fc.assert(
    fc.property(anySeries, goals(1, 400), goals(0.002, 0.9), loads, (series, vin, ratio, load) => {
      const values = valuesBetween(series, 1, 1e7);
      const total = practicalTotal(vin, ratio, load);
      expectBruteForce(searchDivider(values, values, { ratio, load, total }), values, values, (r1, r2) => {
        const bottom = 1 / (1 / r2 + 1 / load);
        return r1 + r2 < total[0] || r1 + r2 > total[1]
          ? []
          : [[Math.abs(bottom / (r1 + bottom) / ratio - 1), apart(r2, 1e4)]];
      });
    }),
    { seed: 5, numRuns: 30 },
  );
});

test("the best 555 parts equal brute force", () => {
  const duties = fc.oneof(
    fc.integer({ min: 1, max: 99 }).map((percent): AstableGoal["duty"] => [percent / 100, percent / 100]),
    fc.constantFrom<AstableGoal["duty"]>([0.5, 0.6], [0, 1]),
  );
  fc.assert(
    fc.property(anySeries, goals(1, 1e5), duties, (series, frequency, [least, most]) => {
      const resistors = valuesBetween(series, 1e3, 1e5);
      const capacitors = valuesBetween("E6", 1e-9, 1e-6);
      const diodeFactor = most <= 0.5 ? 0.94 : undefined;
      const goal = { period: 1 / frequency, duty: [least, most] as const, diodeFactor };
      expectBruteForce(
        searchAstable({ r1: resistors, r2: resistors, c: capacitors }, goal),
        resistors,
        resistors,
        (r1, r2) =>
          capacitors.map((c) => {
            const high = diodeFactor ? diodeFactor * r1 * c : Math.LN2 * (r1 + r2) * c;
            const period = high + Math.LN2 * r2 * c;
            const dutyMiss = Math.max(0, least - high / period, high / period - most) / Math.min(most, 1 - least);
            return [Math.max(Math.abs(1 / period / frequency - 1), dutyMiss), apart(r1 + r2, 47e3)];
          }),
      );
    }),
    { seed: 6, numRuns: 30 },
  );
});
