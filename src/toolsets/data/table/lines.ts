// What the first lines of a sheet look like.

import { rowTexts, type Sheet } from "../../../files/tables/sheet.ts";
import { isUnitName } from "../../../math/units/lookup.ts";
import { commonest, readAnyNumber, shapeOf } from "./shape.ts";
import { isCurrency } from "./spelled-number.ts";

/** A row that is not blank. */
export interface Line {
  readonly row: number;
  readonly texts: readonly string[];
  readonly filled: readonly string[];
}

const LINES_SEEN = 100;
const COUNTING_UNIT =
  /^(?:[[(（].*[\])）]|[-%％]|[千万億]?円|百万円|[個人件台本枚点回]|pcs|pieces|units?|count|text|date|[ymd/-]{8,10})$/i;

export function firstLines(sheet: Sheet): Line[] {
  const lines: Line[] = [];
  for (let row = 0; row < sheet.height && lines.length < LINES_SEEN; row++) {
    const texts = rowTexts(sheet, row);
    const filled = texts.filter(Boolean);
    if (filled.length > 0) lines.push({ row, texts, filled });
  }
  return lines;
}

export function isWords({ filled }: Line): boolean {
  return filled.every((text) => shapeOf(text) === "text");
}

/** Whether some column that has a word in this line has numbers or dates below. */
export function headsValues({ texts }: Line, below: readonly Line[]): boolean {
  return texts.some((text, column) => text !== "" && ["number", "date"].includes(usualShape(below, column) ?? ""));
}

function usualShape(lines: readonly Line[], column: number): string | undefined {
  return commonest(lines.map(({ texts }) => shapeOf(texts[column] ?? "")).filter((shape) => shape !== "empty"));
}

/** Years, months or dates across the top, as a cross table has them. */
export function isPeriods({ filled }: Line): boolean {
  const values = filled.filter((text) => shapeOf(text) !== "text");
  if (values.length < 2) return false;
  const rises = values.every((text, index) => /^\d+$/.test(text) && Number(text) === Number(values[0]) + index);
  const isYear = (text: string): boolean => /^(?:19|20)\d\d$/.test(text);
  return (
    (rises && values.length < filled.length) ||
    values.every(isYear) ||
    (values.length > 2 && values.every((text) => shapeOf(text) === "date"))
  );
}

/** A first line is data if it has values, and each is like those below it. */
export function isData(line: Line, below: readonly Line[]): boolean {
  const kind = (text: string): string => `${shapeOf(text)} ${readAnyNumber(text)?.unit.replace(/\p{Sc}/u, "") ?? ""}`;
  const fits = (text: string, column: number): boolean => {
    const others = below.flatMap(({ texts }) => texts[column] || []);
    return text === "" || others.length === 0 || others.some((other) => kind(other) === kind(text));
  };
  return !isWords(line) && !isPeriods(line) && line.texts.every(fits);
}

export function isUnits(line: Line, below: readonly Line[]): boolean {
  const isUnit = (text: string): boolean =>
    COUNTING_UNIT.test(text) ||
    isCurrency(text) ||
    text === "JPY" ||
    text.split("/").every((part) => isUnitName(part.normalize("NFKC")));
  const overNumbers = line.texts.filter((text, column) => text && usualShape(below, column) === "number");
  const isMissingValue =
    overNumbers.some((text) => /^n\/?a$|^\(.*\d/i.test(text)) || overNumbers.every((text) => text === "-");
  return isWords(line) && !isMissingValue && line.filled.every(isUnit);
}
