// A seeded table of sales, with its totals kept in whole cents as it is made.

import { strToU8, zipSync } from "fflate";
import { seededRandom } from "../support/measure.ts";

export interface Sales {
  /** With the header. */
  readonly lines: readonly string[];
  readonly centsByRegion: ReadonlyMap<string, number>;
}

const REGIONS = ["East", "West", "North", "South", "東京", "大阪"];
const FIRST_DAY = Date.UTC(2025, 0, 1);
const DAY_MS = 86_400_000;
const EXCEL_EPOCH = Date.UTC(1899, 11, 30);

export function makeSales(rows: number): Sales {
  const random = seededRandom(rows + 11);
  const below = (limit: number): number => Math.floor(random() * limit);
  const days = Array.from({ length: 730 }, (_, day) => new Date(FIRST_DAY + day * DAY_MS).toISOString().slice(0, 10));
  const centsByRegion = new Map<string, number>();
  const lines = ["id,date,region,item,qty,price,amount"];
  for (let id = 1; id <= rows; id++) {
    const [region, qty, price] = [REGIONS[below(REGIONS.length)] as string, 1 + below(20), below(100_000)];
    centsByRegion.set(region, (centsByRegion.get(region) ?? 0) + qty * price);
    const money = [price, qty * price].map((cents) => (cents / 100).toFixed(2));
    lines.push([id, days[below(days.length)], region, `item ${below(500)}`, qty, ...money].join(","));
  }
  return { lines, centsByRegion };
}

/** As Excel saves it: texts shared, and dates as day numbers with a style. */
export function asWorkbook({ lines }: Sales): Uint8Array {
  const texts = new Map<string, number>();
  const cell = (text: string, address: string): string => {
    if (/^[\d.]+$/.test(text)) return `<c r="${address}"><v>${Number(text)}</v></c>`;
    if (/^\d/.test(text)) return `<c r="${address}" s="1"><v>${(Date.parse(text) - EXCEL_EPOCH) / DAY_MS}</v></c>`;
    if (!texts.has(text)) texts.set(text, texts.size);
    return `<c r="${address}" t="s"><v>${texts.get(text)}</v></c>`;
  };
  const rows = lines.map((line, at) => {
    const cells = line.split(",").map((text, column) => cell(text, `${"ABCDEFG"[column]}${at + 1}`));
    return `<row r="${at + 1}" spans="1:7">${cells.join("")}</row>`;
  });
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${relations}"><sheets><sheet name="Sales" sheetId="1" r:id="a"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="${relations}/worksheet" Target="worksheets/1.xml"/></Relationships>`,
    "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    "xl/sharedStrings.xml": `<sst>${[...texts.keys()].map((text) => `<si><t>${text}</t></si>`).join("")}</sst>`,
    "xl/worksheets/1.xml": `<worksheet><sheetData>${rows.join("")}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), { level: 1 });
}
