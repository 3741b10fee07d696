// Runs every benchmark, or those named, one after another, and prints their tables as Markdown.

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { basename, join } from "node:path";

const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".ts") && file !== "run.ts")
  .map((file) => basename(file, ".ts"));
const named = process.argv.slice(2);

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
for (const name of named.length > 0 ? named : all) {
  if (!all.includes(name)) throw new Error(`There is no benchmark "${name}". Choose from ${all.join(", ")}.`);
  console.log(`## ${name}\n`);
  const script = join(import.meta.dirname, `${name}.ts`);
  if (spawnSync(process.execPath, [...process.execArgv, script], { stdio: "inherit" }).status !== 0)
    process.exitCode = 1;
}
