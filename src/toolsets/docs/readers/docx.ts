import { zipSync } from "fflate";
import mammoth from "mammoth";
import { unreadable } from "../../../files/tables/sheet.ts";
import { inflate, MAX_INFLATED_MEGABYTES } from "../../../files/zip.ts";
import { type Block, countLineBreaks } from "./block.ts";
import { readHtml } from "./html.ts";

const REFUSALS = {
  tooLarge: `It inflates to over ${MAX_INFLATED_MEGABYTES} MB. Split it into smaller files.`,
  damaged: "It is damaged, has a password, or is not a DOCX file.",
};

const OPTIONS = {
  styleMap: ["p[style-name='Title'] => title:fresh"],
  includeEmbeddedStyleMap: false,
  convertImage: mammoth.images.imgElement(async () => ({ src: "" })),
};

/** A Word file has no lines or fixed pages, so lines are counted in the text that is taken from it. */
export async function readDocx(bytes: Uint8Array): Promise<Block[]> {
  // The library is handed an archive without the pictures, already inflated within the limit.
  const parts = inflate(bytes, (path) => /\.(?:xml|rels)$/.test(path), REFUSALS);
  const { value: html } = await mammoth
    .convertToHtml({ buffer: Buffer.from(zipSync(parts, { level: 0 })) }, OPTIONS)
    .catch(() => Promise.reject(unreadable(REFUSALS.damaged)));
  let line = 1;
  return readHtml(html).map((block) => {
    const numbered = { ...block, line, verbatim: true };
    line += countLineBreaks(block.text);
    return numbered;
  });
}
