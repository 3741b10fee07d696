export type Cell = string | number;

/** Prints a Markdown table. Numbers get three significant digits, which is all that a benchmark can claim. */
export function printTable(title: string, header: readonly string[], rows: readonly (readonly Cell[])[]): void {
  const line = (cells: readonly Cell[]): string => `| ${cells.map(formatCell).join(" | ")} |`;
  console.log([`### ${title}`, "", line(header), `|${"---|".repeat(header.length)}`, ...rows.map(line), ""].join("\n"));
}

export function formatCell(cell: Cell): string {
  if (typeof cell === "string") return cell;
  return cell.toLocaleString("en", Number.isInteger(cell) ? {} : { maximumSignificantDigits: 3 });
}

export function times(ratio: number): string {
  return `${formatCell(ratio)}×`;
}
