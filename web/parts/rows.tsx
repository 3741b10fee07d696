import type { VNode } from "preact";
import { isRecord } from "../../src/tool/json.ts";
import { useWords } from "../words/language.ts";
import { spell } from "./spell.ts";

type Row = Readonly<Record<string, unknown>>;

export function areRows(value: unknown): value is readonly Row[] {
  return Array.isArray(value) && value.length > 0 && value.every(isRecord);
}

/** A list of records as a table. A wide one scrolls by itself, so the keyboard must be able to reach it. */
export function Rows({ rows }: { rows: readonly Row[] }): VNode {
  const { table } = useWords().tools;
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const classes = columns.map((column) => (rows.some((row) => typeof row[column] === "number") ? "number" : ""));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <table class="rows" tabIndex={0} aria-label={table}>
      <thead>
        <tr>
          {columns.map((column, index) => (
            <th key={column} class={classes[index]}>
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={place}>
            {columns.map((column, index) => (
              <td key={column} class={classes[index]}>
                {spell(row[column] ?? "")}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
