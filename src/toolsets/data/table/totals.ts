// A label alone does not make a total: Total is also an oil company. The figures have a say.

import type { Sheet } from "../../../files/tables/sheet.ts";
import { type Fit, Ledger } from "./ledger.ts";
import { findSuspects, readLayout, type Suspect } from "./suspects.ts";

/** Labels, by row. */
export interface Totals {
  readonly totals: ReadonlyMap<number, string>;
  /** Rows that could as well be data. A question that would count one is refused. */
  readonly doubts: ReadonlyMap<number, string>;
}

/** Small numbers, such as 1, 2, 3 and 6, add up by chance. */
const BEYOND_CHANCE = 50;

type Verdict = "total" | "doubt" | "data";

export function findTotals(sheet: Sheet, rows: readonly number[], width: number): Totals {
  const layout = readLayout(sheet, rows, width);
  const suspects = rows.length > 1 ? findSuspects(sheet, rows, layout) : [];
  const ledger = new Ledger(sheet, rows, suspects.every(isPlainTotal) ? [] : layout.numberColumns);
  const verdicts = suspects.map((suspect, index) => {
    const fit = ledger.fit(suspect.position, suspects[index + 1]?.position ?? rows.length);
    const verdict = isPlainTotal(suspect) ? "total" : judge(suspect, fit, suspect.position === rows.length - 1);
    if (verdict !== "data") ledger.setAside(suspect.position);
    return verdict;
  });

  // One of a company's many rows may equal those above it by chance, so rows with one label are judged together.
  const lead = new Map<string, number>();
  for (const [index, { label }] of suspects.entries()) {
    if (label) lead.set(label, (lead.get(label) ?? 0) + (verdicts[index] === "data" ? -1 : 1));
  }
  const found = { totals: new Map<number, string>(), doubts: new Map<number, string>() };
  for (const [index, { position, label }] of suspects.entries()) {
    const isData = label ? (lead.get(label) ?? 0) < 0 : verdicts[index] === "data";
    if (!isData) found[verdicts[index] === "total" ? "totals" : "doubts"].set(rows[position] as number, label);
  }
  return found;
}

/** A total whatever its figures are, even if they are stale. */
function isPlainTotal({ wording, hasGaps, isBare }: Suspect): boolean {
  if (wording === "certain") return isBare || hasGaps;
  return (wording === "total" || wording === "average") && isBare && hasGaps;
}

function judge({ wording, hasGaps, isBare }: Suspect, fit: Fit, isLast: boolean): Verdict {
  const addsUp = fit.sumOf > 1 && fit.mostly;
  switch (wording) {
    case "certain":
    case "total":
      if (fit.sumOf > 0 || (fit.roughly && (isBare || hasGaps)) || (isBare && fit.largest === 0)) return "total";
      return fit.small && !(isBare && isLast) ? "data" : "doubt";
    case "mentions total":
      if ((hasGaps && (fit.sumOf > 0 || fit.roughly)) || (isBare && addsUp)) return "total";
      return addsUp || (!fit.small && (hasGaps || isBare)) ? "doubt" : "data";
    case "average":
      return isBare && fit.isAverage ? "total" : "data";
    case "none":
      if (addsUp && hasGaps) return isLast || fit.sumOf > 2 ? "total" : "doubt";
      return addsUp && fit.sumOf > 2 && fit.largest >= BEYOND_CHANCE ? "doubt" : "data";
  }
}
