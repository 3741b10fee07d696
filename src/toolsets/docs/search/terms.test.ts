import { expect, test } from "vitest";
import { termsOf } from "./terms.ts";

const terms = (text: string) => [...termsOf(text)];

test.each([
  ["Refunds", "refunded"],
  ["ＶＰＮ", "vpn"],
  ["Café", "cafe"],
  ["ﾊﾟｽﾜｰﾄﾞ", "ぱすわーど"],
  ["か\u3099き", "ガキ"],
  ["1,200,000", "1200000"],
  ["co\u00adoperate", "cooperate"],
  ["葛\u{e0100}飾", "葛飾"],
  ["経費精\n算", "経費精算"],
  ["snake_case", "snake case"],
])("%j is read as %j", (typed, plain) => {
  expect(terms(typed)).toEqual(terms(plain));
  expect(terms(plain)).not.toEqual([]);
});

test.each([
  ["1,2", "12"],
  ["経費\n\n精算", "経費精算"],
  ["京都", "都京"],
  ["かき", "がき"],
])("%j is not read as %j", (one, other) => {
  expect(terms(one).sort()).not.toEqual(terms(other).sort());
});

test.each([
  ["東京都", 5],
  ["𠮷田", 3],
  ["さくら", 2],
  ["社外でVPNに", 5],
  ["👍 ... !", 0],
  ["鍵".repeat(10_000), 19_999],
])("words, pairs and single kanji are counted (case %#)", (text, count) => {
  expect(terms(text)).toHaveLength(count);
});
