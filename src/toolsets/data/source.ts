import { LRUCache } from "lru-cache";
import { type FileInside, findInside, readBytes } from "../../files/folder.ts";
import type { Workbook } from "../../files/tables/sheet.ts";
import { openText, openWorkbook, tableFormat } from "../../files/tables/workbook.ts";
import { withBudget } from "../../math/budget.ts";
import { nearest } from "../../tool/nearest.ts";
import { isToolError, ToolError } from "../../tool/tool-error.ts";
import { listTables } from "./listing.ts";
import { chooseSheet, LONGEST_COVER } from "./sheets.ts";
import { readLocale } from "./table/locale.ts";
import { Table } from "./table/table.ts";
import { listSome, quote } from "./table/wording.ts";

/** Where a table is, as a tool's arguments say it. */
export interface Source {
  readonly folder?: string;
  readonly file?: string;
  readonly csv?: string;
  readonly sheet?: string;
  readonly locale?: string;
}

export interface OpenTable {
  readonly table: Table;
  /** Absent where the file has no named sheets. */
  readonly sheet?: string;
  readonly sheets?: readonly string[];
  readonly notes: readonly string[];
}

/** What can be read within a call's time. */
const MAX_MEGABYTES = { json: 30, other: 100 };
const KEPT_CELLS = 10_000_000;
const TOO_SLOW = "This takes too long. Ask again, now that the table is read, or ask for less at a time.";

/** Lasts as long as the worker, to which questions on the same file return. The newest is always kept. */
const opened = new LRUCache<string, OpenTable>({
  max: 16,
  maxSize: KEPT_CELLS,
  sizeCalculation: ({ table }) => Math.min(KEPT_CELLS, 1 + table.rows.length * table.columns.length),
});

/** Runs `use` on the table, in what is left of the time. A short sheet that lacks the columns gives way to the next. */
export async function withTable<T>(source: Source, timeLimitMs: number, use: (open: OpenTable) => T): Promise<T> {
  const end = performance.now() + timeLimitMs;
  const misses: { rows: number; message: string }[] = [];
  let next: OpenTable | undefined = await openTable(source);
  while (next) {
    const open: OpenTable = next;
    try {
      return withBudget(end - performance.now(), () => use(open));
    } catch (error) {
      if (isToolError(error) && error.code === "time_limit") throw new ToolError(error.code, TOO_SLOW);
      if (!isToolError(error) || error.code !== "unknown_column") throw error;
      // The column may be in another sheet, or the header in another row than the caller thinks.
      const message = [error.message, ...open.notes, ...open.table.notes].join(" ");
      misses.push({ rows: open.table.rows.length, message });
    }
    const mayBeCover = source.sheet === undefined && open.table.rows.length <= LONGEST_COVER;
    next = mayBeCover ? await openNext(source, open) : undefined;
  }
  throw new ToolError("unknown_column", misses.reduce((a, b) => (b.rows > a.rows ? b : a)).message);
}

async function openNext(source: Source, { sheet = "", sheets = [] }: OpenTable): Promise<OpenTable | undefined> {
  const later = sheets.slice(sheets.indexOf(sheet) + 1);
  if (later.length === 0) return undefined;
  return openTable(source, later).catch((error) => {
    if (isToolError(error)) return undefined;
    throw error;
  });
}

/** `among` narrows the sheets that may be read when the caller named none. */
async function openTable(source: Source, among?: readonly string[]): Promise<OpenTable> {
  if (source.file !== undefined && source.csv !== undefined) {
    throw new ToolError("invalid_arguments", "Give file or csv, not both.");
  }
  if (source.file === undefined) return readTable(await openText(source.csv ?? ""), source, among);

  const file = findFile(dataFolder(source), source.file);
  const key = JSON.stringify([file.path, file.version, source.sheet, source.locale, among]);
  const limit = MAX_MEGABYTES[tableFormat(file.name) === "json" ? "json" : "other"];
  const table =
    opened.get(key) ?? (await readTable(await openWorkbook(readBytes(file, limit), file.name), source, among));
  opened.set(key, table);
  return table;
}

export function dataFolder({ folder }: Source): string {
  if (folder !== undefined) return folder;
  throw new ToolError(
    "no_data_folder",
    "No files can be read, because sangi was started without --data DIR. Give the table's text as csv.",
  );
}

function findFile(folder: string, name: string): FileInside {
  try {
    return findInside(folder, name);
  } catch (error) {
    if (!isToolError(error) || error.code !== "file_not_found") throw error;
    const guess = nearest(name, listTables(folder));
    const advice = guess
      ? `Did you mean ${guess}? With no arguments, analyze_table lists the files.`
      : "The data folder holds no tables.";
    throw new ToolError(error.code, `${error.message} ${advice}`);
  }
}

async function readTable(workbook: Workbook, source: Source, among?: readonly string[]): Promise<OpenTable> {
  const locale = source.locale === undefined ? undefined : readLocale(source.locale);
  const sheets = workbook.sheetNames;
  const [name, sheet] = await chooseSheet({ ...workbook, sheetNames: among ?? sheets }, source.sheet);
  return {
    table: new Table(sheet, locale),
    notes: sheetNotes(name, sheets, source),
    ...(name && { sheet: name, sheets }),
  };
}

/** Says which sheet was read, where there was a choice and the caller did not make it. */
function sheetNotes(sheet: string, sheets: readonly string[], source: Source): string[] {
  if (sheets.length < 2 || source.sheet !== undefined) return [];
  const others = sheets.filter((name) => name !== sheet).map(quote);
  return [`Only the sheet ${quote(sheet)} was read. Give sheet for another: ${listSome(others, 20)}.`];
}
