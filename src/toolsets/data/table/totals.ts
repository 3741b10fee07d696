// A label alone does not make a total: Total is also an oil company. The figures have a say.

import type { Sheet } from "../../../files/tables/sheet.ts";
import { BEYOND_CHANCE, type Fit, Ledger } from "./ledger.ts";
import { shapeOf } from "./shape.ts";
import { findSuspects, LONGEST_FOOTER, readLayout, type Suspect } from "./suspects.ts";
import { namesGrandTotal } from "./total-words.ts";

/** Labels, by row. */
export interface Totals {
  readonly totals: ReadonlyMap<number, string>;
  /** Rows that could as well be data. A question that would count one is refused. */
  readonly doubts: ReadonlyMap<number, string>;
}

type Verdict = "total" | "doubt" | "data";

interface Judged extends Suspect {
  readonly verdict: Verdict;
  readonly fit: Fit;
}

export function findTotals(sheet: Sheet, rows: readonly number[], width: number): Totals {
  const layout = readLayout(sheet, rows, width);
  const suspects = rows.length > 1 ? findSuspects(sheet, rows, layout) : [];
  // A long table is not added up for the sake of a plain 合計 in its last row.
  const isSettled = suspects.every(isPlainTotal) && (suspects.at(-1)?.position ?? rows.length) >= rows.length - 1;
  const ledger = new Ledger(sheet, rows, isSettled ? [] : layout.numberColumns);
  const judged = suspects.map((suspect, index): Judged => {
    const fit = ledger.fit(suspect.position, suspects[index + 1]?.position ?? rows.length);
    const verdict = isPlainTotal(suspect) ? "total" : judge(suspect, fit, suspect.position === rows.length - 1);
    if (verdict !== "data") ledger.setAside(suspect.position);
    return { ...suspect, fit, verdict };
  });

  const found = { totals: new Map<number, string>(), doubts: new Map<number, string>() };
  const kept = doubtingLoners(withoutNamesakes(judged), rows.length);
  for (const { position, label, verdict } of kept) {
    found[verdict === "total" ? "totals" : "doubts"].set(rows[position] as number, label);
  }

  // Below the grand total stand a maximum, last year's figure or the tax, and seldom more data.
  for (let position = footerStart(kept, rows.length); position < rows.length; position++) {
    const row = rows[position] as number;
    const { wording, label = "" } = judged.findLast((each) => each.position === position) ?? {};
    const hasFigure = layout.numberColumns.some((column) => shapeOf(sheet.cell(row, column)) === "number");
    if (wording === "statistic" || wording === "average") found.totals.set(row, label);
    else if (hasFigure) found.doubts.set(row, label);
  }
  return found;
}

function footerStart(kept: readonly Judged[], length: number): number {
  const last = kept.findLast(({ verdict, wording }) => verdict === "total" && wording !== "average");
  const isGrand =
    last?.fit.closes && (last.wording === "formula" || last.wording === "whole" || namesGrandTotal(last.label));
  return isGrand && length - last.position <= LONGEST_FOOTER ? last.position + 1 : length;
}

/** One of a company's many rows may equal those above it by chance, so rows with one label are judged together. */
function withoutNamesakes(judged: readonly Judged[]): Judged[] {
  const lead = new Map<string, number>();
  for (const { label, verdict } of judged) lead.set(label, (lead.get(label) ?? 0) + (verdict === "data" ? -1 : 1));
  return judged.filter(({ label, verdict }) => (label ? (lead.get(label) ?? 0) >= 0 : verdict !== "data"));
}

/** Subtotals come in sets. A single row in mid-table that does not call itself one may add up by chance. */
function doubtingLoners(kept: readonly Judged[], length: number): Judged[] {
  const loners = new Set(
    ["none", "quarter", "half"].flatMap((wording) => {
      const set = kept.filter((each) => each.wording === wording && each.verdict === "total");
      return set.length === 1 && set[0]?.position !== length - 1 ? set : [];
    }),
  );
  return kept.map((each) => (loners.has(each) ? { ...each, verdict: "doubt" } : each));
}

/** A total whatever its figures are, even if they are stale. */
function isPlainTotal({ wording, hasGaps, isBare }: Suspect): boolean {
  if (wording === "formula") return true;
  if (wording === "certain") return isBare || hasGaps;
  return (wording === "total" || wording === "average") && isBare && hasGaps;
}

function judge({ wording, hasGaps, isBare }: Suspect, fit: Fit, isLast: boolean): Verdict {
  const addsUp = fit.sumOf > 1 && fit.mostly;
  // What it takes to leave out a row that does not call itself a total.
  const isProved = isBare && fit.sumOf > 1 && fit.wholly && fit.largest >= BEYOND_CHANCE;
  switch (wording) {
    case "formula":
    case "certain":
    case "total":
      if (fit.sumOf > 0 || (fit.roughly && (isBare || hasGaps)) || (isBare && fit.largest === 0)) return "total";
      return fit.small && !(isBare && isLast) ? "data" : "doubt";
    case "mentions total":
      if ((hasGaps && (fit.sumOf > 0 || fit.roughly)) || (isBare && addsUp)) return "total";
      return addsUp || (!fit.small && (hasGaps || isBare)) ? "doubt" : "data";
    case "whole":
      if (isProved) return "total";
      return isBare && (addsUp || !fit.small) ? "doubt" : "data";
    case "quarter":
    case "half":
      return isProved ? "total" : "data";
    case "average":
      return isBare && fit.isAverage ? "total" : "data";
    case "statistic":
      return "data";
    case "none":
      if (addsUp && hasGaps) return isProved && (isLast || fit.sumOf > 2) ? "total" : "doubt";
      // Round figures add up by chance, and a total on top is the rarer kind.
      return (isLast ? addsUp : fit.wholly) && fit.sumOf > 2 && fit.largest >= BEYOND_CHANCE ? "doubt" : "data";
  }
}
