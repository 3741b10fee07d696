#!/usr/bin/env node
// The `sangi` command, and the entry of its workers. A client starts the server for every conversation, and compiling
// the bundle would be a third of that time, so the build saves V8's compiled code and this file loads it.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { isMainThread } from "node:worker_threads";
import { crc32 } from "node:zlib";

const FOLDER = join(__dirname, "app");
const CHECKSUM_BYTES = 4;

interface Chunk {
  readonly script: Script;
  readonly sourceChecksum: number;
  exports: unknown;
}

const chunks = new Map<string, Chunk>();

/** `require`, for the bundle's own files. */
function load(specifier: string): unknown {
  if (!specifier.startsWith("./")) return require(specifier);
  const filename = join(FOLDER, specifier);
  const loaded = chunks.get(filename);
  if (loaded) return loaded.exports;

  const source = readFileSync(filename);
  const sourceChecksum = crc32(source);
  const script = new Script(`(function (exports, require, module, __filename, __dirname) {${source}\n})`, {
    filename,
    cachedData: readCodeCache(filename, sourceChecksum),
  });
  const chunk: Chunk = { script, sourceChecksum, exports: {} };
  chunks.set(filename, chunk);
  script.runInThisContext()(chunk.exports, load, chunk, filename, FOLDER);
  return chunk.exports;
}

function cachePath(filename: string): string {
  return `${filename}.${process.versions.v8}-${process.arch}.cache`;
}

/** V8 would run a damaged or outdated cache, so one checksum covers both the source and the cache. */
function readCodeCache(filename: string, sourceChecksum: number): Buffer | undefined {
  try {
    const file = readFileSync(cachePath(filename));
    const code = file.subarray(CHECKSUM_BYTES);
    return file.readUInt32LE() === crc32(code, sourceChecksum) ? code : undefined;
  } catch {
    return undefined;
  }
}

/** The build calls this after a practice session, when the functions that matter have been compiled. */
export function saveCodeCaches(): void {
  for (const [filename, { script, sourceChecksum }] of chunks) {
    const code = script.createCachedData();
    const checksum = Buffer.alloc(CHECKSUM_BYTES);
    checksum.writeUInt32LE(crc32(code, sourceChecksum));
    writeFileSync(cachePath(filename), Buffer.concat([checksum, code]));
  }
}

load(isMainThread ? "./cli.cjs" : "./worker.cjs");
