import { getResolvedPDFJS } from "unpdf";
import { unreadable } from "../../../files/tables/sheet.ts";
import { assetPath } from "../../../tool/assets.ts";
import type { Block } from "./block.ts";
import { layOut } from "./pdf-layout.ts";
import type { Run } from "./pdf-lines.ts";

const OPTIONS = {
  // Without these tables, Japanese in a font that is not embedded comes out as nothing.
  cMapUrl: `${assetPath("cmaps")}/`,
  cMapPacked: true,
  isEvalSupported: false,
  useSystemFonts: false,
  // Warnings would go to stdout.
  verbosity: 0,
};

export async function readPdf(bytes: Uint8Array): Promise<Block[]> {
  const pages = await runsByPage(bytes).catch(({ name }: Error) => {
    throw unreadable(name === "PasswordException" ? "It is encrypted with a password." : "It is damaged or not a PDF.");
  });
  const blocks = layOut(pages);
  if (blocks.some(({ text }) => /\p{L}/u.test(text))) return blocks;
  throw unreadable("It has no text, so it is probably scanned. Run it through OCR.");
}

async function runsByPage(bytes: Uint8Array): Promise<Run[][]> {
  const { getDocument } = await getResolvedPDFJS();
  const loading = getDocument({ data: new Uint8Array(bytes), ...OPTIONS });
  try {
    const pdf = await loading.promise;
    const pages: Run[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const { items } = await page.getTextContent();
      pages.push(items.filter((item) => "str" in item));
      page.cleanup();
    }
    return pages;
  } finally {
    await loading.destroy();
  }
}
