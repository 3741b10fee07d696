import { nearest } from "../../../tool/nearest.ts";
import { ToolError } from "../../../tool/tool-error.ts";
import type { Column } from "./column.ts";
import { listSome, spellName } from "./wording.ts";

const UNIT_IN_BRACKETS = /\s*[([].*[)\]]$/;

/** Gives each column that has a heading or data a name of its own. One with no heading takes its letter. */
export function nameColumns(
  headings: readonly string[],
  width: number,
  hasData: (index: number) => boolean,
): { name: string; index: number }[] {
  const names = Array.from(
    { length: width },
    (_, index) => headings[index]?.replace(/\s+/g, " ").replaceAll("`", "'") ?? "",
  );
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const seen = new Map<string, number>();
  return names.flatMap((name, index) => {
    if (name === "") return hasData(index) ? { name: `column_${letters(index)}`, index } : [];
    // Both of two alike are numbered, so that the plain name cannot pick the wrong one.
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return { name: counts.get(name) === 1 ? name : `${name}_${seen.get(name)}`, index };
  });
}

function letters(index: number): string {
  return (index >= 26 ? letters(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
}

function loosely(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_]+/g, "");
}

/** By its exact name, else in any letter case, width and spacing, else without its unit: `Price (USD)`. */
export function findColumn(columns: readonly Column[], name: string): Column | undefined {
  const exact = columns.find((column) => column.name === name);
  if (exact) return exact;
  const wanted = loosely(name);
  const alike = columns.filter((column) => loosely(column.name) === wanted);
  const found =
    alike.length > 0
      ? alike
      : columns.filter((column) => loosely(column.name).replace(UNIT_IN_BRACKETS, "") === wanted);
  if (found.length <= 1) return found[0];
  throw new ToolError(
    "ambiguous_column",
    `${name} could be ${found.map((column) => spellName(column.name)).join(" or ")}. Write one in full.`,
  );
}

function guessAt(name: string, names: readonly string[]): string {
  if (/^(?:months?|years?|月|年|年月)$/i.test(name))
    return " For a date's month or year, write yearmonth(…) or year(…).";
  const guess = nearest(name, names) ?? "";
  const shared = [...loosely(name)].filter((letter) => loosely(guess).includes(letter));
  return names.length > 1 && 2 * shared.length >= name.length ? ` Did you mean ${spellName(guess)}?` : "";
}

export function listColumns(columns: readonly Column[]): string {
  const names = columns.map(({ name }) => spellName(name));
  return `The columns are ${listSome(names, 60)}.`;
}

export function unknownColumn(columns: readonly Column[], name: string): ToolError {
  const names = columns.map((column) => column.name);
  return new ToolError(
    "unknown_column",
    `There is no column ${spellName(name)}.${guessAt(name, names)} ${listColumns(columns)} Text goes in "quotes".`,
  );
}
