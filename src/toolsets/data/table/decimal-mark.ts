import { cellText } from "../../../files/tables/sheet.ts";
import { estimate, ZERO } from "../../../math/number/index.ts";
import { ToolError } from "../../../tool/tool-error.ts";
import { type Column, findText } from "./column.ts";
import { markShownIn, sampleCells } from "./shape.ts";
import { type DecimalMark, isCurrency, OPEN_TO_BOTH, provedMark, readSpelledNumber } from "./spelled-number.ts";
import { quote } from "./wording.ts";

/** The column's own cells decide, then the locale, then the other columns, then custom. */
export function decimalMarkOf(column: Column): DecimalMark {
  const { sheet, rows } = column;
  const sampled = markShownIn(sheet, rows, column.index);
  if (sampled) return sampled;
  let open: string | undefined;
  const proof = findText(column, (text) => {
    if (open === undefined && OPEN_TO_BOTH.test(text)) open = text;
    return provedMark(text) !== undefined;
  });
  if (proof) return provedMark(proof.text) ?? ".";
  if (open === undefined) return ".";
  if (column.locale) return column.locale.decimalMark;

  const others = new Set(
    Array.from({ length: sheet.width(rows[0] ?? 0) }, (_, index) => markShownIn(sheet, rows, index)),
  );
  others.delete(undefined);
  if (others.size === 1) return others.has(",") ? "," : ".";
  if (others.size === 0 && !looksEuropean(column, open)) return ".";
  const [point, comma] = ([".", ","] as const).map((mark) =>
    estimate(readSpelledNumber(open ?? "", mark)?.value ?? ZERO),
  );
  throw new ToolError(
    "ambiguous_number",
    `${quote(open)} in column ${column.name} could be ${point} or ${comma}, and no other cell tells which. ` +
      "Give locale: en-US for a decimal point, or de-DE for a decimal comma.",
  );
}

function looksEuropean({ sheet, rows, index }: Column, example: string): boolean {
  const unit = readSpelledNumber(example, ".")?.unit ?? "";
  if (unit === "¥") return false;
  // Few prices have three decimals, and a program that writes 950 would not write 1.200 for 1.2.
  const texts = sampleCells(sheet, rows, index).map(cellText);
  const dropsZeros = texts.some((text) => /^-?\d{2,3}$/.test(text)) && texts.some((text) => /\.\d\d0$/.test(text));
  return sheet.delimiter === ";" || (example.includes(".") && (dropsZeros || (isCurrency(unit) && unit !== "$")));
}
