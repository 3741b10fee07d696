import { expect, test } from "vitest";
import { layOut } from "./pdf-layout.ts";

/** In the shape that PDF.js reports for pages printed by Chromium. A line ends at "\n". */
function run(text: string, x: number, y: number, size = 12, width = size * text.length) {
  return { str: text.replace("\n", ""), hasEOL: text.endsWith("\n"), width, transform: [size, 0, 0, size, x, y] };
}

const gap = (x: number, width: number) => run(" ", x, 700, 12, width);
const column = (text: string, x: number) => [...text].map((each, row) => run(`${each}\n`, x, 700 - row * 12));

test.each([
  ["justified Japanese", [run("漂", 0, 700), gap(12, 2.7), run("⽩ 剤 ︑", 14, 700)], "漂白剤、"],
  ["cells of a table", [run("型番", 0, 700), gap(24, 15), run("電力", 39, 700)], "型番 電力"],
  ["English words", [run("a", 0, 700), gap(6, 3), run("b", 9, 700)], "a b"],
  ["an exponent", [run("area 10", 0, 700), run("2", 40, 704.8, 10)], "area 10^2"],
  ["a subscript", [run("gas CO", 0, 700), run("2", 40, 697, 10)], "gas CO2"],
  ["a wrapped compound", [run("self-\n", 0, 700), run("cleaning", 0, 682)], "self-\ncleaning"],
  ["vertical writing", [...column("会費は四月末", 513), ...column("日まで︒", 495)], "会費は四月末\n日まで。"],
  ["a column of digits", column("123", 0), "1\n2\n3"],
])("%s", (_kind, runs, text) => {
  expect(layOut([runs])).toEqual([{ text: `${text}\n\n`, page: 1 }]);
});
