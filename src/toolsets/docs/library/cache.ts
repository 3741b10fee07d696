// The cache is a folder of segments with no table of contents: a segment says which version of which file it holds.
// Servers that share the cache therefore need no lock, and any file in it may be lost at the cost of reading again.

import { createHash, randomUUID } from "node:crypto";
import { mkdir, open, readdir, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { crc32 } from "node:zlib";
import manifest from "../../../../package.json" with { type: "json" };

export interface StoredSegment {
  readonly buffer: SharedArrayBuffer;
  /** Undefined if it is not in the cache. */
  readonly path?: string;
}

/** Raise it when the layout, the terms or a reader changes. Each release also starts afresh. */
const FORMAT = 2;
const VERSION = `sangi ${manifest.version} segment ${FORMAT}`;
const EXTENSION = ".segment";
const HOUR_MS = 3_600_000;
const UNUSED_LIFETIME_MS = 60 * 24 * HOUR_MS;

export function cacheOf(cacheFolder: string, folder: string): string {
  return join(cacheFolder, "docs", createHash("sha256").update(folder).digest("hex").slice(0, 32));
}

/** A cache that cannot be written costs only the next start its time. */
export async function store(cache: string, buffer: SharedArrayBuffer): Promise<StoredSegment> {
  const draft = join(cache, randomUUID());
  const bytes = new Uint8Array(buffer);
  try {
    await mkdir(cache, { recursive: true, mode: 0o700 });
    await writeFile(draft, [headerOf(bytes), bytes], { mode: 0o600, flag: "wx" });
    await rename(draft, draft + EXTENSION);
    return { buffer, path: draft + EXTENSION };
  } catch {
    await discard(draft);
    return { buffer };
  }
}

/** The sound segments, the smallest first. The rest are deleted. */
export async function loadAll(cache: string): Promise<StoredSegment[]> {
  const segments: StoredSegment[] = [];
  for (const name of await readdir(cache).catch(() => [])) {
    if (!name.endsWith(EXTENSION)) continue;
    const path = join(cache, name);
    const buffer = await load(path).catch(() => undefined);
    if (buffer) segments.push({ buffer, path });
    else await discard(path);
  }
  return segments.sort((a, b) => a.buffer.byteLength - b.buffer.byteLength);
}

/** Deletes drafts that a stopped server left, and the caches of folders that are no longer searched. */
export async function sweep(cache: string, now: number): Promise<void> {
  await utimes(cache, new Date(now), new Date(now)).catch(() => {});
  await discardOlder(cache, now - HOUR_MS, (name) => !name.endsWith(EXTENSION));
  await discardOlder(dirname(cache), now - UNUSED_LIFETIME_MS, (name) => /^[\da-f]{32}$/.test(name));
}

export function discard(path: string): Promise<void> {
  return rm(path, { force: true, recursive: true }).catch(() => {});
}

async function discardOlder(directory: string, time: number, isDisposable: (name: string) => boolean): Promise<void> {
  for (const name of (await readdir(directory).catch(() => [])).filter(isDisposable)) {
    const status = await stat(join(directory, name)).catch(() => undefined);
    if (status && status.mtimeMs < time) await discard(join(directory, name));
  }
}

function headerOf(bytes: Uint8Array): Buffer {
  return Buffer.from(`${VERSION} ${crc32(bytes).toString(16).padStart(8, "0")}\n`);
}

async function load(path: string): Promise<SharedArrayBuffer | undefined> {
  const file = await open(path);
  try {
    const header = headerOf(new Uint8Array());
    const bytes = new Uint8Array(new SharedArrayBuffer((await file.stat()).size - header.length));
    await file.readv([header, bytes]);
    return header.equals(headerOf(bytes)) ? bytes.buffer : undefined;
  } finally {
    await file.close();
  }
}
