// Synchronous, because workers call it, and for a folder of small files the thread pool costs ten times the reading.

import { type BigIntStats, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { abridge } from "../tool/abridge.ts";
import { ToolError } from "../tool/tool-error.ts";

/** A regular file that lies inside its folder. */
export interface FileInside {
  /** Absolute, with every link followed. */
  readonly path: string;
  /** As the user named it, for messages. */
  readonly name: string;
  readonly size: number;
  /** Changes whenever the file does. */
  readonly version: string;
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** Finds a file that a user named, and refuses one that is outside the folder, by `..` or by link. */
export function findInside(folder: string, name: string): FileInside {
  const quoted = `"${abridge(name, 200)}"`;
  const named = resolve(folder, name);
  // The name is checked before the disk is asked, so that the answer says nothing of what exists outside.
  const found = isInside(folder, named) ? follow(folder, named) : "outside";
  if (found === "outside") throw new ToolError("outside_folder", `${quoted} is outside the folder that may be read.`);
  if (!found?.status.isFile()) throw new ToolError("file_not_found", `There is no file ${quoted}.`);
  const { ino, size, mtimeNs, ctimeNs } = found.status;
  return { path: found.path, name, size: Number(size), version: [ino, size, mtimeNs, ctimeNs].join(":") };
}

function follow(folder: string, named: string): { path: string; status: BigIntStats } | "outside" | undefined {
  try {
    const path = realpathSync.native(named);
    return isInside(realpathSync.native(folder), path) ? { path, status: statSync(path, { bigint: true }) } : "outside";
  } catch {
    return undefined;
  }
}

export function readBytes(file: FileInside, maxMegabytes: number): Buffer {
  if (file.size > maxMegabytes * 1e6) {
    throw new ToolError(
      "file_too_large",
      `${file.name} is ${Math.ceil(file.size / 1e6)} MB, and the limit is ${maxMegabytes} MB. Split it into smaller files.`,
    );
  }
  try {
    return readFileSync(file.path);
  } catch (error) {
    throw new ToolError("unreadable_file", `${file.name} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}
