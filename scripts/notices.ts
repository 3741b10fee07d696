import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules[/\\](?:@[^/\\]+[/\\])?[^/\\]+/;
const NOTICE_FILE = /licen[cs]e|copying|notice|credit|^ofl/i;

function noticeFiles(folder: string, recursive = false): string[] {
  return readdirSync(folder, { recursive, withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

function section(title: string, files: readonly string[]): string {
  return [`${title}\n${"=".repeat(title.length)}`, ...files.map((file) => readFileSync(file, "utf8").trim())].join(
    "\n\n",
  );
}

function packageNotice(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return section(`${name} ${version} (${license})`, noticeFiles(folder));
}

/** Gathers the licences of every package that has code in the bundles, and of the fonts and data among the assets. */
export function writeNotices(file: string, bundledModules: readonly string[], assetsFolder: string): void {
  const packages = new Set(bundledModules.flatMap((id) => PACKAGE_FOLDER.exec(id) ?? []));
  const sections = [
    "sangi includes the following software, fonts and data, each under its own terms.",
    ...[...packages].sort().map(packageNotice),
    ...noticeFiles(assetsFolder, true).map((notice) => section(notice.replaceAll("\\", "/"), [notice])),
  ];
  writeFileSync(file, `${sections.join("\n\n\n")}\n`);
}
