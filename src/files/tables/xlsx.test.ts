import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { rowTexts } from "./sheet.ts";
import { openXlsx } from "./xlsx.ts";

const RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** A workbook whose second sheet, the visible one, has these rows. Styles 1 and 3 are dates, and 2 is a duration. */
function workbook(rows: string[], { after = "", properties = "" } = {}) {
  const data = rows.map((cells, index) => `<row r="${index + 1}">${cells}</row>`).join("");
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${RELATION}"><workbookPr ${properties}/><sheets>
      <sheet name="Old" sheetId="1" state="hidden" r:id="a"/><sheet name="R&amp;D 売上" sheetId="2" r:id="b"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="${RELATION}/worksheet" Target="worksheets/1.xml"/>
      <Relationship Target="/xl/worksheets/2.xml" Id="b" Type="${RELATION}/worksheet"/></Relationships>`,
    "xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="176" formatCode="[$-411]ggge&quot;年&quot;m&quot;月&quot;"/></numFmts>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="46"/><xf numFmtId="176"/></cellXfs></styleSheet>`,
    "xl/worksheets/1.xml": "<worksheet><sheetData/></worksheet>",
    "xl/worksheets/2.xml": `<worksheet><sheetData>${data}</sheetData>${after}</worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), { level: 1 });
}

async function read(bytes: Uint8Array) {
  const sheet = await openXlsx(bytes).read("R&D 売上");
  return Array.from({ length: sheet.height }, (_, row) => rowTexts(sheet, row).join("|"));
}

test("hidden sheets come last", () => expect(openXlsx(workbook([])).sheetNames).toEqual(["R&D 売上", "Old"]));

test.each([
  ["binary noise", '<c r="A1"><v>0.30000000000000004</v></c>', "0.3"],
  ["a calculated formula", '<c r="A1"><f>1+1</f><v>2</v></c>', "2"],
  ["an error", '<c r="A1" t="e"><f>1/0</f><v>#DIV/0!</v></c>', "#DIV/0!"],
  ["a formula never calculated", '<c r="A1"><f>1+1</f><v/></c>', "#UNCALCULATED!"],
  ["a formula that gives no text", '<c r="A1" t="str"><f>""</f><v></v></c><c r="B1"><v>1</v></c>', "|1"],
  ["a date", '<c r="A1" s="1"><v>45658</v></c>', "2025-01-01"],
  ["a date and time", '<c r="A1" s="1"><v>45658.333333333336</v></c>', "2025-01-01T08:00:00"],
  ["a date of an era", '<c r="A1" s="3"><v>45658</v></c>', "2025-01-01"],
  ["a duration", '<c r="A1" s="2"><v>1.5</v></c>', "36:00:00"],
])("%s", async (_, cells, text) => expect(await read(workbook([cells]))).toEqual([text]));

test.each(["1", "true"])("dates counted from 1904, marked with %s", async (mark) => {
  const bytes = workbook(['<c r="A1" s="1"><v>44196</v></c>'], { properties: `date1904="${mark}"` });
  expect(await read(bytes)).toEqual(["2025-01-01"]);
});

test("a merged label fills its rows, and a merged number counts once", async () => {
  const rows = ['<c r="A1" t="str"><v>East</v></c><c r="B1"><v>5</v></c>', '<c r="C2"><v>1</v></c>'];
  const after = '<mergeCells><mergeCell ref="A1:A2"/><mergeCell ref="B1:B2"/></mergeCells>';
  expect(await read(workbook(rows, { after }))).toEqual(["East|5|", "East||1"]);
});

test("zeros that only stand in for uncalculated formulas are not values", async () => {
  const zero = '<c r="A1"><f>B1*2</f><v>0</v></c>';
  const asksToCalculate = { properties: '/><calcPr fullCalcOnLoad="1"' };
  expect(await read(workbook([zero], asksToCalculate))).toEqual(["#UNCALCULATED!"]);
  expect(await read(workbook([`${zero}<c r="B1"><f>1+1</f><v>2</v></c>`], asksToCalculate))).toEqual(["0|2"]);
  expect(await read(workbook([zero]))).toEqual(["0"]);
});

test("a sum down a column is noted, and a sum along a row is not", async () => {
  const rows = ['<c r="B1"><f>SUM(C1:D1)</f><v>1</v></c>', '<c r="B2"><f>SUBTOTAL(9,B$1:B1)</f><v>1</v></c>'];
  expect((await openXlsx(workbook(rows)).read("R&D 売上")).columnSums).toEqual(new Map([[1, 1]]));
});

test("a sheet that declares a huge size is refused before it is inflated", async () => {
  const bytes = Buffer.from(workbook(Array.from({ length: 30_000 }, (_, row) => String(row))));
  const SIZE_BEFORE_NAME = 22;
  bytes.writeUInt32LE(41e6, bytes.lastIndexOf("xl/worksheets/2.xml") - SIZE_BEFORE_NAME);
  await expect(read(bytes)).rejects.toMatchObject({ code: "file_too_large" });
});

test.each([Buffer.from("a,b"), zipSync({}), workbook([]).subarray(0, 300)])("other bytes are refused", (bytes) => {
  expect(() => openXlsx(bytes)).toThrow("not an XLSX workbook");
});
