import { strFromU8, strToU8, zipSync } from "fflate";
import mammoth from "mammoth";
import { unreadable } from "../../../files/tables/sheet.ts";
import { inflate, MAX_INFLATED_MEGABYTES } from "../../../files/zip.ts";
import { type Block, countLineBreaks } from "./block.ts";
import { readHtml } from "./html.ts";

const REFUSALS = {
  tooLarge: `It inflates to over ${MAX_INFLATED_MEGABYTES} MB. Split it into smaller files.`,
  damaged: "It is damaged, has a password, or is not a DOCX file.",
};

/** The library drops a word that has a reading above it. Without these tags it is ordinary text. */
const RUBY_MARKUP = /<w:rt>.{0,5000}?<\/w:rt>|<\/?w:ruby(?:Base)?>/gs;

const OPTIONS = {
  styleMap: ["p[style-name='Title'] => title:fresh"],
  includeEmbeddedStyleMap: false,
  convertImage: mammoth.images.imgElement(async () => ({ src: "" })),
};

/** A Word file has no lines or fixed pages, so lines are counted in the text that is taken from it. */
export async function readDocx(bytes: Uint8Array): Promise<Block[]> {
  // The library is handed an archive without the pictures, already inflated within the limit.
  const parts = inflate(bytes, (path) => /\.(?:xml|rels)$/.test(path), REFUSALS);
  for (const [path, xml] of Object.entries(parts)) {
    const text = strFromU8(xml);
    if (text.includes("<w:ruby>")) parts[path] = strToU8(text.replace(RUBY_MARKUP, ""));
  }
  const { value: html } = await mammoth
    .convertToHtml({ buffer: Buffer.from(zipSync(parts, { level: 0 })) }, OPTIONS)
    .catch(() => Promise.reject(unreadable(REFUSALS.damaged)));
  let line = 1;
  // The library starts a list anew after any other paragraph, so its numbers are not the document's.
  return readHtml(html.replaceAll("ol>", "ul>")).map((block) => {
    const numbered = { ...block, line, verbatim: true };
    line += countLineBreaks(block.text);
    return numbered;
  });
}
