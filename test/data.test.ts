// The readers, the rasteriser and the font load on first use in a worker, so each is tried through the built package.

import { readFileSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { expect, onTestFinished, test } from "vitest";
import { connectToSangi, runSangi } from "./support/built.ts";
import { xlsxFile } from "./support/documents.ts";
import type { Message } from "./support/line-client.ts";
import { scratchFolder } from "./support/scratch.ts";

const ROWS = [
  ["日付", "店舗", "金額"],
  ["2027/1/5", "渋谷", "1,200円"],
  ["2027/1/20", "新宿", "▲200"],
  ["2027/2/1", "渋谷", "３００"],
  ["合計", "", "1,300円"],
];
const PNG_SIGNATURE = "89504e470d0a1a0a";

const joined = (delimiter: string) => ROWS.map((row) => row.map((cell) => `"${cell}"`).join(delimiter)).join("\r\n");

async function serve(folder: string) {
  const client = await connectToSangi(["--data", folder]);
  onTestFinished(() => client.close());
  return async function call(name: string, input: Record<string, unknown>): Promise<Message> {
    const reply: Message = await client.callTool({ name, arguments: input });
    // On a loaded machine, starting a worker can use up a call's time.
    return reply.isError && reply.content[0].text.includes("time_limit") ? call(name, input) : reply;
  };
}

test("every format gives the same totals", async () => {
  const files = {
    "a.csv": iconv.encode(joined(","), "CP932"),
    "b.txt": iconv.encode(joined("\t"), "UTF16LE", { addBOM: true }),
    "c.xlsx": xlsxFile({ 表紙: [["売上報告"]], 明細: ROWS }),
    "d.json": JSON.stringify(ROWS),
  };
  const call = await serve(scratchFolder(files));
  expect((await call("analyze_table", {})).structuredContent.result).toEqual(Object.keys(files));
  for (const file of Object.keys(files)) {
    const reply = await call("analyze_table", { file, expression: "計 = sum(金額)", group_by: "月 = month(日付)" });
    expect(reply.structuredContent, file).toMatchObject({
      result: [
        { 月: 1, 計: 1000 },
        { 月: 2, 計: 300 },
      ],
      rows_used: 3,
      rows_empty: 0,
    });
  }
});

test("files outside the folder, and files past the limit, are refused", async () => {
  const root = scratchFolder({ "data/huge.csv": "", "private/pay.csv": "n\n1" });
  symlinkSync(join(root, "private"), join(root, "data", "link"), "junction");
  truncateSync(join(root, "data", "huge.csv"), 101e6);
  const call = await serve(join(root, "data"));
  for (const [file, refusal] of [
    ["../private/pay.csv", "outside_folder"],
    ["link/pay.csv", "outside_folder"],
    ["huge.csv", "the limit is 100 MB"],
  ]) {
    expect((await call("analyze_table", { file })).content[0].text).toContain(refusal);
    expect((await call("plot", { file, x: "n" })).content[0].text).toContain(refusal);
  }
});

test("a plot is a PNG with a description, and its font has Japanese", async () => {
  const call = await serve(scratchFolder());
  const plot = (title: string) => call("plot", { csv: joined(","), x: "店舗", y: ["sum(金額)"], title });
  const pictureOf = ({ content }: Message) =>
    Buffer.from(content.find(({ type }: Message) => type === "image").data, "base64");
  const reply = await plot("売上");
  expect(reply.structuredContent.description).toContain("渋谷: 1500; 新宿: -200");
  const png = pictureOf(reply);
  expect([png.toString("hex", 0, 8), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([PNG_SIGNATURE, 1200, 750]);
  // Letters that the font lacks would all be the same box.
  expect(pictureOf(await plot("利益")).equals(png)).toBe(false);
  expect((await plot("매출")).structuredContent.notes.join()).toContain("show as boxes");
});

test("the command line saves PNG or SVG", { retry: 2 }, async () => {
  const cwd = scratchFolder();
  for (const name of ["a.png", "a.svg"])
    await runSangi(["call", "plot", "expressions=x", "title=a<b", "-o", name], { cwd });
  expect(readFileSync(join(cwd, "a.png")).toString("hex", 0, 8)).toBe(PNG_SIGNATURE);
  expect(readFileSync(join(cwd, "a.svg"), "utf8")).toMatch(/^<svg .*>a&lt;b<\/text>/);
});
