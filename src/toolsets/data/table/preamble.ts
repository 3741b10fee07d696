// Gets past the titles and export details above a table.

import { headsValues, isData, isPeriods, isUnits, isWords, type Line } from "./lines.ts";

const DEEPEST_HEADER = 30;
const REMARK = /^#\s|[:：]$/;
/** What the lines of `name, value` above an export's table begin with. */
const DETAIL =
  /^(?:account|report|period|from|to|date|generated|exported|printed|created|currency|company|customer|branch|page|by)\b|^(?:口座|支店|会社|期間|対象|作成|出力|発行|担当|単位|通貨|件数|顧客)/i;

/** The first line that is about as wide as the table, and no preamble. */
export function chooseLine(lines: readonly Line[]): Line | undefined {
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

/** A column of row labels often has no name. */
function spans({ texts, filled }: Line, usual: number): boolean {
  const width = filled.length + (texts[0] === "" && texts[1] !== "" ? 1 : 0);
  return width >= usual * 0.75 && (usual === 1 || !REMARK.test(filled[0] ?? ""));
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
