import { cellText } from "../../../files/tables/sheet.ts";
import { type Column, type Reading, readCells, readingOf } from "./column.ts";
import { listSome, quote } from "./wording.ts";

interface Spelling {
  readonly text: string;
  count: number;
  /** The commonest spelling of the same label. */
  usual?: Spelling;
}

let collator: Intl.Collator | undefined;

/** Puts 2月 before 10月. */
export function compareLabels(a: string, b: string): number {
  collator ??= new Intl.Collator("en", { numeric: true });
  return collator.compare(a, b);
}

/** What is left of a text without letter case, width, spacing, invisible signs and a closing full stop. */
export function fold(text: string): string {
  const plain = /^[!-~]*$/.test(text)
    ? text
    : text
        .normalize("NFKC")
        .replace(/\s+/g, " ")
        .replace(/[\0\u200b\ufeff]/g, "")
        .trim();
  return plain.toLowerCase().replace(/(?<=\p{L})[.。]$/u, "");
}

/** Texts that fold alike are one label, as in a spreadsheet's pivot table, and take the commonest spelling. */
export function readLabels({ name, sheet, rows, index }: Column): Reading<string> {
  const spellings = new Map<string, Spelling>();
  const cells = rows.map((row) => {
    const text = cellText(sheet.cell(row, index));
    if (text === "") return undefined;
    let spelling = spellings.get(text);
    if (!spelling) {
      spelling = { text: text.normalize("NFC"), count: 0 };
      spellings.set(text, spelling);
    }
    spelling.count++;
    return spelling;
  });

  const labels = new Map<string, Spelling>();
  const merged: string[] = [];
  for (const spelling of [...spellings.values()].sort((a, b) => b.count - a.count)) {
    const key = fold(spelling.text);
    spelling.usual = labels.get(key);
    if (!spelling.usual) labels.set(key, spelling);
    else if (spelling.usual.text !== spelling.text)
      merged.push(`${quote(spelling.text)} as ${quote(spelling.usual.text)}`);
  }
  const notes = merged.length > 0 ? [`In ${name}, spellings of one label count together: ${listSome(merged, 4)}.`] : [];
  return readingOf(followDittos(cells.map((spelling) => (spelling?.usual ?? spelling)?.text)), "text", notes);
}

/** Text to compare, and not to show. */
export function readFolded(column: Column): Reading<string> {
  return readingOf(followDittos(readCells(column, (cell) => fold(cellText(cell)))), "text");
}

/** 〃 and 同上 stand for the text above them. */
function followDittos(texts: (string | undefined)[]): (string | undefined)[] {
  for (let at = 1; at < texts.length; at++) {
    if (texts[at] === "〃" || texts[at] === "同上") texts[at] = texts[at - 1] ?? texts[at];
  }
  return texts;
}
