import type { Value } from "../../../math/functions/value.ts";
import { evaluate } from "../../../math/language/evaluate.ts";
import { showingPlace } from "../../../math/language/places.ts";
import { type Scope, Session, scopeOf } from "../../../math/language/scope.ts";
import type { Node, Program } from "../../../math/language/syntax.ts";
import { ToolError } from "../../../tool/tool-error.ts";
import type { Column } from "../table/column.ts";
import { listColumns } from "../table/names.ts";
import { quote } from "../table/wording.ts";
import { Binder } from "./bind.ts";
import type { Bound } from "./bound.ts";
import type { Cursor } from "./cursor.ts";
import type { NoValue } from "./no-value.ts";
import { parseFormula } from "./parse-formula.ts";
import { type Phrase, respellForTable } from "./phrases.ts";
import type { Use } from "./views.ts";

/** The part that a formula plays in a question. */
export type Role = "condition" | "key" | "result" | "amount";

const USES: Readonly<Record<Role, Use>> = { condition: "boolean", key: "label", result: "label", amount: "calculate" };

export function readProgram(source: string, columns: readonly Column[], role: Role): Program {
  const respelled = respellForTable(source, columns);
  return showingPlace(respelled, () => parseFormula(respelled, columns, role === "condition"));
}

/** An expression that is ready to be evaluated on a table. Evaluate it inside `refine`. */
export class Formula {
  readonly label: string;
  readonly program: Program;
  readonly bound: Bound;
  readonly usesRowNumber: boolean;
  readonly session: Session;
  readonly #cursor: Cursor;
  readonly #read: () => Value | NoValue;

  constructor({ label, source }: Phrase, role: Role, cursor: Cursor) {
    const { columns } = cursor.table;
    this.label = label;
    this.program = readProgram(source, columns, role);
    this.session = new Session(() => undefined, cursor.now);
    for (const statement of this.program.statements) {
      if (statement.type === "definition") this.session.functions.set(statement.name, statement);
    }
    const binder = new Binder(cursor, role === "condition" || role === "key");
    this.bound = binder.bind(this.program.statements.at(-1)?.value as Node, USES[role]);
    if (!binder.usesTable) {
      throw new ToolError(
        "unknown_column",
        `${quote(label)} uses no column. Write names without "quotes". ${listColumns(columns)}`,
      );
    }
    this.usesRowNumber = binder.usesRowNumber;
    this.#cursor = cursor;
    const scope: Scope = scopeOf(this.session);
    this.#read = this.bound.cell ?? (() => evaluate(this.bound.node, scope));
  }

  /** The value in one row of a group. Undefined if it needs an empty cell. */
  inRow(position: number, group: readonly number[]): Value | undefined {
    this.#cursor.group = group;
    return this.#cursor.valueAt(position, this.#read);
  }

  noteWarnings(): void {
    for (const warning of [...this.program.warnings, ...this.session.warnings]) this.#cursor.notes.add(warning);
  }

  /** The one value, of a formula that is not for each row. */
  ofGroup(positions: readonly number[]): Value {
    this.#cursor.group = positions;
    return showingPlace(this.program.source, this.#read) as Value;
  }
}
