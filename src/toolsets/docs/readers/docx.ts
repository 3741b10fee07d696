import { unzipSync, zipSync } from "fflate";
import mammoth from "mammoth";
import { unreadable } from "../../../files/tables/sheet.ts";
import { ToolError } from "../../../tool/tool-error.ts";
import { type Block, countLineBreaks } from "./block.ts";
import { readHtml } from "./html.ts";

const MAX_INFLATED_MEGABYTES = 60;
const OPTIONS = {
  styleMap: ["p[style-name='Title'] => title:fresh"],
  includeEmbeddedStyleMap: false,
  convertImage: mammoth.images.imgElement(async () => ({ src: "" })),
};

/** A Word file has no lines or fixed pages, so lines are counted in the text that is taken from it. */
export async function readDocx(bytes: Uint8Array): Promise<Block[]> {
  const { value: html } = await convert(bytes).catch((error: unknown) => {
    throw error instanceof ToolError ? error : unreadable("It is damaged, has a password, or is not a DOCX file.");
  });
  let line = 1;
  return readHtml(html).map((block) => {
    const numbered = { ...block, line, verbatim: true };
    line += countLineBreaks(block.text);
    return numbered;
  });
}

/** The library is handed an archive without the pictures, already inflated within the limit. */
async function convert(bytes: Uint8Array): Promise<{ value: string }> {
  let room = MAX_INFLATED_MEGABYTES * 1e6;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(?:xml|rels)$/.test(name)) return false;
      room -= originalSize;
      if (room >= 0) return true;
      throw new ToolError("file_too_large", `It inflates to over ${MAX_INFLATED_MEGABYTES} MB. Split it.`);
    },
  });
  return mammoth.convertToHtml({ buffer: Buffer.from(zipSync(parts, { level: 0 })) }, OPTIONS);
}
