import { readFile, realpath, stat } from "node:fs/promises";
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
export async function findInside(folder: string, name: string): Promise<FileInside> {
  const quoted = `"${abridge(name, 200)}"`;
  const outside = new ToolError("outside_folder", `${quoted} is outside the folder that may be read.`);
  const missing = new ToolError("file_not_found", `There is no file ${quoted}.`);

  // Checked before the disk is asked, so that the answer says nothing of what exists outside.
  const named = resolve(folder, name);
  if (!isInside(folder, named)) throw outside;
  const [root, path] = await Promise.all([realpath(folder), realpath(named)]).catch(() => Promise.reject(missing));
  if (!isInside(root, path)) throw outside;

  const status = await stat(path, { bigint: true }).catch(() => Promise.reject(missing));
  if (!status.isFile()) throw missing;
  const version = [status.ino, status.size, status.mtimeNs, status.ctimeNs].join(":");
  return { path, name, size: Number(status.size), version };
}

export async function readBytes(file: FileInside, maxMegabytes: number): Promise<Buffer> {
  if (file.size > maxMegabytes * 1e6) {
    throw new ToolError(
      "file_too_large",
      `${file.name} is ${Math.ceil(file.size / 1e6)} MB, and the limit is ${maxMegabytes} MB. Split it into smaller files.`,
    );
  }
  return readFile(file.path).catch((error: NodeJS.ErrnoException) => {
    throw new ToolError("unreadable_file", `${file.name} cannot be read (${error.code}).`);
  });
}
