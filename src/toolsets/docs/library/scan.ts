import { lstat } from "node:fs";
import { join } from "node:path";
import type { Shelf, Sighting } from "./shelf.ts";
import { type Found, walk } from "./walk.ts";

const MAX_FILES = 200_000;
const TOO_MANY = `The folder has over ${MAX_FILES} documents, and the rest are left out. Choose a smaller folder.`;

let scans = 0;

/** Tells the shelf which files are in the folder now, and which version of each. It opens none of them. */
export async function scan(folder: string, shelf: Shelf, onEnter: (directory: string) => void): Promise<void> {
  const number = ++scans;
  let count = 0;
  for await (const batch of walk(folder, onEnter)) {
    count += batch.length;
    if (count > MAX_FILES) batch.push({ source: "./", problem: TOO_MANY });
    for (const sighting of await Promise.all(batch.map((found) => look(folder, found)))) shelf.see(sighting, number);
    if (count > MAX_FILES) break;
  }
  shelf.forgetUnseen(number);
}

function look(folder: string, { source, problem }: Found): Sighting | Promise<Sighting> {
  if (problem) return { source, stamp: problem, size: 0, problem };
  return new Promise((resolve) =>
    lstat(join(folder, source), (error, status) => {
      // The change time catches an edit that keeps the size and the date, such as `cp -p`.
      const stamp = error ? String(error.code) : [status.size, status.mtimeMs, status.ctimeMs].join();
      resolve({ source, stamp, size: error ? 0 : status.size });
    }),
  );
}
