// Fits the labels of the x axis into the room that there is.

import { type Attributes, fit, textWidth } from "./markup.ts";
import type { Tick } from "./ticks.ts";

/** A tick's label, or one line of it. */
interface TickLine extends Tick {
  readonly line?: number;
}

export interface ArrangedTicks {
  readonly shown: readonly TickLine[];
  readonly degrees: number;
  readonly height: number;
  /** How far from the picture's edge the axis must start, for its first label to fit. */
  readonly overhang: number;
}

export const TICK_SIZE = 13;
const [SLANTED, UPRIGHT] = [40, 90];
const [ROOM_TO_SLANT, ROOM_TO_WRAP] = [21, 70];
const [MOST_LINES, LINE_STEP] = [3, 16];
/** A line may break after a space, and after any Japanese letter. */
const UNBROKEN = /[(（「]?(?:[!-~\u00a1-\u2fff]+|.)[)）」、。ー ]*/gsu;
const WIDEST_TURNED = 170;

export function widest(ticks: readonly Tick[]): number {
  return Math.max(0, ...ticks.map(({ text = "", exponent = "" }) => textWidth(text + exponent, TICK_SIZE)));
}

/** Where labels would collide, numbers are thinned out. Names cannot be guessed from their neighbours, so they wrap or turn. */
export function arrangeTicks(ticks: readonly Tick[], length: number, areNames: boolean): ArrangedTicks {
  const labelled = ticks.filter(({ text }) => text !== undefined);
  const room = length / labelled.length;
  const everyNth = (needed: number): Tick[] => labelled.filter((_, index) => index % Math.ceil(needed / room) === 0);
  const needed = widest(labelled) + 8;
  if (!areNames || needed <= room) return { shown: everyNth(needed), degrees: 0, height: LINE_STEP + 6, overhang: 0 };

  const wrapped = room >= ROOM_TO_WRAP ? labelled.map((tick) => wrap(tick, room - 8)) : [];
  const lineCount = Math.max(...wrapped.map(({ length }) => length));
  if (wrapped.length > 0 && lineCount <= MOST_LINES && widest(wrapped.flat()) <= room)
    return { shown: wrapped.flat(), degrees: 0, height: lineCount * LINE_STEP + 6, overhang: 0 };

  const shown = everyNth(TICK_SIZE - 1).map((tick) => ({
    ...tick,
    text: fit(tick.text ?? "", TICK_SIZE, WIDEST_TURNED),
  }));
  const degrees = room >= ROOM_TO_SLANT ? SLANTED : UPRIGHT;
  const angle = (degrees * Math.PI) / 180;
  const overhang = Math.max(...shown.map((tick) => widest([tick]) * Math.cos(angle) - room * (tick.value + 0.5) + 8));
  return { shown, degrees, height: widest(shown) * Math.sin(angle) + 18, overhang };
}

function wrap({ value, text = "" }: Tick, room: number): TickLine[] {
  const lines: string[] = [];
  for (const word of text.slice(0, 400).match(UNBROKEN) ?? []) {
    const longer = (lines.at(-1) ?? "") + word;
    if (lines.length > 0 && textWidth(longer.trim(), TICK_SIZE) <= room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((each, line) => ({ value, text: each.trim(), line }));
}

export function underAxis({ line = 0 }: TickLine, x: number, bottom: number, degrees: number): Attributes {
  if (degrees === 0) return { x, y: bottom + 20 + line * LINE_STEP, "text-anchor": "middle" };
  const drop = degrees === UPRIGHT ? 7 : 14;
  return {
    transform: `translate(${(x + 4.5).toFixed(1)} ${Math.round(bottom + drop)}) rotate(${-degrees})`,
    "text-anchor": "end",
  };
}
