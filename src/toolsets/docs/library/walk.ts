import type { Dirent } from "node:fs";
import { opendir, realpath } from "node:fs/promises";
import { extname, join } from "node:path";
import { formatOf } from "../readers/formats.ts";
import { type IgnoreRules, isIgnored, rulesAround, rulesIn } from "./git-ignore.ts";

export interface Found {
  readonly source: string;
  /** Set where it is plain, without reading it, that this cannot be searched. */
  readonly problem?: string;
}

const BATCH = 256;

/** Hidden files, packages, and the lock files that Office leaves beside an open document. */
export function isPrivate(name: string): boolean {
  return name.startsWith(".") || name.startsWith("~$") || name === "node_modules" || name === "__MACOSX";
}

/**
 * The documents of a folder, the shallowest first, in batches small enough not to hold up the thread. It follows no
 * link, and so reaches nothing outside the folder or private. `onEnter` hears of each directory before it is listed.
 */
export async function* walk(folder: string, onEnter?: (directory: string) => void): AsyncGenerator<Found[]> {
  const directories: [prefix: string, inherited: IgnoreRules[]][] = [
    ["", await realpath(folder).then(rulesAround, () => [])],
  ];
  for (const [prefix, inherited] of directories) {
    onEnter?.(join(folder, prefix));
    const own = await rulesIn(folder, prefix);
    const rules = own ? [...inherited, own] : inherited;
    let batch: Found[] = [];
    try {
      for await (const entry of await opendir(join(folder, prefix), { bufferSize: BATCH })) {
        const source = prefix + entry.name + (entry.isDirectory() ? "/" : "");
        if (!mayHoldDocuments(entry) || isIgnored(rules, source)) continue;
        if (entry.isDirectory()) directories.push([source, rules]);
        else batch.push(entry.isFile() ? { source } : { source, problem: "It is a link, and links are not followed." });
        if (batch.length === BATCH) {
          yield batch;
          batch = [];
        }
      }
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      batch.push({ source: prefix || "./", problem: `The folder cannot be listed (${code}).` });
    }
    yield batch;
  }
}

function mayHoldDocuments(entry: Dirent): boolean {
  if (isPrivate(entry.name)) return false;
  if (entry.isSymbolicLink() && extname(entry.name) === "") return true;
  return entry.isDirectory() || ((entry.isFile() || entry.isSymbolicLink()) && formatOf(entry.name) !== undefined);
}
