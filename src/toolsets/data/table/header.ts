import { rowTexts, type Sheet } from "../../../files/tables/sheet.ts";
import { isUnitName } from "../../../math/units/lookup.ts";
import { commonest, readAnyNumber, shapeOf } from "./shape.ts";
import { isCurrency } from "./spelled-number.ts";
import { quote } from "./wording.ts";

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
/** What the lines of `name, value` above an export's table begin with. */
const DETAIL =
  /^(?:account|report|period|from|to|date|generated|exported|printed|created|currency|company|customer|branch|page|by)\b|^(?:口座|支店|会社|期間|対象|作成|出力|発行|担当|単位|通貨|件数|顧客)/i;
const SCALE = /単位|\bin (?:thousands|millions|billions)\b/i;
const COUNTING_UNIT =
  /^(?:[[(（].*[\])）]|[-%％]|[千万億]?円|百万円|[個人件台本枚点回]|pcs|pieces|units?|count|text|date|[ymd/-]{8,10})$/i;

/** Finds the row of column names, below any title, export details or row of group names. */
export function findHeader(sheet: Sheet): Header {
  const lines = firstLines(sheet);
  const line = chooseLine(lines);
  if (!line) return { firstDataRow: 0, names: [], notes: [] };
  const at = lines.indexOf(line);
  if (isData(line, lines.slice(at + 1))) {
    const note = `There is no header: the data starts in row ${line.row + 1}, and columns are named by their letters.`;
    return { firstDataRow: line.row, names: [], notes: [note] };
  }

  const [above, below] = [lines[at - 1], lines[at + 1]];
  const units = below && isUnits(below, lines.slice(at + 2)) ? below : undefined;
  const scales = lines
    .slice(0, at)
    .map(({ filled }) => filled.slice(-2).join(" "))
    .filter((text) => SCALE.test(text));
  return {
    row: line.row,
    firstDataRow: (units ?? line).row + 1,
    names: withGroupNames(line.texts, above?.row === line.row - 1 ? above.texts : []),
    notes: [
      ...(above ? [`The header is row ${line.row + 1}; what is above it is not part of the table.`] : []),
      ...scales.map((text) => `Above the table it says ${quote(text)}. Results are in the cells' own units.`),
      ...(units ? [`Row ${units.row + 1} gives units (${units.filled.join(", ")}), and is not data.`] : []),
    ],
  };
}

/** The first line that is about as wide as the table, and no preamble. */
function chooseLine(lines: readonly Line[]): Line | undefined {
  const counts = lines.map(({ filled }) => filled.length).sort((a, b) => a - b);
  const usual = counts[Math.floor(counts.length * 0.75)] ?? 0;
  const wide = lines.slice(0, DEEPEST_HEADER).filter((line) => spans(line, usual));
  let line = wide[0] ?? lines[0];
  if (!line) return undefined;
  for (const [index, next] of wide.entries()) {
    if (index === 0 || !isWords(next) || (isDetail(next) && leadsToWords(wide.slice(index + 1)))) continue;
    if (!givesWay(line, next, lines)) break;
    line = next;
  }
  const at = lines.indexOf(line);
  const above = lines[at - 1];
  // A header may leave columns unnamed.
  const isNarrowHeader = above && above.filled.length > 1 && isWords(above) && isData(line, lines.slice(at + 1));
  return isNarrowHeader ? above : line;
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

/** Whether a line that is wide enough to be the header is only a preamble to a later line of words. */
function givesWay(line: Line, next: Line, lines: readonly Line[]): boolean {
  const at = lines.indexOf(next);
  const below = lines.slice(at + 1);
  if (!headsValues(next, below) || isUnits(next, below)) return false;

  const between = lines.slice(lines.indexOf(line) + 1, at);
  const distinct = ({ filled }: Line): number => new Set(filled).size;
  if (between.length === 0 && distinct(next) > distinct(line)) return true;
  // Lines that share a name head two tables, and the first must not be passed over.
  if (next.filled.some((name) => line.filled.includes(name))) return false;
  if (isDetail(line) && between.length > 0 && between.every(isDetail) && !isDetail(next)) return true;
  if (!isWords(line)) return !isPeriods(line) && !isData(line, between.length > 0 ? between : below);

  // A word among numbers also makes a line of words, so it takes a gap or a long title to pass over a line of words.
  const isTitle =
    line.filled.length === 1 && between.length === 0 && line.filled.join().length > 2 * next.filled.join().length + 4;
  const followsGap = lines[at - 1]?.row !== next.row - 1;
  const rowsOfData = between.filter((each) => !isWords(each) && !isDetail(each)).length;
  return isTitle || (followsGap && rowsOfData <= (line.filled.length > 2 ? 0 : 1));
}

/** Whether a line of words comes before any row of data. */
function leadsToWords(lines: readonly Line[]): boolean {
  const next = lines.find((line) => isWords(line) || !isDetail(line));
  return next !== undefined && isWords(next);
}

function isDetail({ filled }: Line): boolean {
  return filled.length <= 2 && DETAIL.test(filled[0] ?? "");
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
  const fits = (text: string, column: number): boolean => {
    const others = below.flatMap(({ texts }) => texts[column] || []);
    return text === "" || others.length === 0 || others.some((other) => kind(other) === kind(text));
  };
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
