import { type Cell, cellText } from "../../../files/tables/sheet.ts";
import { estimate, isZero, type Real, ZERO } from "../../../math/number/index.ts";
import { ToolError } from "../../../tool/tool-error.ts";
import { type Column, findText, type Reading, readCells } from "./column.ts";
import { commonest, sampleCells } from "./shape.ts";
import { type DecimalMark, HOURS, isCurrency, readSpelledNumber, type SpelledNumber } from "./spelled-number.ts";
import { quote } from "./wording.ts";

const CODE = /^[0０][\d０-９]+$/;
/** `1,234` and `1.234` can be read with either decimal mark. */
const OPEN_TO_BOTH = /^[^\d.,]*[1-9]\d{0,2}[.,]\d{3}(?![\d.,])/;

/** Whether leading zeros mark the cell as a code, such as a postcode. */
export function isCode(cell: Cell): boolean {
  return typeof cell === "string" && CODE.test(cell);
}

/** Numbers that can be added together: all in one currency, or all with one unit. */
export function readNumbers(column: Column): Reading<Real> {
  const { read, notes } = readerFor(column);
  const units = sampleCells(column.sheet, column.rows, column.index).flatMap((cell) => read(cell)?.unit ?? []);
  const usual = commonest(units) ?? "";
  let unit = usual || (commonest(units.filter((each) => isCurrency(each) || each === "%")) ?? "");
  const values = readCells(column, (cell) => {
    const number = isCode(cell) ? undefined : read(cell);
    if (!number) return undefined;
    if (unit === "" && isCurrency(number.unit)) unit = number.unit;
    return number.unit === unit || (number.unit === "" && mayOmit(unit, number.value)) ? number.value : undefined;
  });
  if (unit === "%") notes.push(`${column.name} holds percentages, which count as fractions: 12% is 0.12.`);
  else if (unit === HOURS) notes.push(`${column.name} is read as hours: 7:30 is 7.5.`);
  else if (unit && !isCurrency(unit)) notes.push(`${column.name} is in ${unit}.`);
  return { values, expected: unit ? `a number in ${unit}` : "a number", unit: unit || undefined, notes };
}

/** Every number, whatever unit or leading zeros it has. */
export function readBareNumbers(column: Column): Reading<Real> {
  const { read, notes } = readerFor(column);
  return { values: readCells(column, (cell) => read(cell)?.value), expected: "a number", notes };
}

/** 5 beside $7 is plainly $5. Beside 7% or 7k it is not plain. */
function mayOmit(unit: string, value: Real): boolean {
  return isCurrency(unit) || isZero(value) || (unit === "%" && Math.abs(estimate(value)) < 1);
}

function readerFor(column: Column): { read(cell: Cell): SpelledNumber | undefined; notes: string[] } {
  const mark = decimalMarkOf(column);
  return {
    read: (cell) => (typeof cell === "string" ? readSpelledNumber(cell, mark) : readSpelledNumber(cell.digits, ".")),
    notes: mark === "," ? [`${column.name} is read with a decimal comma: 1.234,5 is 1234.5.`] : [],
  };
}

/** The mark that a text proves, by being a number with it and not with the other. */
function provedMark(text: string): DecimalMark | undefined {
  if (!/[.,．，]/.test(text) || OPEN_TO_BOTH.test(text)) return undefined;
  const [point, comma] = [readSpelledNumber(text, "."), readSpelledNumber(text, ",")];
  return point && !comma ? "." : comma && !point ? "," : undefined;
}

function markShownBy({ sheet, rows }: Column, index: number): DecimalMark | undefined {
  return commonest(
    sampleCells(sheet, rows, index).flatMap((cell) => (typeof cell === "string" && provedMark(cell)) || []),
  );
}

/** The column's own cells decide, then the locale, then the other columns, then custom. */
function decimalMarkOf(column: Column): DecimalMark {
  const sampled = markShownBy(column, column.index);
  if (sampled) return sampled;
  let open: string | undefined;
  const proof = findText(column, (text) => {
    if (open === undefined && OPEN_TO_BOTH.test(text)) open = text;
    return provedMark(text) !== undefined;
  });
  if (proof) return provedMark(proof.text) ?? ".";
  if (open === undefined) return ".";
  if (column.locale) return column.locale.decimalMark;

  const { sheet, rows } = column;
  const others = new Set(Array.from({ length: sheet.width(rows[0] ?? 0) }, (_, index) => markShownBy(column, index)));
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
