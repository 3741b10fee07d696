import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRows, readDelimited } from "./delimited.ts";
import { indexPlainText } from "./plain-text.ts";
import { rowTexts, type Sheet } from "./sheet.ts";

const rowsOf = (sheet: Sheet) => Array.from({ length: sheet.height }, (_, row) => rowTexts(sheet, row).join("|"));

test.each([
  ["commas", "a,b\n1,2\n", ["a|b", "1|2"]],
  ["semicolons with decimal commas", "a;b, net\r\n1,5;2,5\r\n", ["a|b, net", "1,5|2,5"]],
  ["tabs with thousands commas", "a\tb\r1,200\t3,400", ["a|b", "1,200|3,400"]],
  ["a semicolon inside a text", "a,b\nx;y,2\nz;w,3", ["a|b", "x;y|2", "z;w|3"]],
  ["one column of numbers with commas", "amount\n1,200\n950\n¥3,400", ["amount", "1,200", "950", "¥3,400"]],
  ["a title with a comma", "Sales, 2026\n\na;b\n1;2", ["Sales, 2026", "", "a|b", "1|2"]],
  ["Excel's hint", "sep=;\na;b,c\n", ["a|b,c"]],
  ["a code fence", "```csv\na,b\n1,2\n```\n", ["a|b", "1|2"]],
  ["quoted cells", 'a,b\n"x\n""y""","1,2"', ["a|b", 'x\n"y"|1,2']],
  ["a space before a quoted cell", 'a, b\nx, "1,2"', ["a|b", "x|1,2"]],
  ["inch marks", 'a,b\n24" screen,2\n27" screen,3', ["a|b", '24" screen|2', '27" screen|3']],
])("%s", (_, text, rows) => expect(rowsOf(readDelimited(text))).toEqual(rows));

test("a quotation that never closes is refused with its row", () => {
  expect(() => readDelimited('a,b\n1,2\n"x,3\ny,4\n')).toThrow("Row 3 has a quotation mark");
});

test("the index gives what the parser gives, wherever it applies", () => {
  const piece = fc.constantFrom("a", "金", "1", ",", ",", "\n", "\r\n", "\r", '"', '""', '"x,y"', '"p\nq"', "b c");
  let indexed = 0;
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const text = pieces.join("");
      const sheet = indexPlainText(text, ",");
      if (!sheet) return;
      indexed++;
      expect(rowsOf(sheet)).toEqual(parseRows(text, ",").map((row) => row.join("|")));
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(indexed).toBeGreaterThan(500);
});
