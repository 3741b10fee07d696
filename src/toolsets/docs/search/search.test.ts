import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Document } from "../document.ts";
import { search } from "./search.ts";
import { Segment } from "./segment.ts";
import { SegmentBuilder } from "./segment-builder.ts";

function segmentOf(documents: readonly Document[]) {
  const builder = new SegmentBuilder();
  for (const document of documents) builder.add(document);
  return new Segment(builder.finish());
}

/** A text may start with a title and a bar. */
function part(texts: readonly string[], dropped: number[] = []) {
  const documents = texts.map((whole) => {
    const [text = "", title = ""] = whole.split("|").reverse();
    return { source: "", stamp: "", title, problem: "", passages: [{ title, text, bodyStart: 0 }] };
  });
  return { segment: segmentOf(documents), dropped: new Set(dropped) };
}

const find = (texts: readonly string[], query: string) => search([part(texts)], query, 10).hits.map(({ text }) => text);

describe("faults that users met in other search tools", () => {
  const FAULTS = [
    ["a word inside a sentence", "返品", "商品の返品は七日以内に受け付けます"],
    ["katakana", "パスワード", "パスワードを再設定する手順"],
    ["a Latin word that touches Japanese", "vpn", "社外ではVPNに接続してください"],
    ["a word of one character", "鍵", "会議室の鍵は受付で借ります"],
    ["a word of two characters", "受付", "会議室の鍵は受付で借ります"],
    ["a natural question", "経費精算はいつまでですか", "経費精算の締め日は毎月25日です"],
    ["half-width katakana for hiragana", "ｺﾞﾐ", "ごみの分別について"],
  ] as const;
  const texts = [...new Set(FAULTS.map(([, , text]) => text))];

  test.each(FAULTS)("%s", (_fault, query, text) => {
    expect(find(texts, query)[0]).toBe(text);
    expect(find([text], query)).toEqual([text]);
  });

  test("a short word counts beside a longer one", () => {
    expect(find(["会議室の窓", "会議室の鍵"], "会議室 鍵")[0]).toBe("会議室の鍵");
  });

  test("scattered characters do not bury the word", () => {
    expect(find(["東の都と北京の店", "京都の支店"], "京都")).toEqual(["京都の支店"]);
  });
});

describe("relevance", () => {
  const FAQ = [
    "返金について|購入から7日以内なら全額をお返しします。",
    "ごみの分別|火曜日は燃えるごみの日です。",
    "コメント|サーバの設定はどうすればいいですか、という質問が多くあります。",
    "Shipping|We ship to most of the world, and it is free.",
    "Hamlet|To be, or not to be.",
  ];

  test.each(["今日の天気はどうですか", "ラーメン", "駐車場はありますか", "What is the capital of France?", "金曜"])(
    "%s finds nothing",
    (query) => expect(find(FAQ, query)).toEqual([]),
  );

  test.each([
    ["ごみの出し方を教えてください", "ごみの日"],
    ["サーバー", "サーバの設定"],
    ["先週の講座が思っていた内容と違ったので、返金してほしいのですが", "7日以内"],
    ["Do you offer free shipping?", "We ship"],
    ["Don't you know Hamlet's line?", "To be"],
    ["to be or not to be", "To be"],
  ])("%s finds its answer", (query, answer) => {
    expect(find(FAQ, query)[0]).toContain(answer);
  });

  test("a word's pairs of characters, scattered, are not the word", () => {
    expect(find(["書かれた紙はトレーに入れる"], "カレー")).toEqual([]);
  });

  test("a partial match is marked, and names the words that no document has", () => {
    const { isPartial, absentWords } = search([part(FAQ)], "free parking garage", 5);
    expect({ isPartial, absentWords }).toEqual({ isPartial: true, absentWords: ["parking", "garage"] });
  });
});

test.each([
  ["wifi", "Join the Wi-Fi."],
  ["Wi-Fiのパスワード", "WiFiは無料です"],
  ["AC200", "型番はAC-200です"],
  ["example", "An exam-\nple."],
  ["cleaning", "It is self-\ncleaning."],
])("%j finds %j, with or without the hyphen", (query, text) => {
  expect(find([text], query)).toEqual([text]);
});

test("C, C++ and C# are told apart, and a range is not one number", () => {
  const texts = ["Use C.", "Use C++.", "Use C#.", "Days 2-3."];
  expect(["C", "C++", "c#", "23"].map((query) => find(texts, query)[0])).toEqual([...texts.slice(0, 3), undefined]);
});

test("a word in the title outweighs one in the text", () => {
  expect(find(["Rules|Rules. Holiday pay.", "Holiday|Holiday. Rules pay."], "holiday")[0]).toBe("Holiday. Rules pay.");
});

test("words that meet in one sentence outweigh the same words apart", () => {
  const texts = ["Red cars stop. Green apples fall.", "Green cars stop. Red apples fall."];
  expect(find(texts, "red apples")[0]).toBe(texts[1]);
});

test("how the passages are divided among segments changes nothing, and dropped ones are not found", () => {
  const texts = ["tea and cake", "tea tea tea", "cake shop", "green tea shop here", "coffee"];
  const divided = [part(texts.slice(0, 2)), part(texts.slice(2))];
  expect(search(divided, "tea shop", 10)).toEqual(search([part(texts)], "tea shop", 10));
  expect(search([part(texts, [0, 1])], "tea", 10).hits.map(({ text }) => text)).toEqual([texts[3]]);
});

test("a segment gives back the documents that went in", () => {
  const text = fc.oneof(fc.string({ unit: "grapheme" }), fc.string(), fc.constant("日本語の文章"));
  const place = fc.option(fc.integer({ min: 1 }), { nil: undefined });
  const passage = fc.record({ title: text, text, bodyStart: fc.nat(), line: place, page: place });
  const document = fc.record({ source: text, stamp: text, title: text, problem: text, passages: fc.array(passage) });
  fc.assert(
    fc.property(fc.array(document), (documents) => {
      const segment = segmentOf(documents);
      expect(documents.map((_, number) => segment.document(number))).toEqual(documents);
    }),
    { seed: 1, numRuns: 30 },
  );
});
