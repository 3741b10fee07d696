import { extname } from "node:path";

export type Format = "markdown" | "text" | "html" | "json" | "delimited" | "xlsx" | "pdf" | "docx" | "unsupported";

const EXTENSIONS: Readonly<Record<Format, string>> = {
  markdown: ".md .markdown .mdx",
  text: ".txt .text .rst .adoc .org",
  html: ".html .htm .xhtml",
  json: ".json .jsonl",
  delimited: ".csv .tsv",
  xlsx: ".xlsx .xlsm",
  pdf: ".pdf",
  docx: ".docx",
  // Documents that users would expect to be searched, and so should hear are not.
  unsupported: ".doc .xls .ppt .pptx .odt .ods .odp .rtf .epub .pages .numbers",
};

const FORMATS = new Map(
  Object.entries(EXTENSIONS).flatMap(([format, list]) => list.split(" ").map((each) => [each, format as Format])),
);

export const READABLE = "Markdown, text, HTML, PDF, DOCX, CSV, XLSX or JSON";

/** Undefined for a file that is no document, such as a picture or a program. */
export function formatOf(fileName: string): Format | undefined {
  return FORMATS.get(extname(fileName).toLowerCase());
}

/** These are slow to read, and large for their text. */
export function isBinary(format: Format | undefined): boolean {
  return format === "pdf" || format === "docx" || format === "xlsx";
}
