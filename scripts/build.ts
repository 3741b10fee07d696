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

interface AssetScript {
  /** Puts its files in the folder. If it bundles code, it gives the paths of the modules that went in. */
  place(folder: string): Promise<string[] | undefined>;
}

async function placeAssets(): Promise<string[]> {
  await mkdir(ASSETS, { recursive: true });
  const names = (await readdir(new URL("assets", import.meta.url))).filter((name) => name.endsWith(".ts"));
  const scripts: AssetScript[] = await Promise.all(names.map((name) => import(`./assets/${name}`)));
  return (await Promise.all(scripts.map(({ place }) => place(ASSETS)))).flatMap((modules) => modules ?? []);
}

function emitTypes(): void {
  const compiler = fileURLToPath(new URL("bin/tsc", import.meta.resolve("typescript/package.json")));
  execFileSync(process.execPath, [compiler, "-p", "tsconfig.types.json"], { stdio: "inherit" });
}

await rm("dist", { recursive: true, force: true });
const assetModules = await placeAssets();
const catalogue = await readCatalogue();
const [commandModules] = await Promise.all([bundleCommand(catalogue), bundleLibrary()]);
writeNotices(join("dist", "THIRD-PARTY-NOTICES.txt"), [...commandModules, ...assetModules], ASSETS);
await chmod(join("dist", "sangi.cjs"), 0o755);
emitTypes();
saveCodeCaches(Object.values(catalogue).flatMap(({ tools, needs }) => (needs ? [] : tools)));
