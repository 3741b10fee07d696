import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "rolldown";
import { modulesIn } from "../bundle.ts";

/** The web page: one script, one style sheet, and the files that need no building. Gives the modules bundled. */
export async function place(folder: string): Promise<string[]> {
  const target = join(folder, "web");
  const bundle = await build({
    input: "web/main.tsx",
    tsconfig: "web/tsconfig.json",
    output: { dir: target, minify: true },
  });
  // Each sheet names its cascade layer or its own classes, so their order does not matter.
  const sheets = (await readdir("web/styles")).sort().map((name) => readFile(join("web/styles", name), "utf8"));
  await writeFile(join(target, "style.css"), (await Promise.all(sheets)).join("\n"));
  for (const name of ["index.html", "icon.svg"]) await copyFile(join("web", name), join(target, name));
  return modulesIn(bundle);
}
