import { cp } from "node:fs/promises";
import { join } from "node:path";

/** Adobe's character maps, with their licence, which PDF.js needs for CJK text in fonts that are not embedded. */
export async function place(folder: string): Promise<void> {
  const cmaps = new URL("cmaps", import.meta.resolve("pdfjs-dist/package.json"));
  await cp(cmaps, join(folder, "cmaps"), { recursive: true });
}
