import type { Json } from "../../tool/json.ts";
import { type Arguments, CUT_OFF, Unreadable } from "./call.ts";
import type { Cursor, Reading } from "./cursor.ts";
import { hasItem, readLiteral, readObject, readWord, setOnce, skipGap } from "./literal.ts";
import { readString } from "./string-literal.ts";

const UNNAMED = new Unreadable('Name each argument, as in tool(name="value").');

/**
 * `(location="Kobe", days=2)`, or `({"location": "Kobe"})`. `onEvidence` is told of whatever sets a call apart from
 * mathematics such as `sqrt(2)`, which may begin a line of an answer.
 */
export function* readKeywordArguments(cursor: Cursor, onEvidence?: () => void): Reading<Arguments> {
  const entries = new Map<string, Json>();
  cursor.advance(1);
  if ((yield* skipGap(cursor)) === "{") {
    onEvidence?.();
    const given = yield* readObject(cursor);
    if (yield* hasItem(cursor, ")", 1)) throw UNNAMED;
    return given;
  }
  while (yield* hasItem(cursor, ")", entries.size)) {
    const quoted = yield* readString(cursor);
    const key = quoted ?? (yield* readWord(cursor));
    const sign = yield* skipGap(cursor);
    if (sign === "=" || quoted !== undefined) onEvidence?.();
    if (sign !== "=" && sign !== ":") throw sign === "" ? CUT_OFF : UNNAMED;
    cursor.advance(1);
    yield* skipGap(cursor);
    setOnce(entries, key, yield* readLiteral(cursor));
  }
  return Object.fromEntries(entries);
}
