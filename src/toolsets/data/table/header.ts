import { rowTexts, type Sheet } from "../../../files/tables/sheet.ts";
import { isUnitName } from "../../../math/units/lookup.ts";
import { commonest, readAnyNumber, shapeOf } from "./shape.ts";
import { isCurrency } from "./spelled-number.ts";

export interface Header {
  /** Absent if the table starts with data. */
  readonly row?: number;
  readonly firstDataRow: number;
  /** By column, with "" where there is none. */
  readonly names: readonly string[];
  readonly notes: readonly string[];
}

/** A row that is not blank. */
interface Line {
  readonly row: number;
  readonly texts: readonly string[];
  readonly filled: readonly string[];
}

const LINES_SEEN = 100;
const DEEPEST_HEADER = 30;
const REMARK = /^#\s|[:：]$/;
const COUNTING_UNIT =
  /^(?:[[(（].*[\])）]|[-%％]|[千万億]?円|百万円|[個人件台本枚点回]|pcs|pieces|units?|count|text|date|[ymd/-]{8,10})$/i;

/** Finds the row of column names, below any title, export details or row of group names. */
export function findHeader(sheet: Sheet): Header {
  const lines = firstLines(sheet);
  const counts = lines.map(({ filled }) => filled.length).sort((a, b) => a - b);
  const usual = counts[Math.floor(counts.length * 0.75)] ?? 0;
  const wide = lines.slice(0, DEEPEST_HEADER).filter((line) => spans(line, usual));
  const line = wide.find((each, index) => !isPreamble(each, wide.slice(index + 1), lines)) ?? lines[0];
  if (!line) return { firstDataRow: 0, names: [], notes: [] };

  const at = lines.indexOf(line);
  const notes = at > 0 ? [`The header is row ${line.row + 1}; what is above it is not part of the table.`] : [];
  if (isData(line, lines.slice(at + 1))) {
    return {
      firstDataRow: line.row,
      names: [],
      notes: [`There is no header: the data starts in row ${line.row + 1}, and columns are named by their letters.`],
    };
  }
  const [above, below] = [lines[at - 1], lines[at + 1]];
  const names = withGroupNames(line.texts, above?.row === line.row - 1 ? above.texts : []);
  if (!below || !isUnits(below, lines.slice(at + 2)))
    return { row: line.row, firstDataRow: line.row + 1, names, notes };
  notes.push(`Row ${below.row + 1} gives units (${below.filled.join(", ")}), and is not data.`);
  return { row: line.row, firstDataRow: below.row + 1, names, notes };
}

function firstLines(sheet: Sheet): Line[] {
  const lines: Line[] = [];
  for (let row = 0; row < sheet.height && lines.length < LINES_SEEN; row++) {
    const texts = rowTexts(sheet, row);
    const filled = texts.filter(Boolean);
    if (filled.length > 0) lines.push({ row, texts, filled });
  }
  return lines;
}

/** A column of row labels often has no name. */
function spans({ texts, filled }: Line, usual: number): boolean {
  const width = filled.length + (texts[0] === "" && texts[1] !== "" ? 1 : 0);
  return width >= usual * 0.75 && (usual === 1 || !REMARK.test(filled[0] ?? ""));
}

function isWords({ filled }: Line): boolean {
  return filled.every((text) => shapeOf(text) === "text");
}

/** Whether some column that has a word in this line has numbers or dates below. */
function headsValues({ texts }: Line, below: readonly Line[]): boolean {
  return texts.some((text, column) => text !== "" && ["number", "date"].includes(usualShape(below, column) ?? ""));
}

function usualShape(lines: readonly Line[], column: number): string | undefined {
  return commonest(lines.map(({ texts }) => shapeOf(texts[column] ?? "")).filter((shape) => shape !== "empty"));
}

/** Whether a line that is wide enough to be the header gives way to a later one. */
function isPreamble(line: Line, later: readonly Line[], lines: readonly Line[]): boolean {
  const next = later.find(isWords);
  if (!next) return false;
  const at = lines.indexOf(next);
  const below = lines.slice(at + 1);
  if (!headsValues(next, below) || isUnits(next, below) || next.filled.join() === line.filled.join()) return false;

  const distance = at - lines.indexOf(line);
  const distinct = ({ filled }: Line): number => new Set(filled).size;
  if (distance === 1 && distinct(next) > distinct(line)) return true;
  // A word among numbers also makes a line of words, so the line above must itself be a poor header.
  const followsGap = lines[at - 1]?.row !== next.row - 1;
  if (!followsGap) return !isWords(line) && !isPeriods(line) && !isData(line, below);
  const block = lines.slice(lines.indexOf(line) + 1, at);
  const sameShapes = ({ texts }: Line): boolean =>
    texts.every((text, column) => !text || shapeOf(text) === usualShape(block, column));
  return !(isWords(line) && block.length > 0 && headsValues(line, block) && block.every(sameShapes));
}

/** Years, months or dates across the top, as a cross table has them. */
function isPeriods({ filled }: Line): boolean {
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
function isData(line: Line, below: readonly Line[]): boolean {
  const kind = (text: string): string => `${shapeOf(text)} ${readAnyNumber(text)?.unit.replace(/\p{Sc}/u, "") ?? ""}`;
  const fits = (text: string, column: number): boolean =>
    text === "" || below.length === 0 || below.some(({ texts }) => kind(texts[column] ?? "") === kind(text));
  return !isWords(line) && !isPeriods(line) && line.texts.every(fits);
}

function isUnits(line: Line, below: readonly Line[]): boolean {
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

/** A group's name, merged across its columns, completes the names that are missing or repeated. */
function withGroupNames(names: readonly string[], groups: readonly string[]): string[] {
  const isRow = groups.slice(1).some(Boolean);
  let group = "";
  return names.map((name, column) => {
    group = groups[column] || group;
    if (!isRow) return name;
    if (name === "") return groups[column] ?? "";
    return names.indexOf(name) === names.lastIndexOf(name) ? name : `${group} ${name}`.trim();
  });
}
