/** A cell that a spreadsheet would run. Japanese Excel takes the full-width signs too. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
const NUMBER = /^-\d+(?:\.\d+)?(?:e[+-]?\d+)?$/;

/** One line of CSV, in which no text can become a formula. */
export function csvLine(cells: readonly string[]): string {
  return cells
    .map((cell) => (FORMULA.test(cell) && !NUMBER.test(cell) ? `'${cell}` : cell))
    .map((cell) => (/[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell))
    .join(",");
}
