import { access, readFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import ignore, { type Ignore } from "ignore";

/** The patterns of one ignore file, and how a path inside the documents folder looks from where that file is. */
export interface IgnoreRules {
  readonly patterns: Ignore;
  localPath(source: string): string;
}

/** A directory's path ends in a slash. The last rules that speak of the path decide, as in git. */
export function isIgnored(rules: readonly IgnoreRules[], source: string): boolean {
  for (const { patterns, localPath } of rules.toReversed()) {
    const { ignored, unignored } = patterns.test(localPath(source));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The rules of the `.gitignore` in a directory, whose path inside the folder is `prefix`. */
export async function rulesIn(folder: string, prefix: string): Promise<IgnoreRules | undefined> {
  const patterns = await readPatterns(join(folder, prefix, ".gitignore"));
  return patterns && { patterns, localPath: (source) => source.slice(prefix.length) };
}

/** The rules that reach the folder from the repository around it, outermost first. */
export async function rulesAround(folder: string): Promise<IgnoreRules[]> {
  const files: [directory: string, name: string][] = [];
  let directory = folder;
  while (!(await exists(join(directory, ".git")))) {
    if (dirname(directory) === directory) return [];
    directory = dirname(directory);
    files.unshift([directory, ".gitignore"]);
  }
  files.unshift([directory, join(".git", "info", "exclude")]);

  const rules: IgnoreRules[] = [];
  for (const [directory, name] of files) {
    const patterns = await readPatterns(join(directory, name));
    if (!patterns) continue;
    const way = directory === folder ? "" : `${relative(directory, folder).replaceAll(sep, "/")}/`;
    // The user chose this folder, so a rule against the folder itself, such as `build/`, is overruled.
    const steps = way.split("/").slice(0, -1);
    patterns.add(steps.map((_, at) => `!/${escapePattern(steps.slice(0, at + 1).join("/"))}/`));
    rules.push({ patterns, localPath: (source) => way + source });
  }
  // Rules against everything in it, such as `*`, would leave nothing to search.
  return rules.filter(({ patterns, localPath }) => !patterns.ignores(localPath("any-file-at-all")));
}

function escapePattern(path: string): string {
  return path.replace(/[\\*?[\]]/g, "\\$&");
}

async function readPatterns(path: string): Promise<Ignore | undefined> {
  const text = await readFile(path, "utf8").catch(() => "");
  return text ? ignore({ allowRelativePaths: true }).add(text) : undefined;
}

function exists(path: string): Promise<boolean> {
  return access(path).then(
    () => true,
    () => false,
  );
}
