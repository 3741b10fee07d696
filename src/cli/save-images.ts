import { existsSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import type { Image, ReplyFile } from "../tool/reply.ts";
import { printError } from "./command.ts";

const EXTENSIONS: Record<Image["mimeType"], string> = {
  "image/png": "png",
  "image/jpeg": "jpg",
  "image/svg+xml": "svg",
};

/** Saves a tool's pictures and files in the working folder, or the first of them where the user asked. */
export function saveImages(tool: string, images: readonly (Image | ReplyFile)[], firstFile?: string): void {
  for (const [index, image] of images.entries()) {
    const extension = "name" in image ? extname(image.name).slice(1) || "bin" : EXTENSIONS[image.mimeType];
    const file = (index === 0 && firstFile) || freeName(tool, extension);
    writeFileSync(file, Buffer.from(image.base64, "base64"));
    printError(`Saved ${file}`);
  }
}

/** Never an existing file: the user did not name it. */
function freeName(stem: string, extension: string): string {
  for (let copy = 1; ; copy++) {
    const file = `${stem}${copy === 1 ? "" : `-${copy}`}.${extension}`;
    if (!existsSync(file)) return file;
  }
}
