import type { Json } from "../../tool/json.ts";
import { csvLine } from "./csv.ts";

/** A value as the reply's data and its text give it. */
export interface Shown {
  readonly result: Json;
  readonly text: string;
  readonly exact: boolean;
}

export interface Grid {
  /** Objects, or the CSV if that was asked for. */
  readonly result: Json;
  readonly csv: string;
  readonly exact: boolean;
  /** How many of the rows there was room for. */
  readonly shown: number;
}

export const NOTHING: Shown = { result: null, text: "", exact: true };

/** For the data and the text together. The rest of a reply's 24,500 characters is for notes. */
const ROOM = 20_000;

/** As many rows as a reply has room for. A row is made only if it may be shown. */
export function layOutGrid<Row>(
  names: readonly string[],
  rows: readonly Row[],
  show: (row: Row) => readonly Shown[],
  format: "json" | "csv",
): Grid {
  const keys = names.map((name, index) => (names.indexOf(name) === index ? name : `${name}_${index + 1}`));
  const lines = [csvLine(keys)];
  const objects: Json[] = [];
  let [room, exact] = [ROOM - 2 * (lines[0]?.length ?? 0), true];
  for (const row of rows) {
    const cells = show(row);
    const line = csvLine(cells.map(({ text }) => text));
    const object = Object.fromEntries(cells.map(({ result }, index) => [keys[index], result]));
    room -= line.length + JSON.stringify(format === "csv" ? line : object).length + 2;
    if (room < 0) break;
    lines.push(line);
    objects.push(object);
    exact &&= cells.every((cell) => cell.exact);
  }
  const csv = lines.join("\n");
  return { result: format === "csv" ? csv : objects, csv, exact, shown: objects.length };
}
