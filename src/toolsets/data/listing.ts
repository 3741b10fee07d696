import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";
import { tableFormat } from "../../files/tables/workbook.ts";

const MOST_FOLDERS = 2000;
/** Hidden files, the lock files of an open workbook, and packages. */
const UNLISTED = /^(?:\.|~\$|node_modules$)/;

/** The paths of the folder's tables, nearest first. Links are not followed. */
export function listTables(folder: string): string[] {
  const paths: string[] = [];
  const folders = [""];
  for (const inner of folders) {
    for (const entry of entriesOf(join(folder, inner))) {
      if (UNLISTED.test(entry.name)) continue;
      if (entry.isDirectory() && folders.length < MOST_FOLDERS) folders.push(`${inner}${entry.name}/`);
      else if (entry.isFile() && tableFormat(entry.name)) paths.push(inner + entry.name);
    }
  }
  return paths;
}

/** A folder that cannot be read does not hide the others. */
function entriesOf(path: string): Dirent[] {
  try {
    return readdirSync(path, { withFileTypes: true });
  } catch {
    return [];
  }
}
