/** Characters drawn together, as PDF.js reports them. */
export interface Run {
  readonly str: string;
  readonly hasEOL: boolean;
  readonly width: number;
  readonly transform: readonly number[];
}

/** A line of text, or a column of vertical writing. */
export interface Line {
  readonly text: string;
  readonly size: number;
  /** Where it starts. */
  readonly x: number;
  readonly y: number;
  readonly isColumn?: true;
}

// Gaps and shifts are in multiples of the type size.
/** Justified Japanese has gaps up to this wide inside its words. */
const LETTER_SPACING = 0.45;
const RAISED = 0.2;
const SIDEWAYS = 0.5;
const CHARACTER_STEP = 1.6;

// Fonts draw a kanji and the radical that looks like it with one glyph, and PDF writers often name the radical.
// Punctuation in vertical writing has forms of its own too.
const GLYPH_VARIANTS = /[\u2e80-\u2fdf\ufe10-\ufe19\ufe30-\ufe48]/g;
/** Those that Unicode's normalisation leaves alone. */
const KANJI_OF_RADICALS = new Map(
  "⺠民 ⻁虎 ⻄西 ⻑長 ⻘青 ⻝食 ⻣骨 ⻤鬼 ⻨麦 ⻩黄 ⻫斉 ⻭歯 ⻯竜 ⻲亀".split(" ").map((pair) => [pair[0], pair[1]]),
);
const JAPANESE = String.raw`[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]`;
const HAS_JAPANESE = new RegExp(JAPANESE, "u");
const SPACED_OUT = new RegExp(String.raw`(?<!\S)(?:${JAPANESE} )+${JAPANESE}(?!\S)`, "gu");

export function linesOf(runs: readonly Run[]): Line[] {
  const lines: Line[] = [];
  let start = 0;
  for (const [at, run] of runs.entries()) {
    if (!run.hasEOL && at < runs.length - 1) continue;
    const line = lineOf(runs.slice(start, at + 1).filter(({ str }) => str !== ""));
    if (line?.text) lines.push(line);
    start = at + 1;
  }
  return joinColumns(lines);
}

function lineOf(runs: readonly Run[]): Line | undefined {
  const [first] = runs;
  if (!first) return undefined;
  const longest = runs.reduce((a, b) => (b.str.trim().length > a.str.trim().length ? b : a));
  const text = runs
    .map((run, at) => textOf(run, runs[at - 1], runs[at + 1]))
    .join("")
    .trim();
  return { text, size: placeOf(longest).size, x: placeOf(first).x, y: placeOf(longest).y };
}

function placeOf({ transform: [, , c = 0, d = 0, x = 0, y = 0] }: Run): Omit<Line, "text"> {
  return { size: Math.round(Math.hypot(c, d) * 2) / 2, x, y };
}

function textOf(run: Run, before: Run | undefined, after: Run | undefined): string {
  const { size, y } = placeOf(run);
  if (run.str === " ") {
    const isAmidJapanese = [before?.str.at(-1), after?.str[0]].every((each) => each && HAS_JAPANESE.test(each));
    return isAmidJapanese && run.width < size * LETTER_SPACING ? "" : " ";
  }
  const base = before && placeOf(before);
  // Unmarked, 10² would read as 102.
  const isExponent = base && size < base.size && y - base.y > base.size * RAISED && /^[-−]?\d/.test(run.str);
  const text = run.str
    .replace(GLYPH_VARIANTS, (variant) => KANJI_OF_RADICALS.get(variant) ?? variant.normalize("NFKC"))
    .replace(SPACED_OUT, (word) => word.replaceAll(" ", ""));
  return isExponent ? `^${text}` : text;
}

/** Some programs draw vertical writing a character at a time, and each then looks like a line. */
function joinColumns(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  for (const [at, line] of lines.entries()) {
    const column = joined.at(-1);
    if (column && isUnder(line, lines[at - 1] as Line, column)) {
      joined[joined.length - 1] = { ...column, text: column.text + line.text, isColumn: true };
    } else joined.push(line);
  }
  return joined;
}

function isUnder(line: Line, above: Line, column: Line): boolean {
  const step = (above.y - line.y) / line.size;
  return (
    [...above.text].length === 1 &&
    [...line.text].length === 1 &&
    HAS_JAPANESE.test(column.text) &&
    Math.abs(line.x - above.x) < line.size * SIDEWAYS &&
    step > 0 &&
    step < CHARACTER_STEP
  );
}
