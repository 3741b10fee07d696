import { describe, expect, test } from "vitest";
import { docxFile } from "../../../../test/support/documents.ts";
import { scratchFolder } from "../../../../test/support/scratch.ts";
import { readDocument } from "./read-document.ts";

const read = (source: string, content: string | Uint8Array) =>
  readDocument(scratchFolder({ [source]: content }), { source, stamp: "" });

/** Each passage as its line, title and body. */
async function outline(source: string, content: string | Uint8Array) {
  const { passages, problem } = await read(source, content);
  expect(problem).toBe("");
  return passages.map(({ line, title, text, bodyStart }) => [line, title, text.slice(bodyStart).trim()]);
}

describe("Markdown", () => {
  const GUIDE = "# Guide\n\nHello.\n\n## The *`fine`* [print](x)\n\n```sh\n# comment\n```\n\nOther\n=====\nBye.\n";

  test.each(["\n", "\r\n", "\r"])("is cut at its headings, with lines that end in %j", async (end) => {
    expect(await outline("a.md", GUIDE.replaceAll("\n", end))).toEqual([
      [3, "Guide", "Hello."],
      [7, "Guide > The fine print", "```sh\n# comment\n```"],
      [13, "Other", "Bye."],
    ]);
  });

  test.each([
    ['---\ntitle: "Leave: a guide"\n---\n## Days\nTen.', [5, "Leave: a guide > Days", "Ten."]],
    ['+++\ntitle = "Leave"\n+++\nTen.', [4, "Leave", "Ten."]],
    ["---\ntitle: Leave\n---\n# Leave\nTen.", [5, "Leave", "Ten."]],
    ["---\ntags: [a\n---\nTen.", [4, "a", "Ten."]],
    ["# Only a heading", [1, "Only a heading", "# Only a heading"]],
    [`![logo](data:image/png;base64,${"A".repeat(9000)})`, [1, "a", "![logo](data:image/png;base64,…)"]],
    ["\x1b[32mgreen\x1b[0m\0", [1, "a", "green"]],
  ])("front matter and oddities (case %#)", async (markdown, passage) => {
    expect(await outline("a.md", markdown)).toEqual([passage]);
  });
});

test.each([
  ["UTF-8 with a mark", Buffer.from("\ufeff返品は七日")],
  ["UTF-16", Buffer.from("\ufeff返品は七日", "utf16le")],
  ["Shift_JIS", Buffer.from("95d4956982cd8eb593fa", "hex")],
])("text in %s", async (_encoding, bytes) => {
  expect(await outline("規約.TXT", bytes)).toEqual([[1, "規約", "返品は七日"]]);
});

describe("HTML", () => {
  test("gives what a visitor reads", async () => {
    const html = `<title>Shop</title><style>p { color: red }</style>
      <nav><a>Home</a></nav><h1>Returns <a>¶</a></h1>
      <p>Fish &amp; <b>chips</b>,
         <ruby>返<rt>へん</rt></ruby>品<script>alert(1)</script>
      <ul><li>One<li>Two</ul>
      <table><tr><th>Day<th>Open<tr><td><p>Mon</p><td>9</table><pre>a\n  b</pre>`;
    const body = "Fish & chips, 返品\n\n- One\n- Two\n\n| Day | Open\n| Mon | 9\n\na\n  b";
    expect(await outline("a.html", html)).toEqual([[3, "Shop > Returns", body]]);
  });

  test("keeps what changes a number's meaning", async () => {
    const html =
      "<p>10<sup>3</sup> on the 1<sup>st</sup>, <s>$5</s> $4<ol start=3><li>Mix<ul><li>well</ul><li>Bake</ol>";
    const body = "10^3 on the 1st, ~~$5~~ $4\n\n3. Mix\n\n- well\n\n4. Bake";
    expect(await outline("a.html", html)).toEqual([[1, "a", body]]);
  });

  test("a folded question is a heading for its own answer only", async () => {
    expect(
      await outline("a.html", "<h1>FAQ</h1><details><summary>Why?</summary>Because.</details>Write to us."),
    ).toEqual([
      [1, "FAQ > Why?", "Because."],
      [1, "FAQ", "Write to us."],
    ]);
  });
});

test("a word with a reading above it is kept in a Word file, without the reading", async () => {
  const ruby =
    "<w:ruby><w:rt><w:r><w:t>きびき</w:t></w:r></w:rt><w:rubyBase><w:r><w:t>忌引</w:t></w:r></w:rubyBase></w:ruby>";
  expect(await outline("a.docx", docxFile([[`</w:t>${ruby}<w:t>は5日`]]))).toEqual([[1, "a", "忌引は5日"]]);
});

describe("FAQ tables", () => {
  test.each([
    ["question,answer\nWhy?,Because.", 2],
    ["Answer;Question (EN)\nBecause.;Why?", 2],
    ["\nご質問\t回答\n\nWhy?\tBecause.\n\t\n", 4],
    ["Why?,Because.", 1],
  ])("%j", async (csv, line) => {
    expect(await outline("a.csv", csv)).toEqual([[line, "Why?", "Because."]]);
  });

  test("a title, other columns and answers of several lines", async () => {
    expect(await outline("a.csv", 'Our FAQ,,\nNo.,Q,A\n1,Why?,"One,\ntwo."\n2,How?,So.')).toEqual([
      [1, "a", "Our FAQ"],
      [3, "Why?", "One,\ntwo.\nNo.: 1"],
      [5, "How?", "So.\nNo.: 2"],
    ]);
  });

  test("any other table has a passage for each row", async () => {
    expect(await outline("a.csv", "id,item,price\n7,Pen,120")).toEqual([[2, "Pen", "id: 7\nprice: 120"]]);
  });
});

test.each([
  ['[\n{"question": "Why?", "answer": "So."}]', [2, "Why?", "So."]],
  ['{"q": "", "a": ""}\n{"q": "Why?", "a": ["One.", "Two."]}', [2, "Why?", "One.\nTwo."]],
  ['{"groups": [{"name": "Pay", "items": [{"質問": "Why?", "回答": "So."}]}]}', [1, "Why?", "So.\nname: Pay"]],
  ['{\n\n"Why\\u003f": "So."}', [3, "Why?", "So."]],
  ['[["Why?", "So."]]', [1, "Why?", "So."]],
  ['[{"title": "Why", "body": "So."}]', [1, "Why", "body: So."]],
  [
    '{"mainEntity": [{"@type": "Question", "name": "Why?", "acceptedAnswer": {"@type": "Answer", "text": "So."}}]}',
    [1, "Why?", "So."],
  ],
])("an FAQ in JSON: %j", async (json, passage) => {
  expect(await outline("a.json", json)).toEqual([passage]);
});

test.each([
  ["a.json", '{"client_id": "x", "private_key": "secret"}', /holds no FAQ/],
  ["a.json", '{"private_key": secret}', /^It is not valid JSON[ \w]*\.$/],
  ["a.csv", 'q,a\n"Why?,So.', /quotation mark/],
  ["a.txt", new Uint8Array(64), /not text/],
  ["a.html", "<script>draw()</script>", /no text/],
  ["a.docx", "text", /not a DOCX/],
  ["a.xlsx", "text", /not an XLSX/],
  ["a.doc", "text", /format is not read/],
  ["a.md", new Uint8Array(20_000_001), /limit is 20 MB/],
])("%s is skipped with a reason (case %#)", async (source, content, reason) => {
  expect(await read(source, content)).toMatchObject({ problem: expect.stringMatching(reason), passages: [] });
});
