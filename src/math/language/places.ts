// Showing where in the text an error is.
import { MathError, type Place } from "../errors.ts";

/** Gives a MathError this place, unless it already has a closer one. */
export function locate(error: unknown, { start, end }: Place): unknown {
  if (error instanceof MathError) error.place ??= { start, end };
  return error;
}

export function at<T>(place: Place, run: () => T): T {
  try {
    return run();
  } catch (error) {
    throw locate(error, place);
  }
}

const CONTEXT = 30;
const LONGEST_MARK = 60;
const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\uffe0-\uffe6]/g;

function columns(text: string): number {
  return text.replace(WIDE, "  ").length;
}

function excerpt(source: string, { start, end }: Place): string {
  const lineStart = source.lastIndexOf("\n", start - 1) + 1;
  const lineEnd = `${source}\n`.indexOf("\n", start);
  const markEnd = Math.min(end, lineEnd, start + LONGEST_MARK);
  const [from, to] = [Math.max(lineStart, start - CONTEXT), Math.min(lineEnd, markEnd + CONTEXT)];
  const before = `${from > lineStart ? "…" : ""}${source.slice(from, start)}`;
  const line = `${before}${source.slice(start, to)}${to < lineEnd ? "…" : ""}`.replace(/[\p{Cc}\p{Cs}]/gu, " ");
  const mark = "^".repeat(Math.max(1, columns(source.slice(start, markEnd))));
  const row = source.includes("\n") ? `line ${source.slice(0, start).split("\n").length}, ` : "";
  return `At ${row}character ${Math.max(0, start - lineStart) + 1}:\n  ${line}\n  ${" ".repeat(columns(before))}${mark}`;
}

/** Runs `run`. A MathError from it comes out with a message that also shows its place in `source`. */
export function showingPlace<T>(source: string, run: () => T): T {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof MathError) || !error.place) throw error;
    throw new MathError(error.code, `${error.message}\n${excerpt(source, error.place)}`, error.place);
  }
}
