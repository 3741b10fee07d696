import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TOOLS = process.env.SANGI_CI_TOOLS ?? join(homedir(), ".cache", "sangi-ci");

/** A program that `.ci/install` took from conda-forge. */
export function condaProgram(environment: "python" | "node-lts" | "llama", name: string): string {
  return join(TOOLS, environment, "bin", name);
}

/** A command of one of the packages in this folder's package.json. */
export function packageProgram(name: string): string {
  return fileURLToPath(new URL(`node_modules/.bin/${name}`, import.meta.url));
}
