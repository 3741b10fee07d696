// Which sheet of a workbook a question is about.

import { rowTexts, type Sheet, type Workbook } from "../../files/tables/sheet.ts";
import { ToolError } from "../../tool/tool-error.ts";
import { shapeOf } from "./table/shape.ts";
import { fold } from "./table/text-column.ts";
import { listSome, quote } from "./table/wording.ts";

/** A sheet of more rows than this is no cover. */
export const LONGEST_COVER = 50;

/** By name or by number. With neither, the first that is more than a cover. */
export async function chooseSheet(
  { sheetNames, read }: Workbook,
  wanted: string | undefined,
): Promise<[string, Sheet]> {
  if (wanted === undefined || sheetNames[0] === "") {
    let cover: [string, Sheet] | undefined;
    for (const name of sheetNames) {
      const sheet = await read(name);
      if (!isCover(sheet)) return [name, sheet];
      if (sheet.height > 0) cover ??= [name, sheet];
    }
    if (cover) return cover;
    throw new ToolError("empty_table", "The table is empty: it has no header and no rows.");
  }
  const name =
    sheetNames.find((each) => each === wanted) ??
    sheetNames.find((each) => fold(each) === fold(wanted)) ??
    sheetNames[Number(wanted) - 1];
  if (name !== undefined) return [name, await read(name)];
  throw new ToolError(
    "unknown_sheet",
    `There is no sheet ${quote(wanted)}. The sheets are ${listSome(sheetNames.map(quote), 40)}.`,
  );
}

/** A few lines of text, or none. */
function isCover(sheet: Sheet): boolean {
  if (sheet.height > LONGEST_COVER) return false;
  const lines = Array.from({ length: sheet.height }, (_, row) => rowTexts(sheet, row).filter(Boolean));
  return lines.every((texts) => texts.length <= 1 && shapeOf(texts[0] ?? "") !== "number");
}
