import fc from "fast-check";
import { expect, test } from "vitest";
import { Inverter } from "./inverter.ts";
import { findList, type Postings, readList } from "./postings.ts";

const inverter = new Inverter();

function invert(passages: number[][]): Postings {
  for (const terms of passages) {
    inverter.add(Int32Array.from(terms), 1);
    inverter.endPassage();
  }
  return inverter.finish();
}

function read(postings: Postings, term: number) {
  const list = findList(postings, term);
  return [...readList(list).subarray(0, list.length * 2)];
}

test("each term's list is what counting it in every passage gives", () => {
  const term = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer());
  fc.assert(
    fc.property(fc.array(fc.array(term, { maxLength: 30 }), { maxLength: 200, size: "max" }), (passages) => {
      const postings = invert(passages);
      for (const wanted of [0, 7, ...passages.flat().slice(0, 20)]) {
        const counts = passages.map((terms) => terms.filter((each) => each === wanted).length);
        expect(read(postings, wanted)).toEqual(counts.flatMap((count, passage) => (count ? [passage, count] : [])));
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("long lists, long steps and many terms outgrow one byte and the first table", () => {
  const passages = Array.from({ length: 20_000 }, (_, passage) => [-1, passage * 7919]);
  passages.push([0, 0]);
  const postings = invert(passages);
  expect(read(postings, 0)).toEqual([0, 1, 20_000, 2]);
  expect(read(postings, 12_345 * 7919)).toEqual([12_345, 1]);
  expect(findList(postings, -1).length).toBe(20_000);
});

test("a count stops at its limit, and does not spill into the term", () => {
  expect(read(invert([[5], new Array(1000).fill(5)]), 5)).toEqual([0, 1, 1, 127]);
});
