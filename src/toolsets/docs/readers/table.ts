import { rowTexts, type Sheet } from "../../../files/tables/sheet.ts";
import { openWorkbook } from "../../../files/tables/workbook.ts";
import { type Block, countLineBreaks, headingBlock } from "./block.ts";
import { ENTRY_LEVEL, entryBlocks, namesAnswer, namesQuestion } from "./faq.ts";

interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

const ROWS_ABOVE_HEADER = 20;
const NAME_LENGTH = 40;
const SENTENCE_OR_NUMBER = /[?？。!！]|.{4}\.$|^[\d.,-]+$/;

/** Each row is a passage. A sheet's name is a heading where there are several. */
export async function readTable(bytes: Uint8Array, fileName: string): Promise<Block[]> {
  const workbook = await openWorkbook(bytes, fileName);
  const sheets: Block[][] = [];
  for (const name of workbook.sheetNames) {
    const blocks = sheetBlocks(rowsOf(await workbook.read(name)));
    if (blocks.length > 0) sheets.push([headingBlock(ENTRY_LEVEL - 1, name, { line: 1 }), ...blocks]);
  }
  return sheets.length === 1 ? sheets.flat().slice(1) : sheets.flat();
}

function rowsOf(sheet: Sheet): Row[] {
  const rows: Row[] = [];
  for (let row = 0, line = 1; row < sheet.height; row++, line++) {
    const cells = rowTexts(sheet, row);
    if (cells.some(Boolean)) rows.push({ cells, line });
    if (sheet.delimiter) line += countLineBreaks(cells.join(""));
  }
  return rows;
}

function sheetBlocks(rows: readonly Row[]): Block[] {
  const header = findHeader(rows.slice(0, ROWS_ABOVE_HEADER));
  const names = rows[header]?.cells ?? [];
  return rows.flatMap(({ cells, line }, at) => {
    if (at < header) return [{ text: `${cells.filter(Boolean).join(" ")}\n\n`, line }];
    if (cells.every((cell, column) => cell === (names[column] ?? ""))) return [];
    return entryBlocks(
      cells.map((cell, column) => [names[column] ?? "", cell]),
      line,
    );
  });
}

/** The row that names a question or an answer, else the first full row if it reads as names. -1 if there is none. */
function findHeader(rows: readonly Row[]): number {
  const filled = rows.map(({ cells }) => cells.filter(Boolean));
  const isName = (cell: string): boolean => cell.length <= NAME_LENGTH && !SENTENCE_OR_NUMBER.test(cell);
  const named = filled.findIndex((cells) => cells.some(namesQuestion) && cells.some(namesAnswer));
  if (named >= 0) return named;
  const widest = Math.max(...filled.map((cells) => cells.length));
  const first = filled.findIndex((cells) => cells.length > widest / 2);
  return widest > 1 && rows.length > first + 1 && filled[first]?.every(isName) ? first : -1;
}
