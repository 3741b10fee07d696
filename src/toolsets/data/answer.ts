// The three shapes of an answer: values of the whole selection, a line for each group, or a line for each row.

import { order } from "../../math/functions/comparison.ts";
import type { Value } from "../../math/functions/value.ts";
import { withSign } from "../../math/language/answer.ts";
import { type Presented, present } from "../../math/language/present.ts";
import { presentAs } from "../../math/language/present-format.ts";
import { DEFAULT_DIGITS, integer } from "../../math/number/index.ts";
import type { Json } from "../../tool/json.ts";
import { ToolError } from "../../tool/tool-error.ts";
import { layOutGrid, NOTHING, type Shown } from "./grid.ts";
import type { Formula } from "./query/formula.ts";
import { groupRows, valueOfGroup } from "./query/groups.ts";
import type { Selection } from "./query/select.ts";
import { counted, quote } from "./table/wording.ts";

export interface Layout {
  readonly format?: "json" | "csv";
  readonly sort?: "asc" | "desc";
  readonly digits?: number;
}

export interface Answer {
  readonly result: Json;
  readonly exact: boolean;
  readonly fraction?: string;
  readonly unit?: string;
  readonly text: string;
}

interface Line {
  readonly keys: readonly (Value | undefined)[];
  readonly values: readonly (Value | undefined)[];
}

/** Call it inside `refine`. */
export function answer(
  selection: Selection,
  results: readonly Formula[],
  keys: readonly Formula[],
  layout: Layout,
): Answer {
  if (keys.length > 0) return byGroup(selection, results, keys, layout);
  return results.some(({ bound }) => bound.perRow)
    ? byRow(selection, results, layout)
    : ofAll(selection, results, layout);
}

function show({ program, session }: Formula, value: Value, { digits = DEFAULT_DIGITS }: Layout): Presented {
  const wanted = program.format?.type === "digits" ? program.format.digits : digits;
  return presentAs(value, program.format, Math.min(wanted, session.estimatedDigits ?? wanted));
}

/** Among other values, a value carries its own unit. */
function standingAlone(shown: Presented): Shown {
  return shown.unit ? { ...shown, result: shown.text } : shown;
}

function ofAll({ positions, cursor }: Selection, results: readonly Formula[], layout: Layout): Answer {
  const parts = results.map((formula) => ({
    label: formula.label,
    ...show(formula, formula.ofGroup(positions), layout),
  }));
  for (const { warning } of parts) if (warning) cursor.notes.add(warning);
  const text = parts
    .map((part) => `${part.label} ${withSign(part)}${part.fraction ? ` (exactly ${part.fraction})` : ""}`)
    .join("\n");
  const [only, another] = parts;
  if (only && !another)
    return { result: only.result, exact: only.exact, fraction: only.fraction, unit: only.unit, text };
  const result = Object.fromEntries(parts.map((part) => [part.label, standingAlone(part).result]));
  return { result, exact: parts.every(({ exact }) => exact), text };
}

function byGroup(selection: Selection, asked: readonly Formula[], keys: readonly Formula[], layout: Layout): Answer {
  // As in SQL, the results may repeat a key.
  const results = asked.filter(({ label }) => !keys.some((key) => key.label.toLowerCase() === label.toLowerCase()));
  const loose = results.find(({ bound }) => bound.perRow);
  if (loose) {
    throw new ToolError(
      "wrong_type",
      `${quote(loose.label)} has a value for each row. For one in each group, write sum(…), mean(…) or the like.`,
    );
  }
  const lines = groupRows(selection, keys).map((group) => ({
    keys: group.keys,
    values: results.map((formula) => valueOfGroup(formula, group, selection)),
  }));
  return tabulate(
    lines,
    keys.map(({ label }) => label),
    results,
    { ...layout, selection, noun: "group" },
  );
}

function byRow(selection: Selection, results: readonly Formula[], layout: Layout): Answer {
  const { cursor, positions } = selection;
  const lines = positions.map((position): Line => {
    const values = results.map((formula) => formula.inRow(position, positions));
    if (values.some((value) => value !== undefined)) cursor.use(position);
    return { keys: [integer(cursor.rowNumber)], values };
  });
  return tabulate(lines, ["row"], results, { ...layout, selection, noun: "row" });
}

function tabulate(
  lines: readonly Line[],
  keyNames: readonly string[],
  results: readonly Formula[],
  layout: Layout & { selection: Selection; noun: string },
): Answer {
  const cellsOf = ({ keys, values }: Line): Shown[] => [
    ...keys.map((key) => (key === undefined ? NOTHING : standingAlone(present(key, DEFAULT_DIGITS)))),
    ...values.map((value, at) =>
      value === undefined ? NOTHING : standingAlone(show(results[at] as Formula, value, layout)),
    ),
  ];
  const names = [...keyNames, ...results.map(({ label }) => label)];
  const { result, exact, csv, shown } = layOutGrid(names, ranked(lines, layout.sort), cellsOf, layout.format ?? "json");
  const { notes } = layout.selection.cursor;
  if (!exact) notes.add(`Values that do not end are rounded to ${layout.digits ?? DEFAULT_DIGITS} digits.`);
  if (shown < lines.length) {
    notes.add(
      `Shortened: only the first ${shown} of ${counted(lines.length, layout.noun)} are shown. Use sort or where to see the others.`,
    );
  }
  return { result, exact: exact && shown === lines.length, text: csv };
}

/** By the first result that is not text, so that `name, amount` ranks by the amount. Lines without it come last. */
function ranked(lines: readonly Line[], sort: Layout["sort"]): readonly Line[] {
  if (!sort) return lines;
  const columns = lines[0]?.values.map((_, at) => at) ?? [];
  const by =
    columns.find((at) => lines.some(({ values }) => !["string", "undefined"].includes(typeof values[at]))) ?? 0;
  const direction = sort === "asc" ? 1 : -1;
  return lines.toSorted(({ values: { [by]: a } }, { values: { [by]: b } }) =>
    a === undefined || b === undefined ? Number(a === undefined) - Number(b === undefined) : direction * order(a, b),
  );
}
