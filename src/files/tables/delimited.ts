import { CsvError, type Options, parse } from "csv-parse/sync";
import type { ToolError } from "../../tool/tool-error.ts";
import { indexPlainText, withoutFormula } from "./plain-text.ts";
import { type Sheet, sheetOf, unreadable } from "./sheet.ts";

// On a tie the rarer sign wins: commas also stand inside numbers and sentences.
const DELIMITERS = ["\t", ";", "|", ",", "，"];
const SAMPLE_CHARACTERS = 20_000;
const SAMPLE_ROWS = 50;

/** Excel's hint, on a line of its own, which it does not show as a row. */
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*(?:\r\n?|\n)/i;
const CODE_FENCE = /^\s*```\w*[ \t]*\r?\n([\s\S]*)```\s*$/;
const NUMBER_WITH_COMMAS = /^[^\d,]{0,4}\d[\d. \u00a0]*(?:(?:,\d{3})*(?:\.\d+)?|,\d+)[^\d,]{0,4}$/;
/** The parser lets a stray quotation mark run on to the next one, and returns that stretch of the text as one cell. */
const SWALLOWED_LINES = /^"[^"\r\n]*[\r\n][^"]*"[^"]/;

const LENIENT: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
};

/** Reads CSV and its kin, with whichever delimiter the text uses. */
export function readDelimited(whole: string): Sheet {
  const unfenced = CODE_FENCE.exec(whole)?.[1] ?? whole;
  const [hintLine = "", hint] = SEPARATOR_LINE.exec(unfenced) ?? [];
  const text = unfenced.slice(hintLine.length);
  const delimiter = hint ?? findDelimiter(text.slice(0, SAMPLE_CHARACTERS));
  return indexPlainText(text, delimiter) ?? sheetOf(parseRows(text, delimiter), delimiter);
}

export function parseRows(text: string, delimiter: string): string[][] {
  try {
    const rows = parse(text, { ...LENIENT, delimiter });
    for (const [index, row] of rows.entries()) {
      if (row.some((cell) => SWALLOWED_LINES.test(cell) && text.includes(cell))) throw unclosedQuote(index);
      for (const [column, cell] of row.entries()) row[column] = withoutFormula(cell.trim());
    }
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unclosedQuote(Number(error.records));
  }
}

function unclosedQuote(row: number): ToolError {
  return unreadable(`Row ${row + 1} has a quotation mark that is never closed. Close or remove it.`);
}

/** The delimiter that cuts the most rows into the same number of cells. */
function findDelimiter(sample: string): string {
  if (isOneColumnOfNumbers(sample)) return "\t";
  const candidates = DELIMITERS.filter((delimiter) => sample.includes(delimiter));
  const scores = candidates.map((delimiter) => evenRows(sample, delimiter));
  return candidates[scores.indexOf(Math.max(1, ...scores))] ?? ",";
}

function evenRows(sample: string, delimiter: string): number {
  const rows = parse(sample, { ...LENIENT, delimiter, to: SAMPLE_ROWS, skip_records_with_error: true });
  const rowsOfWidth = new Map<number, number>();
  for (const { length } of rows) if (length > 1) rowsOfWidth.set(length, (rowsOfWidth.get(length) ?? 0) + 1);
  return Math.max(0, ...rowsOfWidth.values());
}

/** Under a single name, the comma of `1,200` or `3,5` parts nothing. */
function isOneColumnOfNumbers(sample: string): boolean {
  const [name = "", ...values] = sample
    .normalize("NFKC")
    .trim()
    .split(/[\r\n]+/, SAMPLE_ROWS);
  const undivided = (line: string): boolean => !/[\t;|,]/.test(line);
  const isNumber = (line: string): boolean => !/[\t;|]/.test(line) && NUMBER_WITH_COMMAS.test(line.trim());
  return undivided(name) && values.every((line) => undivided(line) || isNumber(line));
}
