import { refine } from "../../math/number/index.ts";
import type { Json } from "../../tool/json.ts";
import { answer, type Layout } from "./answer.ts";
import { describeColumns } from "./describe.ts";
import { listTables } from "./listing.ts";
import { Formula } from "./query/formula.ts";
import { TABLE_BUILTINS } from "./query/functions.ts";
import { splitPhrases } from "./query/phrases.ts";
import { notesOn, refuseDoubt, type Selection, selectRows } from "./query/select.ts";
import { dataFolder, type Source, withTable } from "./source.ts";
import { counted, fewNotes, listSome, quote } from "./table/wording.ts";

export interface Question extends Source, Layout {
  readonly expression?: string;
  readonly where?: string;
  readonly group_by?: string;
  readonly now: number;
}

export interface Analysis {
  readonly data: {
    readonly result: Json;
    readonly exact?: boolean;
    readonly fraction?: string;
    readonly unit?: string;
    readonly rows_used?: number;
    readonly rows_empty?: number;
    readonly rows_total?: number;
    readonly sheet?: string;
    readonly sheets?: string[];
    readonly notes?: string[];
  };
  readonly text: string;
}

const MOST_FILES = 150;
const MOST_SHEETS = 100;
const HELP = [
  "Every function of calculate takes columns. Tables add these:",
  ...TABLE_BUILTINS.map(({ example, help }) => `- ${example[0]}: ${help}`),
].join("\n");

export async function analyze(question: Question, timeLimitMs: number): Promise<Analysis> {
  if (/^\s*help\s*\(.*\)\s*$/i.test(question.expression ?? "")) return { data: { result: HELP }, text: HELP };
  if (question.file === undefined && question.csv === undefined) return listFiles(dataFolder(question));
  return withTable(question, timeLimitMs, ({ table, sheet, sheets, notes: sheetNotes }) => {
    const selection = selectRows(table, question.where, question.now);
    const isDescription = question.expression === undefined && question.group_by === undefined;
    const { text, ...found } = isDescription ? refine(() => describeColumns(selection)) : ask(question, selection);
    const notes = fewNotes([...sheetNotes, ...notesOn(selection)]);
    const rows_total = selection.cursor.table.rows.length;
    const tally = isDescription ? undefined : selection.cursor.tally();
    const lines = [
      ...(isDescription && sheet ? [`Sheet ${quote(sheet)}`] : []),
      text,
      ...(tally
        ? [`Used ${tally.rows_used} of ${counted(rows_total, "row")}; ${tally.rows_empty} had an empty cell.`]
        : []),
      ...notes,
    ];
    const others = isDescription ? sheets?.slice(0, MOST_SHEETS) : undefined;
    return {
      data: { ...found, ...tally, rows_total, sheet, sheets: others, ...(notes.length > 0 && { notes }) },
      text: lines.join("\n"),
    };
  });
}

function ask(question: Question, selection: Selection): ReturnType<typeof answer> {
  const { cursor } = selection;
  const results = splitPhrases(question.expression ?? "count()").map((phrase) => new Formula(phrase, "result", cursor));
  const keys = splitPhrases(question.group_by ?? "").map((phrase) => new Formula(phrase, "key", cursor));
  // Listing rows counts nothing twice, and is how a doubt gets settled.
  if (results.some(({ bound }) => !bound.perRow) || keys.length > 0) refuseDoubt(selection);
  const answered = refine(() => answer(selection, results, keys, question), question.digits);
  for (const formula of [...results, ...keys]) formula.noteWarnings();
  return answered;
}

function listFiles(folder: string): Analysis {
  const paths = listTables(folder);
  const text =
    paths.length === 0
      ? "The data folder holds no CSV, TSV, XLSX or JSON file."
      : `Files: ${listSome(paths, MOST_FILES)}\nGive one as file to see its sheets and columns.`;
  const notes = paths.length > MOST_FILES ? [`Shortened: there are ${paths.length} files.`] : undefined;
  return { data: { result: paths.slice(0, MOST_FILES), notes }, text };
}
