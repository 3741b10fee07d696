import { type Cell, cellText } from "../../../files/tables/sheet.ts";
import { estimate, isZero, type Real } from "../../../math/number/index.ts";
import { type Column, cellAt, type Reading, remembering } from "./column.ts";
import { decimalMarkOf } from "./decimal-mark.ts";
import { PackedNumbers } from "./packed-numbers.ts";
import { commonest, sampleCells } from "./shape.ts";
import { type DecimalMark, HOURS, isCurrency, readSpelledNumber, type SpelledNumber } from "./spelled-number.ts";

const CODE = /^[0０][\d０-９]+$/;

/** Whether leading zeros mark the cell as a code, such as a postcode. */
export function isCode(cell: Cell): boolean {
  return typeof cell === "string" && CODE.test(cell);
}

/** Numbers that can be added together: all in one currency, or all with one unit. */
export function readNumbers(column: Column): Reading<Real> {
  const mark = decimalMarkOf(column);
  let unit = usualUnit(sampleCells(column.sheet, column.rows, column.index).flatMap((cell) => read(cell, mark) ?? []));
  const packed = pack(column, mark, unit === "" || isCurrency(unit), (cell) => {
    const number = isCode(cell) ? undefined : read(cell, mark);
    if (!number) return undefined;
    if (unit === "" && isCurrency(number.unit)) unit = number.unit;
    return fits(number, unit) ? number.value : undefined;
  });
  return {
    ...packed,
    expected: unit ? `a number in ${unit}` : "a number",
    unit: unit || undefined,
    notes: [...packed.notes, ...unitNotes(column.name, unit)],
  };
}

/** Every number, whatever unit or leading zeros it has. */
export function readBareNumbers(column: Column): Reading<Real> {
  const mark = decimalMarkOf(column);
  return pack(column, mark, true, (cell) => read(cell, mark)?.value);
}

function read(cell: Cell, mark: DecimalMark): SpelledNumber | undefined {
  return readSpelledNumber(cellText(cell), typeof cell === "string" ? mark : ".");
}

/** `takesPlain` says that digits with nothing beside them need not be shown to `valueIn`. */
function pack(
  column: Column,
  mark: DecimalMark,
  takesPlain: boolean,
  valueIn: (cell: Cell) => Real | undefined,
): Reading<Real> {
  const values = new PackedNumbers(column.rows.length);
  const spelledValue = remembering(valueIn);
  let hasGaps = false;
  for (let position = 0; position < column.rows.length; position++) {
    const cell = cellAt(column, position);
    const mayBePlain = takesPlain && (mark === "." || typeof cell !== "string");
    if (mayBePlain && values.setPlain(position, cellText(cell))) continue;
    const value = cell === "" ? undefined : spelledValue(cell);
    if (value) values.set(position, value);
    else hasGaps = true;
  }
  const notes = mark === "," ? [`${column.name} is read with a decimal comma: 1.234,5 is 1234.5.`] : [];
  return { values, hasGaps, expected: "a number", notes };
}

/** The commonest, unless that is none and the bare numbers can do without the one that the others have. */
function usualUnit(numbers: readonly SpelledNumber[]): string {
  const units = numbers.map(({ unit }) => unit);
  const written = commonest(units.filter((unit) => isCurrency(unit) || unit === "%")) ?? "";
  return commonest(units) || (numbers.every((number) => number.unit || fits(number, written)) ? written : "");
}

/** 5 beside $7 is plainly $5. Beside 7% or 7k it is not plain. */
function fits({ value, unit }: SpelledNumber, usual: string): boolean {
  if (unit !== "") return unit === usual;
  return usual === "" || isCurrency(usual) || isZero(value) || (usual === "%" && Math.abs(estimate(value)) < 1);
}

function unitNotes(name: string, unit: string): string[] {
  if (unit === "%") return [`${name} holds percentages, which count as fractions: 12% is 0.12.`];
  if (unit === HOURS) return [`${name} is read as hours: 7:30 is 7.5.`];
  return unit && !isCurrency(unit) ? [`${name} is in ${unit}.`] : [];
}
