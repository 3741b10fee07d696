// Packs the built package as sangi.mcpb, which Claude Desktop installs with one click.

import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { packExtension } from "@anthropic-ai/mcpb";
import manifest from "../package.json" with { type: "json" };
import { readCatalogue } from "../src/catalogue.ts";

const outputPath = resolve(process.argv[2] ?? "sangi.mcpb");
const stage = mkdtempSync(join(tmpdir(), "sangi-mcpb-"));
try {
  for (const name of ["dist", "LICENSE", "package.json", "package-lock.json"])
    cpSync(name, join(stage, name), { recursive: true });
  execSync("npm ci --omit=dev --ignore-scripts --no-bin-links", { cwd: stage, stdio: "inherit" });

  const tools = Object.values(await readCatalogue()).flatMap((toolset) => toolset.tools);
  const bundleManifest = {
    ...JSON.parse(readFileSync("deploy/mcpb.json", "utf8")),
    version: manifest.version,
    description: manifest.description,
    tools: tools.map(({ name, title }) => ({ name, description: title })),
  };
  writeFileSync(join(stage, "manifest.json"), JSON.stringify(bundleManifest, null, 2));
  // Packing validates the manifest first.
  if (!(await packExtension({ extensionPath: stage, outputPath, silent: true })))
    throw new Error("The bundle is not valid.");
  console.log(`Wrote ${outputPath}`);
} finally {
  rmSync(stage, { recursive: true });
}
