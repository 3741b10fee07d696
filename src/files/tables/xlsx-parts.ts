// What read-excel-file leaves out, taken from the workbook's XML.

import { posix } from "node:path";
import { type Cell, UNCALCULATED } from "./sheet.ts";

export interface SheetEntry {
  readonly name: string;
  readonly path: string;
  /** Among all the workbook's sheets, from 1. */
  readonly position: number;
}

const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
const ERROR_TYPE = /(<(?:\w+:)?c\s[^<>]*?\bt=)["']e["']/g;
const FORMULA_WITHOUT_VALUE =
  /<((?:\w+:)?)c\s[^<>]*?\b(r="\w+")([^<>]*)>\s*<\1f\b[^<>]*(?:\/>|>[^<]*<\/\1f>)\s*(?:<\1v\s*\/>|<\1v><\/\1v>)?\s*<\/\1c>/g;
const ZERO_AFTER_FORMULA = /(<\/f>|<f\b[^<>]*\/>)<v>0<\/v>/g;
const OTHER_VALUE_AFTER_FORMULA = /(?:<\/f>|<f\b[^<>]*\/>)<v>(?!0?<)/;
const COLUMN_SUM = /<c r="([A-Z]+)(\d+)"[^<>]*><f[^<>]*>(?:SUM\(|SUBTOTAL\(\d+,)\$?\1\$?\d+:\$?\1\$?\d+\)</g;
const MERGED_RANGE = /<(?:\w+:)?mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"/g;

/** The worksheets, with the hidden ones last. Charts on tabs of their own are left out. */
export function listSheets(workbookXml: string, relationsXml: string): SheetEntry[] {
  const relations = new Map(elements(relationsXml, "Relationship").map((relation) => [relation.Id, relation]));
  return elements(workbookXml, "sheet")
    .map(({ name = "", id, state = "visible" }, index) => ({ name, state, position: index + 1, ...relations.get(id) }))
    .filter((sheet: Attributes & { position: number }) => sheet.Type?.endsWith("/worksheet"))
    .sort((a, b) => Number(a.state !== "visible") - Number(b.state !== "visible"))
    .map(({ name, position, Target = "" }) => ({ name, position, path: posix.resolve("/xl", Target).slice(1) }));
}

/** Programs that cannot calculate give every formula the value 0, and ask the spreadsheet to calculate on loading. */
export function dropPlaceholderZeros(sheetXml: string, workbookXml: string): string {
  const isUncalculated = /fullCalcOnLoad="(?:1|true)"/.test(workbookXml) && !OTHER_VALUE_AFTER_FORMULA.test(sheetXml);
  return isUncalculated ? sheetXml.replace(ZERO_AFTER_FORMULA, "$1") : sheetXml;
}

/** The library takes a date in the years of an era, `ggge"年"m"月"d"日"`, for a number. */
export function withoutEras(stylesXml: string): string {
  return stylesXml.replace(/(?<=formatCode="[^"]*)\bg{1,3}e{1,2}\b/g, "yyyy");
}

/** For each row with a formula such as `SUM(B2:B9)` in column B, that column. */
export function findColumnSums(sheetXml: string): Map<number, number> {
  return new Map(
    [...sheetXml.matchAll(COLUMN_SUM)].map(([, letters = "", row]) => [Number(row) - 1, columnIndex(letters)]),
  );
}

/** The library reads `#N/A`, and a formula that was never calculated, as empty: a total would silently lack them. */
export function exposeErrors(sheetXml: string): string {
  return sheetXml.replace(ERROR_TYPE, '$1"str"').replace(FORMULA_WITHOUT_VALUE, (cell, prefix, address, attributes) =>
    // A formula that was calculated and gave "" has the type of text.
    attributes.includes('t="str"')
      ? cell
      : `<${prefix}c ${address} t="str"><${prefix}v>${UNCALCULATED}</${prefix}v></${prefix}c>`,
  );
}

/** A label merged down several rows belongs to each. A number stays in its first row, so that it counts once. */
export function fillMergedLabels(rows: Cell[][], sheetXml: string): void {
  for (const [, letters = "", top, bottom] of sheetXml.matchAll(MERGED_RANGE)) {
    const column = columnIndex(letters);
    const label = rows[Number(top) - 1]?.[column];
    if (typeof label !== "string" || !/\p{L}|^\d{4}-\d\d-/u.test(label.replace(/円$/, ""))) continue;
    for (const row of rows.slice(Number(top), Number(bottom))) row[column] = label;
  }
}

function columnIndex(letters: string): number {
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

type Attributes = Partial<Record<"name" | "id" | "state" | "Id" | "Type" | "Target", string>>;

/** The attributes of each element of this name, without namespace prefixes. */
function elements(xml: string, name: string): Attributes[] {
  return [...xml.matchAll(new RegExp(`<(?:\\w+:)?${name}((?:\\s+[\\w:]+=(?:"[^"]*"|'[^']*'))+)`, "g"))].map(
    ([, tag = ""]) =>
      Object.fromEntries(
        [...tag.matchAll(/(\w+)=(["'])(.*?)\2/g)].map(([, key, , value = ""]) => [key, unescapeXml(value)]),
      ),
  );
}

function unescapeXml(text: string): string {
  return text.replace(/&(?:#(x?\w{1,6})|(\w+));/g, (entity, code, name) =>
    code ? String.fromCodePoint(Number(`0${code}`) % 0x110000 || 0xfffd) : (ENTITIES[name] ?? entity),
  );
}
