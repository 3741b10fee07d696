import { isLosslessNumber, parse } from "lossless-json";
import { isRecord } from "../../tool/json.ts";
import { type Cell, sheetOf, unreadable, type Workbook } from "./sheet.ts";

const MAX_COLUMNS = 2000;

/**
 * Reads a list of objects or of rows, JSON Lines, or an object of columns. An object that holds several lists is a
 * workbook, with a sheet for each. Numbers keep every digit.
 */
export function openJson(text: string): Workbook {
  const tables = new Map(findTables(parseDocument(text), ""));
  if (tables.size === 0)
    throw unreadable('The JSON holds no table. Give a list such as [{"item": "pen", "price": 120}].');
  return { sheetNames: [...tables.keys()], read: async (name) => sheetOf(rowsOf(tables.get(name) ?? [])) };
}

function parseDocument(text: string): unknown {
  const isJsonLines = /^\s*\{.*\}[ \t]*\r?\n\s*\{/.test(text);
  try {
    return parse(isJsonLines ? `[${text.trim().replace(/[\r\n]+\s*/g, ",")}]` : text);
  } catch (error) {
    throw unreadable(`The JSON is damaged: ${(error as Error).message}.`);
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && !isLosslessNumber(value);
}

function isListOfValues(value: unknown): value is unknown[] {
  return Array.isArray(value) && !value.some((item) => isObject(item) || Array.isArray(item));
}

function findTables(value: unknown, path: string): [name: string, items: unknown[]][] {
  if (Array.isArray(value)) return isListOfValues(value) && path ? [] : [[path, value]];
  if (!isObject(value)) return [];
  const members = Object.values(value);
  if (members.length > 0 && members.every(isListOfValues)) {
    const length = Math.max(...members.map((column) => column.length));
    return [[path, [Object.keys(value), ...Array.from({ length }, (_, row) => members.map((column) => column[row]))]]];
  }
  return Object.entries(value).flatMap(([key, member]) => findTables(member, path ? `${path}.${key}` : key));
}

/** Objects' keys become a header row. A nested object gives columns such as `customer.name`. */
function rowsOf(items: readonly unknown[]): Cell[][] {
  if (items.length > 0 && items.every(Array.isArray)) return items.map((row) => row.map(toCell));
  const columns = new Map<string, number>();
  const place = (row: Cell[], name: string, value: unknown): void => {
    if (isObject(value)) {
      for (const key in value) place(row, name ? `${name}.${key}` : key, value[key]);
      return;
    }
    const column = columns.get(name) ?? columns.size;
    if (column >= MAX_COLUMNS) throw unreadable(`The JSON's objects have over ${MAX_COLUMNS} different keys.`);
    columns.set(name, column);
    row[column] = toCell(value);
  };
  const rows = items.map((item) => {
    const row: Cell[] = [];
    if (item !== null) place(row, isObject(item) ? "" : "value", item);
    return row;
  });
  return [[...columns.keys()].map((name) => name.trim()), ...rows];
}

function toCell(value: unknown): Cell {
  if (isLosslessNumber(value)) return { digits: value.value };
  if (Array.isArray(value)) return `[${value.map((item) => (isObject(item) ? "…" : item)).join(", ")}]`;
  return isObject(value) ? "{…}" : String(value ?? "").trim();
}
