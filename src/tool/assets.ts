import { fileURLToPath } from "node:url";

/** A file of the built package. This module is two folders deep, in the source and in the bundle alike. */
export function builtPath(name: string): string {
  return fileURLToPath(new URL(`../../dist/${name}`, import.meta.url));
}

/** A font, a table or another file that a script in `scripts/assets/` put in place at build time. */
export function assetPath(name: string): string {
  return builtPath(`assets/${name}`);
}
