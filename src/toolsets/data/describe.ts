import { cellText } from "../../files/tables/sheet.ts";
import { extreme, total } from "../../math/functions/lists.ts";
import type { Value } from "../../math/functions/value.ts";
import { present } from "../../math/language/present.ts";
import { DEFAULT_DIGITS, divide, integer, type Real } from "../../math/number/index.ts";
import { abridge } from "../../tool/abridge.ts";
import type { Json } from "../../tool/json.ts";
import { isToolError } from "../../tool/tool-error.ts";
import type { Selection } from "./query/select.ts";
import { type Column, cellAt, type Reading } from "./table/column.ts";
import { counted, listSome, quote, spellName } from "./table/wording.ts";

export interface Description {
  readonly result: Json;
  readonly text: string;
}

type Facts = Record<string, Json>;

const MOST_EXAMPLES = 5;
/** For the data and the text together. */
const ROOM = 19_000;

/** What each column holds. A column that cannot be read says why, and does not hide the others. */
export function describeColumns(selection: Selection): Description {
  const { table, notes } = selection.cursor;
  if (selection.doubt) notes.add(selection.doubt);
  const described: Facts[] = [];
  const lines: string[] = [];
  let room = ROOM;
  for (const column of table.columns) {
    const facts = factsOrProblem(column, selection);
    const line = `- ${spellName(column.name)}: ${Object.entries(facts).map(sayFact).filter(Boolean).join("; ")}`;
    room -= line.length + JSON.stringify(facts).length + column.name.length + 12;
    if (room < 0) break;
    described.push({ name: column.name, ...facts });
    lines.push(line);
  }
  const rest = table.columns.slice(lines.length).map(({ name }) => abridge(name, 20));
  if (rest.length > 0) notes.add(`Shortened: there was no room to describe ${listSome(rest, 40)}.`);
  const heading = `${counted(selection.positions.length, "row")}, ${counted(table.columns.length, "column")}:`;
  return { result: described, text: [heading, ...lines].join("\n") };
}

function sayFact([name, value]: [string, Json]): string {
  if (name === "type" || name === "problem") return String(value);
  if (name === "empty" && value === 0) return "";
  return `${name} ${Array.isArray(value) ? value.map(quote).join(", ") : value}`;
}

function factsOrProblem(column: Column, { cursor, positions, doubt }: Selection): Facts {
  const type = cursor.table.kindOf(column);
  try {
    const reading = cursor.table.read(column, type, "once");
    for (const note of reading.notes) cursor.notes.add(note);
    return { type, ...summarise(column, reading, type, positions, doubt !== undefined) };
  } catch (error) {
    if (!isToolError(error) || !error.code.startsWith("ambiguous")) throw error;
    return { type, problem: error.message };
  }
}

function summarise(
  column: Column,
  reading: Reading,
  type: string,
  positions: readonly number[],
  mayHoldTotals: boolean,
): Facts {
  const values: Value[] = [];
  const strays: number[] = [];
  for (const position of positions) {
    const value = reading.values.at(position);
    if (value !== undefined) values.push(value);
    else if (cellAt(column, position) !== "") strays.push(position);
  }
  const facts: Facts = {
    ...(reading.unit && { unit: reading.unit }),
    empty: positions.length - values.length - strays.length,
  };
  if (strays.length > 0) {
    const named = strays
      .slice(0, 3)
      .map((at) => `${quote(cellText(cellAt(column, at)))} in row ${(column.rows[at] ?? 0) + 1}`);
    return { ...facts, problem: `${counted(strays.length, "cell")} not ${reading.expected}: ${named.join(", ")}` };
  }
  if (values.length === 0) return facts;
  if (type === "boolean") return { ...facts, true: values.filter(Boolean).length };
  if (type === "text") {
    const distinct = new Set(values as string[]);
    const examples = [...distinct].slice(0, MOST_EXAMPLES).map((text) => abridge(text, 40));
    return { ...facts, distinct: distinct.size, examples };
  }
  const shown = (value: Value): Json => present(value, DEFAULT_DIGITS).result;
  const range = { min: shown(extreme(values, "min")), max: shown(extreme(values, "max")) };
  if (type === "date" || mayHoldTotals) return { ...facts, ...range };
  const sum = total(values) as Real;
  return { ...facts, ...range, sum: shown(sum), mean: shown(divide(sum, integer(values.length))) };
}
