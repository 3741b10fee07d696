// Builds dist/: the command, the library with its types, and the assets.

import { execFileSync } from "node:child_process";
import { chmod, mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readCatalogue } from "../src/catalogue.ts";
import { bundleCommand, bundleLibrary } from "./bundle.ts";
import { saveCodeCaches } from "./code-cache.ts";
import { writeNotices } from "./notices.ts";

const ASSETS = join("dist", "assets");

/** Each script in `assets/` exports a function that puts its files in the given folder. */
async function placeAssets(): Promise<void> {
  await mkdir(ASSETS, { recursive: true });
  for (const script of await readdir(new URL("assets", import.meta.url))) {
    if (script.endsWith(".ts")) await (await import(`./assets/${script}`)).place(ASSETS);
  }
}

function emitTypes(): void {
  const compiler = fileURLToPath(new URL("bin/tsc", import.meta.resolve("typescript/package.json")));
  execFileSync(process.execPath, [compiler, "-p", "tsconfig.types.json"], { stdio: "inherit" });
}

await rm("dist", { recursive: true, force: true });
await placeAssets();
const catalogue = await readCatalogue();
const [bundledModules] = await Promise.all([bundleCommand(catalogue), bundleLibrary()]);
writeNotices(join("dist", "THIRD-PARTY-NOTICES.txt"), bundledModules, ASSETS);
await chmod(join("dist", "sangi.cjs"), 0o755);
emitTypes();
saveCodeCaches(Object.values(catalogue).flatMap(({ tools, needs }) => (needs ? [] : tools)));
