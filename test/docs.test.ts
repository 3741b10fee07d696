// The readers are bundled libraries that run in workers, so each is tried here through the built package.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { connectToSangi, runSangi } from "./support/built.ts";
import { docxFile, pdfFile, xlsxFile } from "./support/documents.ts";
import type { Message } from "./support/line-client.ts";
import { scratchFolder } from "./support/scratch.ts";

const COURSE_FAQ = fileURLToPath(new URL("../examples/course-faq", import.meta.url));

const TERMS = pdfFile([
  [
    ["利用規約", 18],
    ["この規約はすべてのお客様に適用されます。", 10],
  ],
  [
    ["お取り替え", 14],
    ["返品は七日以内です", 10],
    ["ご相談は店⻑にお願いします。送料は当店が負", 10],
    ["担します。", 10],
  ],
]);

async function serve(folder: string) {
  const client = await connectToSangi(["--docs", folder], { XDG_CACHE_HOME: scratchFolder() });
  onTestFinished(() => client.close());
  async function call(name: string, input: Record<string, unknown>): Promise<Message> {
    return (await client.callTool({ name, arguments: input })).structuredContent;
  }
  async function search(query: string): Promise<Message> {
    const found = await call("search_docs", { query });
    return found.note?.includes("under way") ? search(query) : found;
  }
  return { client, call, search };
}

test("the example answers its questions first, and the tool says what the folder is about", async () => {
  const { client, search } = await serve(COURSE_FAQ);
  expect((await search("返金ポリシーは何ですか")).results[0].text).toMatch(/7日以内.*20%未満/);
  expect((await search("証明書はどうやって取得しますか")).results[0].text).toMatch(
    /すべてのプロジェクト.*テストに合格/,
  );
  const { tools } = await client.listTools();
  expect(tools.find(({ name }) => name === "search_docs")?.description).toContain("オンライン講座 よくある質問");
});

test("every format is searched", async () => {
  const { search, call } = await serve(
    scratchFolder({
      "terms.pdf": TERMS,
      "rules.docx": docxFile([["休暇", "Heading1"], ["有給は十日です"]]),
      "faq.xlsx": xlsxFile({
        総務: [
          ["質問", "回答"],
          ["鍵はどこ", "受付です"],
        ],
        IT: [["VPNとは?", "社外用です。"]],
      }),
      "page.html": "<h1>Parking</h1><p>Behind the shop.",
      "notes.md": "---\ntitle: Lunch\n---\nAt noon.",
    }),
  );
  for (const [query, hit] of Object.entries({
    返品: { source: "terms.pdf", page: 2, title: "利用規約 > お取り替え" },
    店長: { source: "terms.pdf" },
    負担: { source: "terms.pdf" },
    有給: { source: "rules.docx", title: "休暇", text: "有給は十日です" },
    鍵: { source: "faq.xlsx", line: 2, title: "総務 > 鍵はどこ", text: "受付です" },
    vpn: { source: "faq.xlsx", line: 1, title: "IT > VPNとは?" },
    parking: { source: "page.html", text: "Behind the shop." },
    lunch: { source: "notes.md", line: 4 },
  })) {
    expect((await search(query)).results, query).toMatchObject([hit]);
  }
  expect((await call("read_doc", { source: "terms.pdf" })).text).toContain("[page 2]\n## お取り替え");
  expect((await call("read_doc", { source: "terms.pdf", page: 2 })).text).toMatch(
    /^## お取り替え\n\n返品は七日以内です/,
  );
});

test("PDFs that cannot be read are skipped with the reason, and the rest are served", async () => {
  const locked = pdfFile([[["秘密", 10]]], { hasPassword: true });
  const files = { "cut.pdf": TERMS.slice(0, 60), "locked.pdf": locked, "scan.pdf": pdfFile([[]]), "terms.pdf": TERMS };
  expect(await (await serve(scratchFolder(files))).search("返品")).toMatchObject({
    results: [{ source: "terms.pdf" }],
    skipped: [/damaged/, /password/, /scanned/].map((reason) => ({ reason: expect.stringMatching(reason) })),
  });
});

test("no reader writes to stdout", async () => {
  const folder = scratchFolder({ "terms.pdf": TERMS, "a.docx": docxFile([["返品", "Unknown"]]), "b.pdf": "%PDF-" });
  const args = ["call", "search_docs", "query=返品", "--docs", folder, "--json"];
  const { stdout, stderr } = await runSangi(args, { env: { XDG_CACHE_HOME: scratchFolder() } });
  expect(JSON.parse(stdout)).toHaveProperty("results");
  expect(stderr).toBe("");
});

test("documents are resources, and follow the folder", async () => {
  const folder = scratchFolder({ "社内/50% off #1.md": "# Sale\n\nToday.\n" });
  const { client, search } = await serve(folder);
  await search("sale");
  const uri = "docs:///%E7%A4%BE%E5%86%85/50%25%20off%20%231.md";
  expect((await client.listResources()).resources).toEqual([
    { uri, name: "社内/50% off #1.md", title: "Sale", mimeType: "text/markdown" },
  ]);

  writeFileSync(join(folder, "社内", "50% off #1.md"), "# Sale\n\nTomorrow.\n");
  expect((await search("tomorrow")).results).toHaveLength(1);
  expect((await client.readResource({ uri })).contents).toMatchObject([{ text: "# Sale\n\nTomorrow.\n" }]);
  await expect(client.readResource({ uri: "docs:///../a.md" })).rejects.toThrow("outside");
});
