import { extname } from "node:path";
import { decodeText } from "../text.ts";
import { unreadable, type Workbook } from "./sheet.ts";

type Format = "delimited" | "json" | "xlsx";

const FORMATS: Readonly<Record<string, Format>> = {
  ".csv": "delimited",
  ".tsv": "delimited",
  ".tab": "delimited",
  // Excel's "Unicode Text".
  ".txt": "delimited",
  ".json": "json",
  ".jsonl": "json",
  ".ndjson": "json",
  ".xlsx": "xlsx",
  ".xlsm": "xlsx",
};

export function tableFormat(fileName: string): Format | undefined {
  return FORMATS[extname(fileName).toLowerCase()];
}

/** Opens a file of tables, by its extension. Each format's library loads on first use. */
export async function openWorkbook(bytes: Uint8Array, fileName: string): Promise<Workbook> {
  switch (tableFormat(fileName)) {
    case "delimited":
      return openDelimited(decodeText(bytes));
    case "json":
      return (await import("./json.ts")).openJson(decodeText(bytes));
    case "xlsx":
      return (await import("./xlsx.ts")).openXlsx(bytes);
    case undefined:
      throw unreadable(`${fileName} is not a CSV, TSV, XLSX or JSON file. Save it as one of those.`);
  }
}

/** Opens a table that came as text, with no file name to tell CSV from JSON. */
export async function openText(text: string): Promise<Workbook> {
  return /^\s*(?:\[\s*[[{]|\{\s*")/.test(text) ? (await import("./json.ts")).openJson(text) : openDelimited(text);
}

async function openDelimited(text: string): Promise<Workbook> {
  const { readDelimited } = await import("./delimited.ts");
  return { sheetNames: [""], read: async () => readDelimited(text) };
}
