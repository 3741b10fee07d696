import { KEYWORDS } from "../../../math/language/parse/keywords.ts";
import { abridge } from "../../../tool/abridge.ts";

const MOST_LISTED = 8;
const ROOM_FOR_NOTES = 2000;

/** Rows as a spreadsheet numbers them: "row 4", "rows 4, 9". */
export function listRows(rows: readonly number[]): string {
  return `${rows.length === 1 ? "row" : "rows"} ${listSome(rows.toSorted((a, b) => a - b).map((row) => String(row + 1)))}`;
}

export function listSome(items: readonly string[], most = MOST_LISTED): string {
  const listed = items.slice(0, most).join(", ");
  return items.length > most ? `${listed} and ${items.length - most} more` : listed;
}

export function quote(text: string): string {
  return JSON.stringify(abridge(text, 40));
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A column's name as an expression must spell it. */
export function spellName(name: string): string {
  return /^[\p{L}_][\p{L}\p{N}_]*$/u.test(name) && !KEYWORDS.has(name.toLowerCase()) ? name : `\`${name}\``;
}

/** As many of the notes as a reply has room for. */
export function fewNotes(notes: readonly string[]): string[] {
  let room = ROOM_FOR_NOTES;
  // That a result is incomplete matters most.
  const ranked = notes.toSorted((a, b) => Number(b.startsWith("Shortened")) - Number(a.startsWith("Shortened")));
  const kept = ranked
    .map((note) => abridge(note, 1000))
    .filter((note) => {
      room -= note.length;
      return room >= 0;
    });
  return kept.length < notes.length
    ? [...kept, `${counted(notes.length - kept.length, "more note")} did not fit.`]
    : kept;
}
