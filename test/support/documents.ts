// The smallest PDF, Word and Excel files that show what a test needs.

import { strToU8, zipSync } from "fflate";

type Line = readonly [text: string, size: number];

// It is not embedded and has no table to Unicode, so only Adobe's character maps can tell what it says.
const JAPANESE_FONT = `<< /Type /Font /Subtype /Type0 /BaseFont /HeiseiMin-W3 /Encoding /UniJIS-UCS2-H /DescendantFonts [
  << /Type /Font /Subtype /CIDFontType0 /BaseFont /HeiseiMin-W3
     /CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >>
     /FontDescriptor << /Type /FontDescriptor /FontName /HeiseiMin-W3 /Flags 6 >> >> ] >>`;

const PASSWORD = `/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <${"11".repeat(32)}> /U <${"22".repeat(32)}> >> /ID [<33> <33>]`;

export function pdfFile(pages: readonly (readonly Line[])[], { hasPassword = false } = {}): string {
  const draw = ([text, size]: Line, at: number) =>
    `BT /F ${size} Tf 50 ${750 - at * 18} Td <${Buffer.from(text, "utf16le").swap16().toString("hex")}> Tj ET`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${4 + at * 2} 0 R`).join(" ")}] >>`,
    JAPANESE_FONT,
    ...pages.flatMap((lines, at) => {
      const content = lines.map(draw).join("\n");
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + at * 2} 0 R >>`,
        `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
      ];
    }),
  ];
  // With no table of offsets PDF.js warns as it reads, and a warning must not reach stdout.
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join("");
  return `%PDF-1.4\n${body}trailer\n<< /Root 1 0 R ${hasPassword ? PASSWORD : ""} >>\n%%EOF\n`;
}

export function docxFile(paragraphs: readonly (readonly [text: string, style?: string])[]): Uint8Array {
  const body = paragraphs.map(
    ([text, style = "Normal"]) => `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`,
  );
  const xml = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body.join("")}</w:body></w:document>`;
  return zipSync({ "word/document.xml": strToU8(xml) });
}

export function xlsxFile(sheets: Record<string, readonly (readonly string[])[]>): Uint8Array {
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const names = Object.keys(sheets);
  const entries = names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`);
  const links = names.map(
    (_, at) => `<Relationship Id="s${at}" Type="${relations}/worksheet" Target="worksheets/${at}.xml"/>`,
  );
  const row = (cells: readonly string[], at: number) =>
    `<row r="${at + 1}">${cells.map((text, column) => `<c r="${"ABC"[column]}${at + 1}" t="str"><v>${text}</v></c>`).join("")}</row>`;
  const worksheets = Object.values(sheets).map((rows, at) => [
    `xl/worksheets/${at}.xml`,
    strToU8(`<worksheet><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`),
  ]);
  return zipSync({
    "xl/workbook.xml": strToU8(`<workbook xmlns:r="${relations}"><sheets>${entries.join("")}</sheets></workbook>`),
    "xl/_rels/workbook.xml.rels": strToU8(`<Relationships>${links.join("")}</Relationships>`),
    ...Object.fromEntries(worksheets),
  });
}
