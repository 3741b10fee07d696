import { cellText } from "../../files/tables/sheet.ts";
import { charge } from "../../math/budget.ts";
import { extreme } from "../../math/functions/lists.ts";
import type { Value } from "../../math/functions/value.ts";
import { present } from "../../math/language/present.ts";
import { add, compare, DEFAULT_DIGITS, divide, integer, type Real, ZERO } from "../../math/number/index.ts";
import { abridge } from "../../tool/abridge.ts";
import type { Json } from "../../tool/json.ts";
import { isToolError } from "../../tool/tool-error.ts";
import type { Selection } from "./query/select.ts";
import { type Column, cellAt, type Reading } from "./table/column.ts";
import type { Kind } from "./table/table.ts";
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

function factsOrProblem(column: Column, selection: Selection): Facts {
  const { cursor } = selection;
  const type = cursor.table.kindOf(column);
  try {
    const reading = cursor.table.read(column, type, "once");
    for (const note of reading.notes) cursor.notes.add(note);
    return { type, ...summarise(column, reading, type, selection) };
  } catch (error) {
    if (!isToolError(error) || !error.code.startsWith("ambiguous")) throw error;
    return { type, problem: error.message };
  }
}

function summarise(column: Column, reading: Reading, type: Kind, { positions, doubt }: Selection): Facts {
  const lacking = reading.hasGaps ? positions.filter((position) => reading.values.at(position) === undefined) : [];
  const strays = lacking.filter((position) => cellAt(column, position) !== "");
  const facts: Facts = { ...(reading.unit && { unit: reading.unit }), empty: lacking.length - strays.length };
  if (strays.length > 0) {
    const named = strays
      .slice(0, 3)
      .map((at) => `${quote(cellText(cellAt(column, at)))} in row ${(column.rows[at] ?? 0) + 1}`);
    return { ...facts, problem: `${counted(strays.length, "cell")} not ${reading.expected}: ${named.join(", ")}` };
  }
  const count = positions.length - lacking.length;
  if (count === 0) return facts;
  if (type === "boolean") return { ...facts, true: positions.filter((position) => reading.values.at(position)).length };
  if (type === "number")
    return { ...facts, ...numberFacts(reading as Reading<Real>, positions, count, doubt !== undefined) };

  const distinct = [...new Set(positions.map((at) => reading.values.at(at)))].filter((value) => value !== undefined);
  if (type === "date") return { ...facts, min: shown(extreme(distinct, "min")), max: shown(extreme(distinct, "max")) };
  const examples = distinct.slice(0, MOST_EXAMPLES).map((text) => abridge(text as string, 40));
  return { ...facts, distinct: distinct.length, examples };
}

function numberFacts(
  { values }: Reading<Real>,
  positions: readonly number[],
  count: number,
  mayHoldTotals: boolean,
): Facts {
  let least: Real | undefined;
  let most: Real | undefined;
  let sum: Real = ZERO;
  for (const position of positions) {
    const value = values.at(position);
    if (!value) continue;
    charge(100);
    if (!least || compare(value, least) < 0) least = value;
    if (!most || compare(value, most) > 0) most = value;
    sum = add(sum, value);
  }
  const range = { min: shown(least ?? ZERO), max: shown(most ?? ZERO) };
  return mayHoldTotals ? range : { ...range, sum: shown(sum), mean: shown(divide(sum, integer(count))) };
}

function shown(value: Value): Json {
  return present(value, DEFAULT_DIGITS).result;
}
