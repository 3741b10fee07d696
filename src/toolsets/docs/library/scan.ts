import { lstat } from "node:fs";
import { join } from "node:path";
import type { Shelf } from "./shelf.ts";
import { walk } from "./walk.ts";

const MAX_FILES = 200_000;

let scans = 0;

/** Tells the shelf which files are in the folder now, and which version of each. It opens none of them. */
export async function scan(folder: string, shelf: Shelf, onEnter: (directory: string) => void): Promise<void> {
  const number = ++scans;
  let count = 0;
  for await (const batch of walk(folder, onEnter)) {
    const stamps = await Promise.all(batch.map(({ source, problem }) => problem ?? stampOf(join(folder, source))));
    for (const [at, { source, problem }] of batch.entries()) {
      shelf.see({ source, stamp: stamps[at] as string }, number, problem);
    }
    count += batch.length;
    if (count > MAX_FILES) {
      const problem = `The folder has over ${MAX_FILES} documents, and the rest are left out. Choose a smaller folder.`;
      shelf.see({ source: "./", stamp: problem }, number, problem);
      break;
    }
  }
  shelf.forgetUnseen(number);
}

/** The change time catches what keeps the size and the date, such as `cp -p`. The callback costs a third of a promise. */
function stampOf(path: string): Promise<string> {
  return new Promise((resolve) =>
    lstat(path, (error, status) => resolve(error?.code ?? [status.size, status.mtimeMs, status.ctimeMs].join())),
  );
}
