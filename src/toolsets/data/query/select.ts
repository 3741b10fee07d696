import { asBoolean } from "../../../math/functions/value.ts";
import type { Node } from "../../../math/language/syntax.ts";
import { descendants } from "../../../math/language/tree.ts";
import { refine } from "../../../math/number/index.ts";
import { isToolError, ToolError } from "../../../tool/tool-error.ts";
import { findColumn } from "../table/names.ts";
import type { Table } from "../table/table.ts";
import { fold } from "../table/text-column.ts";
import { listSome, quote, spellName } from "../table/wording.ts";
import { Cursor } from "./cursor.ts";
import { Formula, readProgram } from "./formula.ts";
import { textsIn } from "./views.ts";

/** The rows that a question is about. */
export interface Selection {
  readonly cursor: Cursor;
  readonly positions: readonly number[];
  /** Set if one of them may be a total: what to say instead of counting it. */
  readonly doubt?: string;
}

const CONDITIONS =
  'Write where as in: amount > 5 and region in ["East", "West"] or contains(item, "pen") or isblank(date).';

export function selectRows(whole: Table, where: string | undefined, now: number): Selection {
  const nodes = where === undefined ? [] : conditionNodes(where, whole);
  const wanted = nodes.filter(
    (node) => node.type === "comparison" && node.steps.every(({ operator }) => operator === "==" || operator === "in"),
  );
  const named = new Set(wanted.flatMap(descendants).flatMap(textsIn).map(fold));
  const cursor = new Cursor(whole.including(named), now);
  const all = cursor.table.rows.map((_, position) => position);
  if (where === undefined) return withDoubt({ cursor, positions: all }, named);

  const condition = new Formula({ label: where, source: where }, "condition", cursor);
  const positions = refine(() => all.filter((position) => asBoolean(condition.inRow(position, all) ?? false, "where")));
  cursor.forgetUse();
  condition.noteWarnings();
  if (positions.length === 0) cursor.notes.add(explainNoMatch(condition, cursor.table));
  return condition.usesRowNumber ? { cursor, positions } : withDoubt({ cursor, positions }, named);
}

function conditionNodes(where: string, table: Table): Node[] {
  try {
    return readProgram(where, table.columns, "condition").statements.flatMap(({ value }) => descendants(value));
  } catch (error) {
    if (!isToolError(error) || (error.code !== "syntax_error" && !/\b(?:like|between|contains|is)\s/i.test(where)))
      throw error;
    throw new ToolError(error.code, `${error.message}\n${CONDITIONS}`);
  }
}

/** A row that may be a total is counted only by someone who has said so, with its label or with row numbers. */
function withDoubt(selection: Selection, named: ReadonlySet<string>): Selection {
  const { rows, body, columns } = selection.cursor.table;
  if (body.doubts.size === 0) return selection;
  const doubted = selection.positions
    .map((position) => rows[position] as number)
    .filter((row) => body.doubts.has(row) && !named.has(fold(body.doubts.get(row) || "?")));
  if (doubted.length === 0) return selection;
  const [first = 0] = doubted;
  const label = body.doubts.get(first);
  const row = findColumn(columns, "row") ? "row_number" : "row";
  const numbers = doubted
    .slice(0, 50)
    .map((each) => each + 1)
    .join(", ");
  const doubt =
    `Row ${first + 1}${label ? ` (${quote(label)})` : ""} could be data, or a total or other summary of the rows. ` +
    `To leave it out, add to where: ${row} not in [${numbers}]. To count it, add: ${row} > 0.`;
  return { ...selection, doubt };
}

/** A misspelt label matches nothing, and a total of 0 would pass for an answer. */
function explainNoMatch({ bound }: Formula, table: Table): string {
  const columns = new Set(bound.reads.map(({ column }) => column).filter((column) => table.kindOf(column) === "text"));
  const samples = [...columns].map((column) => {
    const { values } = table.read(column, "text");
    const labels = new Set(column.rows.map((_, at) => values.at(at)).filter((value) => typeof value === "string"));
    return ` ${spellName(column.name)} has ${listSome([...labels].slice(0, 1000).map(quote), 12)}.`;
  });
  return `No row meets the condition.${samples.join("")}`;
}

export function refuseDoubt({ doubt }: Selection): void {
  if (doubt) throw new ToolError("possible_total", doubt);
}

/** All that the reader of an answer should know of how the table was read. */
export function notesOn({ cursor }: Selection): string[] {
  return [...cursor.table.notes, ...cursor.notes, ...cursor.emptyCellNotes()];
}
