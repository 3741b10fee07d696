import type { Sheet } from "../../../files/tables/sheet.ts";
import { firstLines, isData, isUnits } from "./lines.ts";
import { chooseLine } from "./preamble.ts";
import { quote } from "./wording.ts";

export interface Header {
  /** Absent if the table starts with data. */
  readonly row?: number;
  readonly firstDataRow: number;
  /** By column, with "" where there is none. */
  readonly names: readonly string[];
  readonly notes: readonly string[];
}

const SCALE = /単位|\bin (?:thousands|millions|billions)\b/i;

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
