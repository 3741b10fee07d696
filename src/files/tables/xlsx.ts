import { type Unzipped, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { inflate, type Refusals } from "../zip.ts";
import { type Cell, type NumberCell, type Sheet, sheetOf, unreadable, type Workbook } from "./sheet.ts";
import {
  dropPlaceholderZeros,
  exposeErrors,
  fillMergedLabels,
  findColumnSums,
  listSheets,
  type SheetEntry,
  withoutEras,
} from "./xlsx-parts.ts";

/** About a million cells, which is what the library reads within a call's time. */
const MAX_SHEET_MEGABYTES = 40;
const REFUSALS: Refusals = {
  tooLarge: `The sheet inflates to over ${MAX_SHEET_MEGABYTES} MB. Save it as CSV, which may be larger.`,
  damaged: "This is not an XLSX workbook, or it is damaged or has a password. Save it again as plain XLSX.",
};

const WORKBOOK = "xl/workbook.xml";
const RELATIONS = "xl/_rels/workbook.xml.rels";
const STYLES = "xl/styles.xml";
const SHARED_PARTS = /^xl\/(?:_rels\/)?(?!calcChain)[^/]+\.(?:xml|rels)$/;
/** Excel keeps 15 digits. The 16th and 17th in its files are the noise of binary fractions. */
const EXCEL_DIGITS = 15;
/** A time of day or a duration is stored as a date in the first weeks of Excel's calendar. */
const EPOCH = Date.UTC(1899, 11, 30);
const FIRST_TRUE_DATE = Date.UTC(1901, 0, 1);

export function openXlsx(bytes: Uint8Array): Workbook {
  const index = inflate(bytes, (path) => path === WORKBOOK || path === RELATIONS, REFUSALS);
  const sheets = listSheets(textOf(index, WORKBOOK), textOf(index, RELATIONS));
  if (sheets.length === 0) throw unreadable(REFUSALS.damaged);
  return {
    sheetNames: sheets.map(({ name }) => name),
    read: (name) => readSheet(bytes, sheets.find((sheet) => sheet.name === name) as SheetEntry),
  };
}

/** The library is handed an archive of only what this sheet needs, already inflated within the limit. */
async function readSheet(bytes: Uint8Array, { path, position }: SheetEntry): Promise<Sheet> {
  const parts = inflate(bytes, (part) => part === path || SHARED_PARTS.test(part), REFUSALS, MAX_SHEET_MEGABYTES);
  const [xml, workbookXml] = [textOf(parts, path), textOf(parts, WORKBOOK)];
  const exposed = exposeErrors(dropPlaceholderZeros(xml, workbookXml));
  if (exposed !== xml) parts[path] = Buffer.from(exposed);
  parts[WORKBOOK] = Buffer.from(workbookXml.replace('date1904="true"', 'date1904="1"'));
  if (parts[STYLES]) parts[STYLES] = Buffer.from(withoutEras(textOf(parts, STYLES)));

  const options = { sheets: [position], parseNumber };
  const [sheet] = await readXlsxFile(zipSync(parts, { level: 0 }).buffer as ArrayBuffer, options).catch(
    (error: Error) => {
      throw unreadable(`The workbook is damaged (${error.message}). Open it in a spreadsheet and save it again.`);
    },
  );
  const rows = (sheet?.data ?? []).map((row) => row.map(toCell));
  fillMergedLabels(rows, xml);
  return { ...sheetOf(rows), columnSums: findColumnSums(xml) };
}

function textOf(parts: Unzipped, path: string): string {
  return new TextDecoder().decode(parts[path]);
}

function parseNumber(digits: string): NumberCell {
  if (digits.length <= EXCEL_DIGITS) return { digits };
  const value = Number(digits);
  return { digits: String(Number.isSafeInteger(value) ? value : Number(value.toPrecision(EXCEL_DIGITS))) };
}

function toCell(value: unknown): Cell {
  if (value instanceof Date) return dateText(value);
  return value && typeof value === "object" ? (value as NumberCell) : String(value ?? "");
}

function dateText(date: Date): string {
  const seconds = Math.round(date.getTime() / 1000);
  if (Number.isNaN(seconds)) return "#NUM!";
  const iso = new Date(seconds * 1000).toISOString();
  if (date.getTime() >= FIRST_TRUE_DATE) return iso.replace(/(?:T00:00:00)?\.000Z$/, "");
  return `${Math.floor((seconds - EPOCH / 1000) / 3600)}${iso.slice(-11, -5)}`;
}
