import { LRUCache } from "lru-cache";
import { type FileInside, findInside, readBytes } from "../../files/folder.ts";
import type { Sheet, Workbook } from "../../files/tables/sheet.ts";
import { openDelimited, openWorkbook } from "../../files/tables/workbook.ts";
import { withBudget } from "../../math/budget.ts";
import { nearest } from "../../tool/nearest.ts";
import { isToolError, ToolError } from "../../tool/tool-error.ts";
import { listTables } from "./listing.ts";
import { readLocale } from "./table/locale.ts";
import { Table } from "./table/table.ts";
import { fold } from "./table/text-column.ts";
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

const MAX_MEGABYTES = 100;
const KEPT_CELLS = 10_000_000;

/** Lasts as long as the worker, to which questions on the same file return. The newest is always kept. */
const opened = new LRUCache<string, OpenTable>({
  max: 16,
  maxSize: KEPT_CELLS,
  sizeCalculation: ({ table }) => Math.min(KEPT_CELLS, 1 + table.rows.length * table.columns.length),
});

/** Runs `use` on the table, in what is left of the time. */
export async function withTable<T>(source: Source, timeLimitMs: number, use: (open: OpenTable) => T): Promise<T> {
  const end = performance.now() + timeLimitMs;
  const open = await openTable(source);
  try {
    return withBudget(end - performance.now(), () => use(open));
  } catch (error) {
    if (!isToolError(error)) throw error;
    if (error.code === "time_limit") {
      throw new ToolError(
        error.code,
        "This takes too long. Ask again, now that the table is read, or ask for less at a time.",
      );
    }
    // The column may be in another sheet, or the header in another row than the caller thinks.
    const hints = error.code === "unknown_column" ? [...open.notes, ...open.table.notes] : [];
    throw new ToolError(error.code, [error.message, ...hints].join(" "));
  }
}

async function openTable(source: Source): Promise<OpenTable> {
  if (source.file !== undefined && source.csv !== undefined) {
    throw new ToolError("invalid_arguments", "Give file or csv, not both.");
  }
  if (source.file === undefined) return readTable(await openDelimited(source.csv ?? ""), source);

  const file = findFile(dataFolder(source), source.file);
  const key = JSON.stringify([file.path, file.version, source.sheet, source.locale]);
  const table =
    opened.get(key) ?? (await readTable(await openWorkbook(readBytes(file, MAX_MEGABYTES), file.name), source));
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

async function readTable(workbook: Workbook, source: Source): Promise<OpenTable> {
  const locale = source.locale === undefined ? undefined : readLocale(source.locale);
  const sheets = workbook.sheetNames;
  const [name, sheet] = await chooseSheet(workbook, source.sheet);
  return {
    table: new Table(sheet, locale),
    notes: sheetNotes(name, sheets, source),
    ...(name && { sheet: name, sheets }),
  };
}

/** By name or by number. With neither, the first that is not empty. */
async function chooseSheet({ sheetNames, read }: Workbook, wanted: string | undefined): Promise<[string, Sheet]> {
  if (wanted === undefined || sheetNames[0] === "") {
    for (const name of sheetNames) {
      const sheet = await read(name);
      if (sheet.height > 0) return [name, sheet];
    }
    throw new ToolError("empty_table", "The table is empty: it has no header and no rows.");
  }
  const name =
    sheetNames.find((each) => each === wanted) ??
    sheetNames.find((each) => fold(each) === fold(wanted)) ??
    sheetNames[Number(wanted) - 1];
  if (name !== undefined) return [name, await read(name)];
  throw new ToolError(
    "unknown_sheet",
    `There is no sheet ${quote(wanted)}. The sheets are ${listSome(sheetNames.map(quote), 40)}.`,
  );
}

/** Says which sheet was read, where there was a choice and the caller did not make it. */
function sheetNotes(sheet: string, sheets: readonly string[], source: Source): string[] {
  if (sheets.length < 2 || source.sheet !== undefined) return [];
  const others = sheets.filter((name) => name !== sheet).map(quote);
  return [`Only the sheet ${quote(sheet)} was read. Give sheet for another: ${listSome(others, 20)}.`];
}
